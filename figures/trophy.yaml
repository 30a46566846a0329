name: {en: Trophy, de: Pokal}
kind: object
shape: |
  .^...^.
  .v^v^v.
  ..v^v..
  ..^v^..
  v^v^v^v
