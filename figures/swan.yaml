name: {en: Swan, de: Schwan}
kind: animal
shape: |
  ^v^.....
  .^v.....
  ^v^v^v^v
  v^v^v^v.
