format: 1
title: Rummy night
fields: [{word: date}, {word: winner}]
totals: [{word: sum}]
footer:
  word: credit
reminder: yes
columns:
  - label:
      word: turn_column
    width: 13mm
    content: number
  - repeat: players
    parts:
      - {label: {word: points}, width: 18mm, short: {en: pts, de: Plus}}
      - {label: {word: running_total}, width: 10mm}
  - label: Bonus
    width: 20mm
