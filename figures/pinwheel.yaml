name: Pinwheel
kind: shape
shape: |
  .^.^v..
  .v^v^v^
  v^v^v^.
  ..^v.v.
