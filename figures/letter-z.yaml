name: Letter Z
kind: letter
shape: |
  .^v^v^v
  ....^v.
  ...^v..
  ..^v...
  .^v....
  ^v^v^v.
