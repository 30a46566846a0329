name: Kilimanjaro
kind: shape
shape: |
  ..^v^v^
  .^..v^v
  ^v^v^v^
  v...v^v
