name: Snowdon
kind: shape
shape: |
  ......^...
  v^v^v^v^..
  .v^v^v^v^v
  .....^v...
