name: Letter R
kind: letter
turn: 90
shape: |
  ......^..
  .^v^.^v..
  ^v.v^v...
  v^v^v^v^v
