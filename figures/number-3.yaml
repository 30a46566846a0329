name: Number 3
kind: letter
shape: |
  v^v^v^
  ....^v
  .^v^v^
  ....^v
  v^v^v.
