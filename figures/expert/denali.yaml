name: Denali
kind: shape
shape: |
  .^v^v^
  ^..v^v
  v^v^v^
  ^v.v^v
