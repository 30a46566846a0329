name: {en: Number 7, de: Ziffer 7}
kind: letter
shape: |
  ^v^v^v^v
  .....^v.
  ....^v..
  ...^v...
  ..^v....
