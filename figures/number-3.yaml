name: {en: Number 3, de: Ziffer 3}
kind: letter
shape: |
  v^v^v^
  ....^v
  .^v^v^
  ....^v
  v^v^v.
