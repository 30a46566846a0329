name: {en: Tortoise, de: Schildkröte}
kind: animal
shape: |
  ...^v^v^..
  ^v^v^v^v^v
  ...^v.v...
