name: {en: Key, de: Schlüssel}
kind: object
shape: |
  ..^v^......
  .^v.v^v^v^v
  ^v^v^v..^v.
