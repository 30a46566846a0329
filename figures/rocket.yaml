name: {en: Rocket, de: Rakete}
kind: object
turn: 90
shape: |
  .......^v
  ^v^v^v^v.
  v^v^v^v^.
  .......v^
