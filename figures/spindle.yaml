name: {en: Spindle, de: Spindel}
kind: shape
shape: |
  .v^..
  .^v^.
  ^v^v^
  v^v^v
  .v^v.
  ..v^.
