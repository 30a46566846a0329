name: Watzmann
kind: shape
shape: |
  ....^v..
  ...^v^v^
  ^v^v^v^v
  v^v^v...
