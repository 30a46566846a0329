name: Nanga Parbat
kind: shape
shape: |
  ....^v^
  .^v^v^v
  ^v^v.v^
  v.v^.^v
