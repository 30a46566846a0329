name: Snake
kind: animal
colour: yellowgreen
shape: |
  ^v^.............
  ..v^.^v^v^......
  ...v^v...v^v^v^v
details:
  - {eye: 1.05 0.38, size: 0.34}
  - {line: 0.75 0.68  0.4 0.62  0.3 0.7, size: 0.05}
  - {line: 1.38 0.97  1.82 1.15  1.78 1.62  2.22 1.8  2.18 2.27, size: 0.12, light: yes}
  - {line: 3.2 1.46  3.52 1.14  3.84 1.46  4.16 1.14  4.48 1.46  4.8 1.14, size: 0.12, light: yes}
  - {line: 5.2 2.32  5.54 2  5.88 2.32  6.21 2  6.55 2.32  6.89 2  7.23 2.32  7.56 2  7.9 2.32, size: 0.12, light: yes}
  - {line: 2.65 2.25  3 1.65, size: 0.12, light: yes}
