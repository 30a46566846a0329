name: {en: Number 1, de: Ziffer 1}
kind: letter
turn: 90
shape: |
  v^v^v^v^v^v^
  .v^.........
  ..v^........
