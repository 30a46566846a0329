name: Letter P
kind: letter
shape: |
  ....^v^v^v
  ...^v..^v.
  ..^v^v^v..
  .^v.......
  ^v........
