format: 1
name: "Whirl GGKQ"
kind: shape
turn: 0
shape: |
  ...^..v^.
  ..^v^v^v^
  v^v^v^v..
  .v^..v...
