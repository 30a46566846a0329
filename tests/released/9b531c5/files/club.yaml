Format: 1
language: de.yaml
paper: US Letter
margin: 0,5cm
palette: color
players:
  - Füchse
  - {name: Żubry, color: #0072b2, pattern: rings}
  - ""
tiles:
  side:3cm
  layout: spaced
  corner-radius: 2mm
  sets: 4
  backs: manual
  back_offset: {x: -1.5mm, y: 0.5, angle: 0.2}
  orientation: portrait
  cut: svg, dxf
tangram:
  figures: [swan, mine, barge.yaml]
  generate: 2
  seed: 51
  per_page: 4
  hints: clues
  name_line: yes
  mats: yes
scores:
  template: tournament.yaml
  size: half
  copies: 3
  numbered: yes
  binding: 8mm
  binding_edge: left
  entrants: [Foxes, Owls, 007]
box: {thickness: 1.5mm}
