name: Letter X
kind: letter
shape: |
  ^...^
  v^.^v
  .v^v.
  .^v^.
  ^v.v^
  v...v
