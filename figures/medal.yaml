name: Medal
kind: object
colour: gold
shape: |
  v^...^v
  .v^.^v.
  .^v^v^.
  .v^v^v.
details:
  - {line: 0.65 0.25  1.55 1.8, size: 0.22, light: yes}
  - {line: 3.35 0.25  2.45 1.8, size: 0.22, light: yes}
  - {spot: 2 2.6, size: 1.5, light: yes}
  - patch: 2 2.08  2.15 2.43  2.52 2.46  2.24 2.71  2.32 3.07  2 2.88  1.68 3.07  1.76 2.71  1.48 2.46  1.85 2.43
