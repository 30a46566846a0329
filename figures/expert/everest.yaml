name: Everest
kind: shape
shape: |
  ...^v^.
  ^v^v^v^
  v^v^..v
  ^v.v^v.
