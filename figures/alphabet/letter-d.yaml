name: Letter D
kind: letter
shape: |
  ..v^v^v^
  ..^v..^v
  .^v..^v.
  ^v^v^v..
