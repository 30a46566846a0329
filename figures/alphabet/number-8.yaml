name: Number 8
kind: letter
shape: |
  ^v^
  v^v
  ^v^
  v^v
details:
  - {spot: 1 0.87  1 2.6, size: 0.7, light: yes}
