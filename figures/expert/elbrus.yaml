name: Elbrus
kind: shape
shape: |
  ......^v^
  .^v.v^v^v
  ^v^.^v...
  v^v^v....
