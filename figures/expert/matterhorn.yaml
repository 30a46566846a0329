name: Matterhorn
kind: shape
shape: |
  ...^v^v^.
  ^v^v^v.v^
  v^v.v^.^v
