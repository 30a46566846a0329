name: Number 7
kind: letter
shape: |
  ^v^v^v^v
  .....^v.
  ....^v..
  ...^v...
  ..^v....
