name: Letter W
kind: letter
shape: |
  v^...^...^v
  .v^.^v^.^v.
  ..v^v.v^v..
