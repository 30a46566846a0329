name: Fox cub
kind: animal
colour: darkorange
shape: |
  ^.^
  v^v
  .v.
details:
  - patch: 1.5 0.25  1.74 0.71  1.28 0.71
  - patch: 0.5 0.25  0.26 0.71  0.72 0.71
  - {patch: 1.8 1.06  1.5 1.37  1.25 1.49  1.13 1.72  1.07 2.17  1.13 2.22, light: yes}
  - {patch: 0.2 1.06  0.5 1.37  0.75 1.49  0.87 1.72  0.93 2.17  0.87 2.22, light: yes}
  - {eye: 1.29 1.25  0.71 1.25, size: 0.25}
  - {patch: 0.86 2.15  1.14 2.15  1 2.34}
