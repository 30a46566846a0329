name: {en: Triangle frame, de: Dreiecksrahmen}
kind: shape
shape: |
  ..^v^..
  .^v.v^.
  ^v...v^
  v^v^v^v
