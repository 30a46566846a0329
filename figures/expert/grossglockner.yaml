name: Grossglockner
kind: shape
shape: |
  ...^v^
  ^v^v^v
  v^v^v.
  ^v^v^v
