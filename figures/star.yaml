name: {en: Star, de: Stern}
kind: shape
shape: |
  ...^...
  ..^v^..
  v^v^v^v
  .v^v^v.
  .^v.v^.
