name: {en: Barge, de: Lastkahn}
kind: object
turn: 30
shape: |
    ^...^
  v^v^v^v^v
   v^v^v^v
