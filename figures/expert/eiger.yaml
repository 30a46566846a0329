name: Eiger
kind: shape
shape: |
  ...^v^v^.
  ^v^v..^v^
  v^v.v^v^v
