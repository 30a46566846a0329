name: {en: Pinwheel, de: Windrad}
kind: shape
shape: |
  .^.^v..
  .v^v^v^
  v^v^v^.
  ..^v.v.
