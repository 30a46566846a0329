format: 1
language: de.yaml
paper: Letter
back_order: reverse
theme: classic
title: Spieleabend
dedication: Für den ganzen Verein
players:
  - Füchse
  - {name: Żubry, colour: "#0072b2", pattern: rings}
tiles: {side: 30mm, backs: manual, names: yes, cutter: silhouette-4, orientation: portrait}
starter: {figures: [beetle.yaml, frog], step: dots}
tangram:
  figures: [swan, owl, mine, barge.yaml]
  generate: 2
  seed: 51
  week: 2
  order: given
  hints: outlines
  steps: yes
  solutions: one
worksheets: {kind: [score, move], count: 4, seed: 9, grade: [1, 2], week: 3, title: Klasse 3b}
scores:
  template: tournament.yaml
  entrants: {file: class.csv}
tournament: {rounds: 3, table_size: 3, seed: 7, certificates: winners}
book: {size: quarter, duplex: manual}
box: {style: case, thickness: 1mm, cut: svg}
models: {bed: 220mm, thickness: 4mm, slicer: other}
