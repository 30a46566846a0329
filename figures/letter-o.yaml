name: {en: Letter O, de: Buchstabe O}
kind: letter
shape: |
  ..^v^..
  .^v.v^.
  ^v...v^
  v^...^v
  .v^v^v.
