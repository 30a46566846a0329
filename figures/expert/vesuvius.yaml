name: Vesuvius
kind: shape
shape: |
  ....^v^...
  ....v^v^v^
  ^v^v^v^v..
  ..v^v.....
