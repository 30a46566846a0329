name: {en: Toadstool, de: Fliegenpilz}
kind: object
turn: 30
shape: |
  .^v^v
  ^v^v^
  ..v^v
details:
  - {patch: 2.06 1  2.26 1.3  2.5 1.56  2.69 1.77  2.73 1.96  2.61 2.19  2.38 2.39  2.09 2.49  1.83 2.48  1.69 2.35  1.6 2.08  1.49 1.74  1.34 1.42, light: yes}
  - {curve: 0.29 1.6  1.07 1.53  1.71 1.23  2.29 0.83  2.74 0.18, size: 0.1}
  - {spot: 0.78 1.11  1.31 0.3  2.06 0.43, size: 0.42, light: yes}
  - {spot: 1.45 0.9  0.91 0.61, size: 0.27, light: yes}
  - {spot: 2.47 0.18  0.42 1.36, size: 0.17, light: yes}
  - {eye: 2.12 1.55  1.78 1.75, size: 0.24}
  - curve: 1.91 2.02  2.16 2.01  2.3 1.8
