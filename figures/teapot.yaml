name: {en: Teapot, de: Teekanne}
kind: object
shape: |
  ...^.....
  ..^v^v^..
  v^v^v^v^v
  .v^v^v...
