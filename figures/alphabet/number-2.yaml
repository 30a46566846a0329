name: Number 2
kind: letter
shape: |
  ^v^v^.
  v..^v.
  ..^v..
  .^v...
  ^v^v^v
