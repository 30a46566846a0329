name: Dinghy
kind: object
shape: |
  ..^..
  .^v^.
  .v^v.
  v^v^v
details:
  - {line: 1.5 0.25  1.5 2.7, size: 0.06}
  - {patch: 1.59 0.35  2.35 1.78  2 2.35  1.59 2.35, light: yes}
  - {patch: 1.41 0.35  0.65 1.78  1 2.35  1.41 2.35, light: yes}
  - {spot: 0.9 3.02  1.5 3.02  2.1 3.02, size: 0.26, light: yes}
