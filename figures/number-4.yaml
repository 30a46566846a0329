name: Number 4
kind: letter
shape: |
  ...^v...
  ..^v..^v
  .^v..^v.
  ^v^v^v^v
  ...^v...
