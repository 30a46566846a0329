name: Mont Blanc
kind: shape
shape: |
  ..^v^..
  ..v^v^v
  ^v^.^v^
  v.v^v^v
