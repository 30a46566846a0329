name: Book
kind: object
colour: dodgerblue
turn: 30
shape: |
  ..^
  v^v
details:
  - {patch: 1.09 0.88  1.19 0.7  1.5 0.17  1.9 0.86  1.49 1.57, light: yes}
  - {patch: 0.97 0.95  0.76 0.95  0.15 0.95  0.54 1.64  1.36 1.64, light: yes}
  - {line: 1.24 0.92  1.53 0.44, size: 0.03}
  - {line: 0.93 1.1  0.36 1.11, size: 0.03}
  - {line: 1.32 1.06  1.61 0.57, size: 0.03}
  - {line: 1.01 1.24  0.44 1.24, size: 0.03}
  - {line: 1.4 1.2  1.69 0.71, size: 0.03}
  - {line: 1.09 1.38  0.52 1.38, size: 0.03}
  - {line: 1.48 1.34  1.77 0.85, size: 0.03}
  - {line: 1.17 1.52  0.6 1.52, size: 0.03}
