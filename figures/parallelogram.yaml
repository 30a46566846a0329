name: {en: Parallelogram, de: Parallelogramm}
kind: shape
shape: |
  .^v^v^v^v^v
  ^v^v^v^v^v.
