name: {en: Number 4, de: Ziffer 4}
kind: letter
shape: |
  ...^v...
  ..^v..^v
  .^v..^v.
  ^v^v^v^v
  ...^v...
