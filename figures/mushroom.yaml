name: Mushroom
kind: object
colour: tomato
turn: 90
shape: |
  ..^...
  .^v^..
  ^v^v^v
  v^v^v^
  .v^v..
  ..v...
details:
  - {patch: 2 3.15  3.1 3.28  2.85 2.6  3.1 1.92  2 2.05, light: yes}
  - {curve: 1.55 4.6  1.88 3.6  1.98 2.6  1.88 1.6  1.55 0.6, size: 0.09}
  - {spot: 0.65 2.65, size: 0.6, light: yes}
  - {spot: 1.2 3.6  1.15 1.65, size: 0.48, light: yes}
  - {spot: 1.48 2.55, size: 0.32, light: yes}
  - {curve: 2.25 3.05  2.38 2.6  2.25 2.15, size: 0.05}
