name: {en: Ring, de: Ring}
kind: shape
shape: |
  .^v^v^.
  ^v...v^
  v^...^v
  .v^v^v.
