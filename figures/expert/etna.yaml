name: Etna
kind: shape
shape: |
  .^v^v^
  ^v.v^v
  v^.^v^
  .v^v^v
