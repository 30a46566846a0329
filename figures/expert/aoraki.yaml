name: Aoraki
kind: shape
shape: |
  ....^v^.
  ...^v^v^
  ^v^v..^v
  v^v.v^v.
