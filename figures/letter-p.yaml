name: {en: Letter P, de: Buchstabe P}
kind: letter
shape: |
  ....^v^v^v
  ...^v..^v.
  ..^v^v^v..
  .^v.......
  ^v........
