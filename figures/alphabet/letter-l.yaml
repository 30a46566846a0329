name: Letter L
kind: letter
shape: |
  ....^v
  ...^v.
  ..^v..
  .^v...
  ^v^v^v
