# A score-sheet template. docs/pads.md explains every key.
# Text is plain text, {en: ..., de: ...}, or {word: ...} from the language file.
format: 1
title: Doppelkopf
plain: yes
colour: "#7a3fa0"
icons: [clubs, spades, hearts, diamonds]
players: 4
fields: [{word: date}, {en: Table, de: Tisch, fr: Table, es: Mesa}]
columns:
  - {label: {word: number_column}, content: number, width: 9mm}
  - {label: {en: Value, de: Wert, fr: Valeur, es: Valor}, width: 13mm}
  - {label: Solo, cell: tick, width: 10mm}
  - {repeat: players, width: 20mm}
rows: 20
row_height: 6mm
rule_every: 4
totals_span: 3
totals: [{en: Result, de: Ergebnis, fr: Résultat, es: Resultado}]
notes:
  - en: "Re needs 121. A point each: won; against Re; under 90, 60, 30; no trick; each of those announced; fox, Karlchen, a trick of 40. Calling Re or Kontra: 2."
    de: "Re braucht 121. Je ein Punkt: gewonnen; gegen die Alten; unter 90, 60, 30; schwarz; jede Absage; Fuchs, Karlchen, Doppelkopf. Ansage Re oder Kontra: 2."
    fr: "Re gagne à 121. Un point chacun : victoire ; contre Re ; sous 90, 60, 30 ; aucun pli ; chaque annonce ; renard, Karlchen, pli de 40. Dire Re ou Kontra : 2."
    es: "Re necesita 121. Un punto por: ganar; contra Re; menos de 90, 60, 30; sin bazas; cada anuncio; zorro, Karlchen, baza de 40. Cantar Re o Kontra: 2."
  - en: Winners add the value, and losers take it away. A soloist counts it three times.
    de: Wer gewinnt, bekommt den Wert, wer verliert, zieht ihn ab. Ein Solo zählt dreifach.
    fr: Les gagnants ajoutent la valeur, les perdants la retirent. En solo, elle compte triple.
    es: Quien gana suma el valor y quien pierde lo resta. El «solo» vale el triple.
