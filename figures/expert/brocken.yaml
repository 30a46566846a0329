name: Brocken
kind: shape
shape: |
  ......^v.
  .....^v^.
  ^v^v^v^v^
  ..v^v.v^v
