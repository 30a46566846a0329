format: 1
name: "Mirror Minabo"
kind: shape
turn: 0
shape: |
  ^v^v^
  v^v^v
