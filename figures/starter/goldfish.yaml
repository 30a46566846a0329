name: Goldfish
kind: animal
colour: darkorange
shape: |
  .^..
  ^v^v
  v^v^
  .v..
details:
  - {eye: 0.55 1.48, size: 0.34}
  - curve: 0.2 1.87  0.38 2  0.58 1.95
  - {curve: 0.75 0.88  0.98 1.33  1.02 2.03  0.75 2.58, size: 0.14, light: yes}
  - {curve: 1.15 0.78  1.38 1.28  1.41 2.03  1.15 2.68, size: 0.14, light: yes}
  - line: 2.25 1.01  1.7 1.43  2.08 1.35
  - line: 2.25 2.45  1.7 2.03  2.08 2.11
