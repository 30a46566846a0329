# A score-sheet template. docs/pads.md explains every key.
# Text is plain text, {en: ..., de: ...}, or {word: ...} from the language file.
format: 1
title: {word: solo_sheet}
fields:
  - {word: name}
columns:
  - {label: {word: date}, width: 20mm}
  - {label: {word: figure}, width: 36mm}
  - {label: {word: level}, width: 13mm}
  - {label: {word: time}, width: 18mm}
  - {label: {word: remarks}, width: 36mm}
rows: 12
row_height: 8mm
footer: {word: credit}
