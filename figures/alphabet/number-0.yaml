name: Number 0
kind: letter
turn: 90
shape: |
  .^v^v^v^
  ^v....^v
  v^v^v^v.
