name: {en: Letter W, de: Buchstabe W}
kind: letter
shape: |
  v^...^...^v
  .v^.^v^.^v.
  ..v^v.v^v..
