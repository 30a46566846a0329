name: {en: Bridge, de: Brücke}
kind: object
shape: |
  ...^v^v^...
  ..^v^v^v^..
  v^v.....v^v
