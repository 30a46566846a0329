# A score-sheet template. docs/pads.md explains every key.
# Text is plain text, {en: ..., de: ...}, or {word: ...} from the language file.
format: 1
title: {en: Categories, de: Kategorien, fr: Petit bac, es: Categorías}
plain: yes
colour: "#c85a00"
icons: [flag, star]
orientation: landscape
fields: [{word: name}]
columns:
  - {label: A–Z, width: 11mm}
  - {label: {en: Town, de: Stadt, fr: Ville, es: Ciudad}, width: 26mm}
  - {label: {en: Country, de: Land, fr: Pays, es: País}, width: 26mm}
  - {label: {en: River, de: Fluss, fr: Fleuve, es: Río}, width: 26mm}
  - {label: {en: Name, de: Name, fr: Prénom, es: Nombre}, width: 26mm}
  - {label: {en: Animal, de: Tier, fr: Animal, es: Animal}, width: 26mm}
  - {label: {en: Job, de: Beruf, fr: Métier, es: Oficio}, width: 26mm}
  - {label: {en: Points, de: Punkte, fr: Points, es: Puntos}, width: 15mm}
rows: 10
totals: [{word: sum}]
notes:
  - en: "The only answer in a column: 20 points. An answer that nobody else has: 10. One that others have too: 5."
    de: "Die einzige Antwort in einer Spalte: 20 Punkte. Eine, die sonst niemand hat: 10. Eine, die auch andere haben: 5."
    fr: "Seule réponse d’une colonne : 20 points. Réponse que personne d’autre n’a : 10. Réponse en commun : 5."
    es: "Si solo respondes tú: 20 puntos. Respuesta no repetida: 10. Repetida: 5."
