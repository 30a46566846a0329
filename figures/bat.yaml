name: Bat
kind: animal
colour: mediumpurple
turn: 90
shape: |
  v^v^
  .v^.
  v^v^
  ^v^v
  .^v.
  ^v^v
details:
  - {patch: 0.25 3.34  0.52 2.9  0.75 3.32, light: yes}
  - {patch: 0.25 1.86  0.52 2.3  0.75 1.88, light: yes}
  - {eye: 1.1 2.92  1.1 2.28, size: 0.48}
  - {spot: 1.42 2.6, size: 0.16}
  - {patch: 1.7 2.9  2.02 2.81  1.76 2.7, light: yes}
  - {patch: 1.7 2.3  2.02 2.39  1.76 2.5, light: yes}
  - {curve: 1.58 3.08  1.72 2.85  1.76 2.6  1.72 2.35  1.58 2.12, size: 0.06}
  - {curve: 0.3 5.04  1.1 4.9  2 4.75, size: 0.06}
  - {curve: 0.3 0.16  1.1 0.3  2 0.45, size: 0.06}
  - {line: 0.3 5.04  1.3 4.48, size: 0.06}
  - {line: 0.3 0.16  1.3 0.72, size: 0.06}
  - {curve: 0.3 5.04  0.95 4.35  1.65 3.6, size: 0.06}
  - {curve: 0.3 0.16  0.95 0.85  1.65 1.6, size: 0.06}
