name: {en: Letter X, de: Buchstabe X}
kind: letter
shape: |
  ^...^
  v^.^v
  .v^v.
  .^v^.
  ^v.v^
  v...v
