name: Letter S
kind: letter
shape: |
  .^v^v^
  ^v....
  v^v^v^
  ....^v
  v^v^v.
