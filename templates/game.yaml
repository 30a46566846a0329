# A score-sheet template. docs/pads.md explains every key.
# Text is plain text, {en: ..., de: ...}, or {word: ...} from the language file.
format: 1
title: {word: score_sheet}
fields:
  - {word: date}
  - {word: winner}
columns:
  - label: {word: turn_column}
    content: number
    width: 14mm
  - repeat: players
    parts:
      - {label: {word: points}, width: 18mm, short: {en: pts, de: Plus, fr: pts, es: pts}}
      - {label: {word: running_total}, width: 10mm}
rows: 10
row_height: 8mm
totals:
  - {word: sum}
reminder: yes
footer: {word: credit}
