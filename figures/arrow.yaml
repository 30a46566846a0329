name: Arrow
kind: object
colour: darkorange
shape: |
  .......^.
  ^v^v^v^v^
  v^v^v^v^v
  .......v.
details:
  - {patch: 1.5 1.62  1.05 1.08  0.47 1.09  0.8 1.73  0.46 2.37  1.05 2.38  1.5 1.84, light: yes}
  - {line: 0.78 1.15  1.12 1.62, size: 0.05}
  - {line: 0.78 2.31  1.12 1.84, size: 0.05}
  - patch: 0.4 1.64  3.9 1.64  3.9 1.82  0.4 1.82
  - patch: 3.8 1.73  3.7 1.1  4.75 1.73  3.7 2.36
