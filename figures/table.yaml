name: {en: Table, de: Tisch}
kind: object
shape: |
  ^v^v^v^v^v
  .^v...v^..
  ^v.....v^.
