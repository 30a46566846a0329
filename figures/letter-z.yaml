name: {en: Letter Z, de: Buchstabe Z}
kind: letter
shape: |
  .^v^v^v
  ....^v.
  ...^v..
  ..^v...
  .^v....
  ^v^v^v.
