name: {en: Rabbit, de: Hase}
kind: animal
shape: |
  ^.^....
  v^v....
  .v^v^..
  .^v^v^v
  .v^v^v.
