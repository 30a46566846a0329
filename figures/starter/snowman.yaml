name: {en: Snowman, de: Schneemann}
kind: object
shape: |
  ^v^
  v^v
  ^v^
  v^v
details:
  - {spot: 1 2.58, size: 1.55, light: yes}
  - {spot: 1 0.98, size: 1.3, light: yes}
  - patch: 1.33 0.09  1.36 0.41  1.62 0.41  1.62 0.52  0.38 0.52  0.38 0.41  0.64 0.41  0.67 0.09
  - {spot: 1.23 0.75  0.77 0.75, size: 0.14}
  - patch: 0.94 0.86  1.5 1.03  0.94 1.05
  - {spot: 0.68 1.17  0.82 1.29  1 1.33  1.18 1.29  1.32 1.17, size: 0.08}
  - {curve: 0.64 1.57  1 1.65  1.36 1.57, size: 0.16}
  - {curve: 1.25 1.63  1.37 1.93  1.42 2.28, size: 0.16}
  - {spot: 1 2.18  1 2.56  1 2.94, size: 0.17}
