name: {en: Number 0, de: Ziffer 0}
kind: letter
turn: 90
shape: |
  .^v^v^v^
  ^v....^v
  v^v^v^v.
