name: Letter C
kind: letter
shape: |
  .^v^v^v^v
  ^v.......
  v^.......
  .v^v^v^..
