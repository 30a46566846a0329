# A score-sheet template. docs/pads.md explains every key.
# Text is plain text, {en: ..., de: ...}, or {word: ...} from the language file.
format: 1
title: {en: Skat list, de: Skatliste}
plain: yes
colour: "#1e7a46"
icons: [clubs, spades, hearts, diamonds]
orientation: portrait
players: 4
fields: [{word: date}, {en: Table, de: Tisch}]
columns:
  - {label: {word: number_column}, content: number, width: 7mm}
  - label: {en: Game, de: Spiel}
    parts:
      - {label: {en: Base value, de: Grundwert}, width: 7mm}
      - {label: {en: With, de: Mit}, width: 5mm}
      - {label: {en: Without, de: Ohne}, width: 5mm}
  - label: {en: Levels, de: Gewinnstufen}
    cell: tick
    parts:
      - {label: Hand, width: 4.5mm}
      - {label: Schneider, width: 4.5mm}
      - {label: {en: announced, de: angesagt}, width: 4.5mm}
      - {label: Schwarz, width: 4.5mm}
      - {label: {en: announced, de: angesagt}, width: 4.5mm}
      - {label: {en: Open, de: Offen}, width: 4.5mm}
  - label: {en: Value, de: Spielwert}
    parts:
      - {label: "+", width: 9mm}
      - {label: "−", width: 9mm}
  - repeat: players
    parts:
      - {label: {en: Score, de: Stand}, width: 15mm}
      - {label: {en: won, de: gewonnen}, width: 5mm}
      - {label: {en: lost, de: verloren}, width: 5mm}
  - parts:
      - {label: {en: Passed in, de: Eingepasst}, width: 5mm, cell: tick}
rows: 48
row_height: 4.5mm
rule_every: 4
totals_span: 4
totals:
  - {en: Score of the games, de: Punkte aus den Spielen}
  - {en: + (won − lost) × 50, de: + (gewonnen − verloren) × 50}
  - {en: "+ the others' lost games × 30", de: "+ Verlustspiele der anderen × 30"}
  - {en: Result, de: Endergebnis}
notes:
  - en: Diamonds 9, hearts 10, spades 11, clubs 12, grand 24. Null 23, hand 35, open 46, open hand 59. A lost game counts double. With three players, use 40 instead of 30.
    de: Karo 9, Herz 10, Pik 11, Kreuz 12, Grand 24. Null 23, Hand 35, ouvert 46, ouvert Hand 59. Ein verlorenes Spiel zählt doppelt. Zu dritt gilt 40 statt 30.
