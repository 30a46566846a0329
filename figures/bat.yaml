name: {en: Bat, de: Fledermaus}
kind: animal
turn: 90
shape: |
  v^v^
  .v^.
  v^v^
  ^v^v
  .^v.
  ^v^v
