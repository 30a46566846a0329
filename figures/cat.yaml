name: {en: Cat, de: Katze}
kind: animal
shape: |
  ^.^......
  v^v....^v
  .v^v^v^v.
  .^v...v^.
