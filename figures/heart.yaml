name: Heart
kind: object
colour: tomato
shape: |
  ^v^.^v^
  v^v^v^v
  .v^v^v.
details:
  - {blob: 2 1.15  1.6 0.55  1.05 0.2  0.45 0.55  0.5 1.25  1.2 1.95  1.9 2.42  2.1 2.42  2.8 1.95  3.5 1.25  3.55 0.55  2.95 0.2  2.4 0.55, light: yes}
  - {eye: 1.45 1.2  2.55 1.2, size: 0.34}
  - {curve: 1.65 1.65  2 1.85  2.35 1.65, size: 0.07}
