name: {en: Letter D, de: Buchstabe D}
kind: letter
shape: |
  ..v^v^v^
  ..^v..^v
  .^v..^v.
  ^v^v^v..
