name: {en: Apple, de: Apfel}
kind: object
turn: 90
shape: |
  ^.^v^.
  v^v^v^
  ^v^v^v
  v.v^v.
