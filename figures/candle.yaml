name: {en: Candle, de: Kerze}
kind: object
shape: |
  ..^..
  .^v^.
  .v^v.
  .^v^.
  .v^v.
  v^v^v
