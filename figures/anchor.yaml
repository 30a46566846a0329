name: {en: Anchor, de: Anker}
kind: object
turn: 90
shape: |
  ...^..
  ^..v^.
  v^v^v^
  ^v^v^v
  v..^v.
  ...v..
