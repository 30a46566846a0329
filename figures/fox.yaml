name: {en: Fox, de: Fuchs}
kind: animal
shape: |
  .^...^.
  ^v^v^v^
  v^v.v^v
  .v^v^v.
