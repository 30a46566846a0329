name: {en: Letter L, de: Buchstabe L}
kind: letter
shape: |
  ....^v
  ...^v.
  ..^v..
  .^v...
  ^v^v^v
