name: House
kind: object
colour: tomato
turn: 90
shape: |
  ..^...
  .^v^v^
  ^v^v..
  v^v^..
  .v^v^v
  ..v...
details:
  - {line: 1.5 4.6  0.38 2.6  1.5 0.6, size: 0.1}
  - {patch: 0.95 2.95  1.62 2.95  1.62 2.25  0.95 2.25, light: yes}
  - {line: 1.28 2.95  1.28 2.25, size: 0.05}
  - {line: 0.95 2.72  1.62 2.72, size: 0.05}
  - {line: 0.95 2.48  1.62 2.48, size: 0.05}
  - {patch: 1.95 4.17  1.95 3.62  2.7 3.62  2.7 4.17, light: yes}
  - {patch: 1.95 1.03  1.95 1.58  2.7 1.58  2.7 1.03, light: yes}
  - {line: 1.95 3.9  2.7 3.9, size: 0.05}
  - {line: 1.95 1.3  2.7 1.3, size: 0.05}
  - {line: 2.32 4.17  2.32 3.62, size: 0.05}
  - {line: 2.32 1.03  2.32 1.58, size: 0.05}
