name: Teide
kind: shape
shape: |
  .....^....
  ^v^v^v^v^v
  v^.^v^v^..
  .v...v....
