# A score-sheet template. docs/pads.md explains every key.
# Text is plain text, {en: ..., de: ...}, or {word: ...} from the language file.
format: 1
title: {en: Rummy, de: Rommé, fr: Rami, es: Rummy}
plain: yes
colour: "#0f7f7b"
icons: [hearts, spades]
players: 4
fields: [{word: date}, {word: winner}]
columns:
  - {label: {en: Deal, de: Spiel, fr: Donne, es: Mano}, content: number, width: 11mm}
  - repeat: players
    parts:
      - {label: {en: points, de: Augen, fr: points, es: puntos}, width: 12mm}
      - {label: {word: running_total}, width: 12mm}
rows: 12
totals: [{word: sum}]
notes:
  - en: "As in German Rummy, count the cards in your hand: a number its value, a picture 10, an ace 11, a joker 20. Fewest points wins."
    de: "Zähle die Karten auf deiner Hand: Zahlen ihren Wert, Bilder 10, Ass 11, Joker 20. Wer am wenigsten hat, gewinnt."
    fr: "Comme au rami allemand, compte les cartes de ta main : un nombre vaut sa valeur, une figure 10, un as 11, un joker 20. Le plus petit total gagne."
    es: "Como en el rummy alemán, cuenta las cartas de tu mano: los números, su valor; las figuras, 10; el as, 11; el comodín, 20. Gana quien tenga menos."
