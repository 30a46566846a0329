name: Makalu
kind: shape
shape: |
  ...^v^..
  ...v^v^v
  v^.^v^v^
  .v^v^v..
