name: Letter O
kind: letter
shape: |
  ..^v^..
  .^v.v^.
  ^v...v^
  v^...^v
  .v^v^v.
