name: {en: Arrow, de: Pfeil}
kind: object
shape: |
  .......^.
  ^v^v^v^v^
  v^v^v^v^v
  .......v.
