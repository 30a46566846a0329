# A score-sheet template. docs/pads.md explains every key.
# Text is plain text, {en: ..., de: ...}, or {word: ...} from the language file.
format: 1
title: {en: Bids and tricks, de: Stiche ansagen, fr: Annonces et plis, es: Apuestas y bazas}
plain: yes
colour: "#3d4fb0"
icons: [spades, diamonds]
players: 4
fields: [{word: date}]
columns:
  - {label: {en: Cards, de: Karten, fr: Cartes, es: Cartas}, content: name, width: 12mm}
  - repeat: players
    parts:
      - {label: {en: bid / won, de: Tipp / Stiche, fr: annonce / plis, es: pide / hace}, width: 13mm, cell: split}
      - {label: {word: running_total}, width: 11mm}
rows: [10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
totals: [{word: sum}]
notes:
  - en: Say how many tricks you will take. Each trick scores 1, and an exact bid 10 more.
    de: Sage an, wie viele Stiche du machst. Jeder Stich zählt 1, ein richtiger Tipp 10 dazu.
    fr: Annonce combien de plis tu feras. Chaque pli vaut 1, et une annonce exacte 10 de plus.
    es: Di cuántas bazas vas a hacer. Cada baza vale 1, y acertar, 10 más.
