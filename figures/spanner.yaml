name: Spanner
kind: object
colour: slategrey
turn: 90
shape: |
  ^v^......
  ..v^v^v^v
  ..^v^v^v^
  v^v......
details:
  - {line: 2.4 2.01  3.9 2.01  4.1 1.73  3.9 1.45  2.4 1.45, size: 0.07}
  - {line: 2.4 2.01  2.4 1.45, size: 0.07}
  - {curve: 0.6 3.01  1.25 3.01  1.7 2.36  1.92 1.73  1.7 1.1  1.25 0.45  0.6 0.45, size: 0.16, light: yes}
  - patch: 3.4 1.73  3.5 1.88  3.68 1.88  3.78 1.73  3.68 1.58  3.5 1.58
