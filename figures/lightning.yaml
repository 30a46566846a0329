name: Lightning
kind: object
colour: gold
shape: |
  ...^v..
  ..^v...
  .^v^v^v
  ^v^v^v.
  ...^v..
  ..^v...
details:
  - {patch: 2.15 0.2  2.6 0.2  1.6 2  3.5 2  1.55 4.8  2.35 3.2  0.5 3.2, light: yes}
