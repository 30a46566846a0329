format: 1
name: "Little wall"
kind: shape
turn: 0
shape: |
  v^v^v^
  ^v^v^v
