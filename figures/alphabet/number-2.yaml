name: {en: Number 2, de: Ziffer 2}
kind: letter
shape: |
  ^v^v^.
  v..^v.
  ..^v..
  .^v...
  ^v^v^v
