name: {en: Crown, de: Krone}
kind: object
shape: |
  ....^....
  v^.^v^.^v
  .v^v^v^v.
  ..v^v^v..
