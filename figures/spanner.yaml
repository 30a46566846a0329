name: {en: Spanner, de: Schraubenschlüssel}
kind: object
turn: 90
shape: |
  ^v^......
  ..v^v^v^v
  ..^v^v^v^
  v^v......
