name: {en: Leaf, de: Blatt}
kind: object
turn: -30
shape: |
  ^v^v
details:
  - {curve: 0.17 0.77  0.7 0.54  1.4 0.39  2.25 0.11, size: 0.05}
  - line: 0.72 0.15  0.5 0.61  0.92 0.76
  - line: 1.2 0.11  0.92 0.48  1.42 0.75
  - line: 1.62 0.1  1.38 0.39  1.88 0.63
  - line: 1.95 0.1  1.8 0.27  2.08 0.37
