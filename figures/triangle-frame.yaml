name: Triangle frame
kind: shape
shape: |
  ..^v^..
  .^v.v^.
  ^v...v^
  v^v^v^v
