name: Scissors
kind: object
colour: tomato
turn: 180
shape: |
  ..^.^..
  ..v^v..
  ..^v^..
  .^v.v^.
  ^v...v^
  v.....v
details:
  - {patch: 3.5 4.95  2.1 2.48  1.8 1.65  2.3 1.9  3.72 4.3, light: yes}
  - {patch: 0.5 4.95  1.9 2.48  2.2 1.65  1.7 1.9  0.28 4.3, light: yes}
  - line: 3.5 4.45  2.3 2.25
  - line: 0.5 4.45  1.7 2.25
  - {curve: 2.5 1.35  2.78 0.87  2.5 0.38  2.22 0.87  2.5 1.35  2.15 1.8, size: 0.1}
  - {curve: 1.5 1.35  1.22 0.87  1.5 0.38  1.78 0.87  1.5 1.35  1.85 1.8, size: 0.1}
  - {spot: 2 2.05, size: 0.26}
