name: {en: Aeroplane, de: Flugzeug}
kind: object
turn: 90
shape: |
  ...^v...
  ^v^v^v^v
  v^v^v^v^
  ...v^...
