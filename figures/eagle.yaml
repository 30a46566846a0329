name: {en: Eagle, de: Adler}
kind: animal
turn: 90
shape: |
  .v^...
  ..v^..
  ^v^v^v
  v^v^v^
  ..^v..
  .^v...
