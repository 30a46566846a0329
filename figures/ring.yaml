name: Ring
kind: shape
shape: |
  .^v^v^.
  ^v...v^
  v^...^v
  .v^v^v.
