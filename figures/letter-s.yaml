name: {en: Letter S, de: Buchstabe S}
kind: letter
shape: |
  .^v^v^
  ^v....
  v^v^v^
  ....^v
  v^v^v.
