name: {en: Lightning, de: Blitz}
kind: object
shape: |
  ...^v..
  ..^v...
  .^v^v^v
  ^v^v^v.
  ...^v..
  ..^v...
