name: Mouse
kind: animal
colour: slategrey
turn: 30
shape: |
  ...^v^
  ^v^v^v
  v^v^v.
details:
  - {spot: 2.56 0.7  0.82 1.7, size: 1.15, light: yes}
  - {eye: 2.18 1.57  1.77 1.81, size: 0.36}
  - {patch: 2.1 2.27  2.41 2.09  2.38 2.39}
  - {line: 2.88 1.36  2.46 2.05  2.99 1.48  2.47 2.06  2.84 1.79, size: 0.025}
  - {line: 1.24 2.31  2.04 2.29  1.29 2.46  2.05 2.3  1.63 2.49, size: 0.025}
