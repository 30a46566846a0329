name: Chimborazo
kind: shape
shape: |
  ...^v^..
  ..^v^v^v
  v^v^v^v^
  .....v^v
