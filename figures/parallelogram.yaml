name: Parallelogram
kind: shape
shape: |
  .^v^v^v^v^v
  ^v^v^v^v^v.
