# A score-sheet template. docs/pads.md explains every key.
# Text is plain text, {en: ..., de: ...}, or {word: ...} from the language file.
format: 1
title: Minigolf
plain: yes
colour: "#2f8a2f"
icons: [flag]
players: 4
fields: [{word: date}]
columns:
  - {label: {en: Hole, de: Bahn, fr: Trou, es: Hoyo}, content: number, width: 20mm}
  - {repeat: players, width: 17mm}
rows:
  - repeat: 9
  - {label: 1–9, total: yes}
  - repeat: 9
  - {label: 10–18, total: yes}
  - {label: {word: sum}, total: yes, colour: gold}
rule_every: 3
notes:
  - en: Each stroke counts 1. If the ball is not in after six, write 7. Fewest strokes wins.
    de: Jeder Schlag zählt 1. Ist der Ball nach sechs nicht im Loch, schreibe 7. Die wenigsten gewinnen.
    fr: Chaque coup compte 1. Si la balle n’est pas entrée après six coups, écris 7. Le plus petit total gagne.
    es: Cada golpe cuenta 1. Si la bola no entra en seis, anota 7. Gana quien dé menos golpes.
