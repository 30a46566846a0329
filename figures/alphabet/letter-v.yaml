name: Letter V
kind: letter
shape: |
  ^.......^
  v^.....^v
  .v^...^v.
  ..v^.^v..
  ...v^v...
  ....v....
