name: Star
kind: shape
colour: gold
shape: |
  ...^...
  ..^v^..
  v^v^v^v
  .v^v^v.
  .^v.v^.
details:
  - {patch: 2 0.75  2.28 1.85  3.2 2.05  2.42 2.55  2.75 3.5  2 2.95  1.25 3.5  1.58 2.55  0.8 2.05  1.72 1.85, light: yes}
