name: Fuji
kind: shape
shape: |
  ....^v^
  ....v^v
  ^.^v^v^
  v^v.v^v
  .....v^
