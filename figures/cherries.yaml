name: Cherries
kind: object
colour: tomato
shape: |
  ..^v^v.
  .^v.v^.
  ^v^.^v^
  v^v.v^v
details:
  - {curve: 1 2  1.35 1.1  1.95 0.3, size: 0.09}
  - {curve: 3 2  2.6 1.1  1.95 0.3, size: 0.09}
  - {blob: 2.1 0.3  2.6 0.12  3.25 0.15  2.9 0.55  2.5 0.58, light: yes}
  - {spot: 1 2.6  3 2.6, size: 1.45}
  - {curve: 0.52 2.6  0.6 2.32  0.85 2.14, size: 0.12, light: yes}
  - {curve: 2.52 2.6  2.6 2.32  2.85 2.14, size: 0.12, light: yes}
