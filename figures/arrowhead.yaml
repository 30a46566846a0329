name: {en: Arrowhead, de: Pfeilspitze}
kind: shape
shape: |
  ....^....
  ...^v^...
  ..^v^v^..
  .^v.v.v^.
  ^v.....v^
  v.......v
