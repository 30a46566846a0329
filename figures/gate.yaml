name: Gate
kind: shape
turn: 90
shape: |
  .^v^v^v
  ^v^v...
  v^v^...
  .v^v^v^
