name: Kosciuszko
kind: shape
shape: |
  ....^v^...
  ....v^v^..
  ^v^v^v^v^v
  ..v^v.....
