name: {en: Duck, de: Ente}
kind: animal
shape: |
  .^v^.....
  ^v^v....^
  ..v^v^v^v
  ...v^v^v.
