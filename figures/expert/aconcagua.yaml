name: Aconcagua
kind: shape
shape: |
  ......^..
  v^.^v^v^v
  .v^v^v^v^
  ......v^v
