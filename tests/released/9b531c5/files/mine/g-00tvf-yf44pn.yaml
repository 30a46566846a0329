format: 1
name: "Mirror 44PN"
kind: shape
turn: 0
shape: |
  ....^....
  ...^v^...
  .v^v^v^v.
  v^v^v^v^v
