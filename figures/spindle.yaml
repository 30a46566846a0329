name: Spindle
kind: shape
shape: |
  .v^..
  .^v^.
  ^v^v^
  v^v^v
  .v^v.
  ..v^.
