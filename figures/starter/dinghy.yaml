name: Dinghy
kind: object
colour: dodgerblue
shape: |
  ..^..
  .^v^.
  .v^v.
  v^v^v
details:
  - {line: 1.5 0.25  1.5 2.7, size: 0.06}
  - {patch: 1.59 0.35  2.35 1.78  2 2.35  1.59 2.35, light: yes}
  - {patch: 1.41 0.35  0.65 1.78  1 2.35  1.41 2.35, light: yes}
  - {patch: 0.79 2.91  1.01 2.91  1.01 3.13  0.79 3.13, light: yes}
  - {patch: 1.39 2.91  1.61 2.91  1.61 3.13  1.39 3.13, light: yes}
  - {patch: 1.99 2.91  2.21 2.91  2.21 3.13  1.99 3.13, light: yes}
