name: {en: Hourglass, de: Sanduhr}
kind: object
shape: |
  ^v^v^v^
  ..v^v..
  ..^v^..
  v^v^v^v
