name: {en: House, de: Haus}
kind: object
turn: 90
shape: |
  ..^...
  .^v^v^
  ^v^v..
  v^v^..
  .v^v^v
  ..v...
