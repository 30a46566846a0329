name: {en: Three diamonds, de: Drei Rauten}
kind: shape
turn: 90
shape: |
  .^.^.^.
  ^v^v^v^
  v^v^v^v
  .v.v.v.
