name: {en: Letter K, de: Buchstabe K}
kind: letter
turn: 90
shape: |
  ..^...^..
  ..v^.^v..
  ...v^v...
  v^v^v^v^v
