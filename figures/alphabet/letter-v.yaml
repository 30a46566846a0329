name: {en: Letter V, de: Buchstabe V}
kind: letter
shape: |
  ^.......^
  v^.....^v
  .v^...^v.
  ..v^.^v..
  ...v^v...
  ....v....
