name: Cherries
kind: object
shape: |
  ..^v^v.
  .^v.v^.
  ^v^.^v^
  v^v.v^v
details:
  - {curve: 1 2  1.35 1.1  1.95 0.3, size: 0.09}
  - {curve: 3 2  2.6 1.1  1.95 0.3, size: 0.09}
  - {blob: 2.1 0.3  2.6 0.12  3.25 0.15  2.9 0.55  2.5 0.58, light: yes}
  - {spot: 1 2.6  3 2.6, size: 1.45, light: yes}
  - {eye: 0.75 2.5  1.25 2.5  3.25 2.5  2.75 2.5, size: 0.28}
  - {curve: 0.72 2.85  1 3  1.28 2.85, size: 0.06}
  - {curve: 3.28 2.85  3 3  2.72 2.85, size: 0.06}
