name: {en: Tent, de: Zelt}
kind: object
shape: |
  ..^.^..
  ..v^v..
  ..^v^..
  .^v.v^.
  ^v...v^
  v.....v
