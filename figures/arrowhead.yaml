name: Arrowhead
kind: shape
shape: |
  ....^....
  ...^v^...
  ..^v^v^..
  .^v.v.v^.
  ^v.....v^
  v.......v
