name: {en: Boot, de: Stiefel}
kind: object
shape: |
  ..^v^v..
  .^v^v...
  ^v^v....
  v^v^v^v^
