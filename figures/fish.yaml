name: {en: Fish, de: Fisch}
kind: animal
turn: 90
shape: |
  ..^..
  .^v^.
  ^v^v^
  v^v^v
  ^v.v^
  v...v
