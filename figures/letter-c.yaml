name: {en: Letter C, de: Buchstabe C}
kind: letter
shape: |
  .^v^v^v^v
  ^v.......
  v^.......
  .v^v^v^..
