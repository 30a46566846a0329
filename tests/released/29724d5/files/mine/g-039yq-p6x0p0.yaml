format: 1
name: "Mirror Salisa"
kind: shape
turn: 90
shape: |
  ....^
  v^v^v
  .v^v^
  .^v^v
  ^v^v^
  ....v
