name: {en: Crab, de: Krebs}
kind: animal
shape: |
  ^v.....v^
  v^.^v^.^v
  .v^v^v^v.
