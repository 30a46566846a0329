name: {en: Camel, de: Kamel}
kind: animal
shape: |
  ^v..^....
  v^v^v^v^.
  ..^v^v^v^
  ..v.....v
