# A score-sheet template. docs/pads.md explains every key.
# Text is plain text, {en: ..., de: ...}, or {word: ...} from the language file.
format: 1
title: {en: Five dice, de: Fünf Würfel, fr: Cinq dés, es: Cinco dados}
plain: yes
colour: "#c2262e"
icons: [die-5, die-3, die-6]
orientation: portrait
players: 4
columns:
  - {content: name, width: 40mm}
  - {repeat: players, width: 13mm}
rows:
  - section: {en: Upper half, de: Oberer Teil, fr: Partie haute, es: Parte de arriba}
  - {label: {en: Ones, de: Einer, fr: As, es: Unos}, icon: die-1}
  - {label: {en: Twos, de: Zweier, fr: Deux, es: Doses}, icon: die-2}
  - {label: {en: Threes, de: Dreier, fr: Trois, es: Treses}, icon: die-3}
  - {label: {en: Fours, de: Vierer, fr: Quatre, es: Cuatros}, icon: die-4}
  - {label: {en: Fives, de: Fünfer, fr: Cinq, es: Cincos}, icon: die-5}
  - {label: {en: Sixes, de: Sechser, fr: Six, es: Seises}, icon: die-6}
  - {label: {en: Subtotal, de: Zwischensumme, fr: Sous-total, es: Subtotal}, total: yes}
  - {label: {en: Bonus, de: Bonus, fr: Bonus, es: Bono}, hint: {en: from 63, de: ab 63, fr: dès 63, es: desde 63}, icon: star, value: 35}
  - section: {en: Lower half, de: Unterer Teil, fr: Partie basse, es: Parte de abajo}
  - {label: {en: Three alike, de: Dreierpasch, fr: Brelan, es: Trío}, hint: {en: all dice, de: alle Augen, fr: tous les dés, es: suma los dados}}
  - {label: {en: Four alike, de: Viererpasch, fr: Carré, es: Póquer}, hint: {en: all dice, de: alle Augen, fr: tous les dés, es: suma los dados}}
  - {label: {en: Full house, de: Full House, fr: Full, es: Full}, hint: {en: 3 and 2, de: 3 und 2, fr: 3 et 2, es: 3 y 2}, value: 25}
  - {label: {en: Short run, de: Kleine Straße, fr: Petite suite, es: Escalera corta}, hint: {en: 4 in a row, de: 4 in Folge, fr: 4 à la suite, es: 4 seguidos}, value: 30}
  - {label: {en: Long run, de: Große Straße, fr: Grande suite, es: Escalera larga}, hint: {en: 5 in a row, de: 5 in Folge, fr: 5 à la suite, es: 5 seguidos}, value: 40}
  - {label: {en: Five alike, de: Fünferpasch, fr: Cinq identiques, es: Repóquer}, value: 50, colour: gold}
  - {label: {en: Chance, de: Chance, fr: Chance, es: Libre}, hint: {en: all dice, de: alle Augen, fr: tous les dés, es: suma los dados}}
  - {label: {en: Lower total, de: Summe unten, fr: Total du bas, es: Total de abajo}, total: yes}
  - {label: {en: Upper total with bonus, de: Oben mit Bonus, fr: Haut avec bonus, es: Arriba con bono}, total: yes}
  - {label: {en: Total, de: Endsumme, fr: Total, es: Total}, total: yes, colour: gold}
notes:
  - en: Throw up to three times a turn, and fill one box. Above, count only that number.
    de: Würfle bis zu dreimal und fülle ein Feld. Oben zählen nur diese Augen.
    fr: Lance jusqu’à trois fois par tour et remplis une case. En haut, additionne les dés du chiffre choisi.
    es: Tira hasta tres veces por turno y rellena una casilla. Arriba, suma solo los dados de ese número.
