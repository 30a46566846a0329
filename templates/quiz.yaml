# A score-sheet template. docs/pads.md explains every key.
# Text is plain text, {en: ..., de: ...}, or {word: ...} from the language file.
format: 1
title: {en: Quiz, de: Quiz, fr: Quiz, es: Concurso}
plain: yes
colour: "#b0307f"
icons: [star]
fields: [{en: Team, de: Team, fr: Équipe, es: Equipo}, {en: Round, de: Runde, fr: Manche, es: Ronda}]
columns:
  - {label: {word: number_column}, content: number, width: 10mm}
  - {label: {en: Our answer, de: Unsere Antwort, fr: Notre réponse, es: Nuestra respuesta}, width: 66mm}
  - {label: {en: Right, de: Richtig, fr: Juste, es: Acierto}, cell: tick, width: 14mm}
rows: 10
totals: [{word: sum}]
notes:
  - en: Swap sheets with another team to mark them. Each right answer scores 1.
    de: Tauscht zum Auswerten das Blatt mit einem anderen Team. Jede richtige Antwort zählt 1.
    fr: Échangez vos feuilles avec une autre équipe pour corriger. Chaque bonne réponse vaut 1.
    es: Cada equipo corrige la hoja de otro. Cada acierto vale 1.
