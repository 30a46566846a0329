name: Number 9
kind: letter
shape: |
  .^v^v^
  ^v..^v
  v^v^v.
  ..^v..
  .^v...
