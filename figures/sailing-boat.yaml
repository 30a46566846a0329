name: {en: Sailing boat, de: Segelboot}
kind: object
shape: |
  ....^....
  ...^v^...
  .v^v^v^v.
  v^v^v^v^v
