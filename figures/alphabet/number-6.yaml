name: {en: Number 6, de: Ziffer 6}
kind: letter
shape: |
  ...^v^v
  ..^v...
  .^v^v^.
  ^v..^v.
  v^v^v..
