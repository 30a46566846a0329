name: {en: Fir tree, de: Tannenbaum}
kind: object
turn: 90
shape: |
  .^.^v..
  ^v^v^v^
  v^v^v^v
  .v.v^..
