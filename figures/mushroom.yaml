name: {en: Mushroom, de: Pilz}
kind: object
turn: 90
shape: |
  ..^...
  .^v^..
  ^v^v^v
  v^v^v^
  .v^v..
  ..v...
