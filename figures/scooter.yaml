name: Scooter
kind: object
colour: lightseagreen
shape: |
  ...^.....
  ..^v.....
  .^v......
  ^v^v^v^v^
  v^v...v^v
details:
  - {spot: 1 3.5  4 3.5, size: 1.3}
  - {spot: 1 3.5  4 3.5, size: 1, light: yes}
  - {line: 1 3.5  1.2 2.3  1.92 1.05, size: 0.16}
  - {line: 1.7 1.03  2.22 1.03, size: 0.15}
  - {line: 1.15 2.62  1.8 3.12  3.2 3.12, size: 0.18}
  - {line: 3.2 3.12  4 3.5, size: 0.1}
  - {spot: 1 3.5  4 3.5, size: 0.28}
