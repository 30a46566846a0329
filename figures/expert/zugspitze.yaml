name: Zugspitze
kind: shape
shape: |
  ....^v^..
  ....v^...
  ^v^v^v^v^
  ..v^v.v^v
