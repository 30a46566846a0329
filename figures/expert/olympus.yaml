name: Olympus
kind: shape
shape: |
  .....^v^
  ^v^v^v..
  v^v^v^v^
  ...v^v..
