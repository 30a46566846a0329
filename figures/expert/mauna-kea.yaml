name: Mauna Kea
kind: shape
shape: |
  ...^v^
  ^v^v^v
  v^v^v^
  ^v^v.v
