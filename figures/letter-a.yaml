name: Letter A
kind: letter
shape: |
  ...^v^...
  ..^v.v^..
  .^v^v^v^.
  ^v.....v^
  v.......v
