name: Toubkal
kind: shape
shape: |
  ....^v^.
  ...^..v^
  ^v^v^v^v
  v^v.v^v.
