name: {en: Dog, de: Hund}
kind: animal
shape: |
  ..^.......
  v^v^....v^
  .v^v^v^v^v
  ..v^...^v.
