name: {en: Diamond, de: Große Raute}
kind: shape
shape: |
  ..^..
  .^v^.
  ^v^v^
  v^v^v
  .v^v.
  ..v..
