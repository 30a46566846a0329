name: {en: Snail, de: Schnecke}
kind: animal
shape: |
  v^...^v^...
  .v^..v^v^..
  ..v^v^v^v^v
