name: {en: Heart, de: Herz}
kind: object
shape: |
  ^v^.^v^
  v^v^v^v
  .v^v^v.
