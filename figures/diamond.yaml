name: Diamond
kind: shape
shape: |
  ..^..
  .^v^.
  ^v^v^
  v^v^v
  .v^v.
  ..v..
