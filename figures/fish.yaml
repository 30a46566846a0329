name: Fish
kind: animal
colour: lightseagreen
turn: 90
shape: |
  ..^..
  .^v^.
  ^v^v^
  v^v^v
  ^v.v^
  v...v
details:
  - {eye: 1.3 1.25, size: 0.5}
  - {curve: 1.6 0.45  1.75 0.7  1.75 0.95, size: 0.07}
  - {curve: 0.75 1.75  1.5 2  2.25 1.75, size: 0.07}
  - {curve: 0.55 2.25  0.85 2.52  1.17 2.28  1.17 2.28  1.5 2.58  1.83 2.28  1.83 2.28  2.15 2.52  2.45 2.25, size: 0.1, light: yes}
  - {curve: 0.85 2.8  1.17 3.08  1.5 2.82  1.5 2.82  1.83 3.08  2.15 2.8, size: 0.1, light: yes}
  - {line: 0.5 4.65  1.1 3.6, size: 0.06}
  - {line: 0.3 4.2  0.85 3.5, size: 0.06}
  - {line: 2.5 4.65  1.9 3.6, size: 0.06}
  - {line: 2.7 4.2  2.15 3.5, size: 0.06}
