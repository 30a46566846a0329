name: {en: Butterfly, de: Schmetterling}
kind: animal
shape: |
  ^.....^
  v^.^.^v
  .v^v^v.
  .^v.v^.
  .v...v.
