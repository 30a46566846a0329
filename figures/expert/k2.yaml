name: K2
kind: shape
shape: |
  ......^v^
  .^v^v^v^v
  ^..v^v...
  v^v^v....
