name: {en: Number 9, de: Ziffer 9}
kind: letter
shape: |
  .^v^v^
  ^v..^v
  v^v^v.
  ..^v..
  .^v...
