name: {en: Letter A, de: Buchstabe A}
kind: letter
shape: |
  ...^v^...
  ..^v.v^..
  .^v^v^v^.
  ^v.....v^
  v.......v
