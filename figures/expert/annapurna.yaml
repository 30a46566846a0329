name: Annapurna
kind: shape
shape: |
  ...^v.v^.
  ^v^v^.^v^
  v^v.v^v^v
