name: Sinai
kind: shape
shape: |
  .....^v^..
  .....v^v..
  ...^v^v^v^
  ^v^v.v^v..
