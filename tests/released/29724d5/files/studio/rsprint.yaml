format: 1
title: "Foxes & Owls: 2026"
players: [{name: Foxes, pattern: waves}, {name: Owls}]
tiles:
  names: yes
tangram:
  figures: [cat, little-wall.yaml]
scores:
  logo: Club-logo.png
  template: score-pad.yaml
