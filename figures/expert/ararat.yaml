name: Ararat
kind: shape
shape: |
  ....^v^
  .^v^v^v
  ^v..^v^
  v.v^v^v
