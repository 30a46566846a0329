name: Hourglass
kind: object
colour: lightseagreen
shape: |
  ^v^v^v^
  ..v^v..
  ..^v^..
  v^v^v^v
details:
  - {patch: 1.2 0.7  1.35 1.15  1.88 1.73  1.35 2.3  1.2 2.76  2.8 2.76  2.65 2.3  2.12 1.73  2.65 1.15  2.8 0.7, light: yes}
  - patch: 1.5 1.12  2 1.65  2.5 1.12
  - patch: 2 2.2  1.4 2.72  2.6 2.72
  - {line: 2 1.6  2 2.3, size: 0.05}
  - {line: 0.6 0.48  3.4 0.48, size: 0.2}
  - {line: 0.6 2.98  3.4 2.98, size: 0.2}
