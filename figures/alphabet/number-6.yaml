name: Number 6
kind: letter
shape: |
  ...^v^v
  ..^v...
  .^v^v^.
  ^v..^v.
  v^v^v..
