# A score-sheet template. docs/pads.md explains every key.
# Text is plain text, {en: ..., de: ...}, or {word: ...} from the language file.
format: 1
title: {en: Skat list, de: Skatliste, fr: Feuille de skat, es: Lista de skat}
plain: yes
colour: "#1e7a46"
icons: [clubs, spades, hearts, diamonds]
orientation: portrait
players: 4
fields: [{word: date}, {en: Table, de: Tisch, fr: Table, es: Mesa}]
columns:
  - {label: {word: number_column}, content: number, width: 7mm}
  - label: {en: Game, de: Spiel, fr: Jeu, es: Juego}
    parts:
      - {label: {en: Base value, de: Grundwert, fr: Base, es: Base}, width: 7mm}
      - {label: {en: With, de: Mit, fr: Avec, es: Con}, width: 5mm}
      - {label: {en: Without, de: Ohne, fr: Sans, es: Sin}, width: 5mm}
  - label: {en: Levels, de: Gewinnstufen, fr: Primes, es: Niveles}
    cell: tick
    parts:
      - {label: {en: Hand, de: Hand, fr: Main, es: De mano}, width: 4.5mm}
      - {label: Schneider, width: 4.5mm}
      - {label: {en: announced, de: angesagt, fr: annoncé, es: cantado}, width: 4.5mm}
      - {label: Schwarz, width: 4.5mm}
      - {label: {en: announced, de: angesagt, fr: annoncé, es: cantado}, width: 4.5mm}
      - {label: {en: Open, de: Offen, fr: Ouvert, es: Abierto}, width: 4.5mm}
  - label: {en: Value, de: Spielwert, fr: Valeur, es: Valor}
    parts:
      - {label: "+", width: 9mm}
      - {label: "−", width: 9mm}
  - repeat: players
    parts:
      - {label: {en: Score, de: Stand, fr: Score, es: Puntos}, width: 15mm}
      - {label: {en: won, de: gewonnen, fr: gagné, es: ganada}, width: 5mm}
      - {label: {en: lost, de: verloren, fr: perdu, es: perdida}, width: 5mm}
  - parts:
      - {label: {en: Passed in, de: Eingepasst, fr: Tous passent, es: Todos pasan}, width: 5mm, cell: tick}
rows: 48
row_height: 4.5mm
rule_every: 4
totals_span: 4
totals:
  - {en: Score of the games, de: Punkte aus den Spielen, fr: Points des jeux, es: Puntos de las manos}
  - {en: + (won − lost) × 50, de: + (gewonnen − verloren) × 50, fr: + (gagnés − perdus) × 50, es: + (ganadas − perdidas) × 50}
  - {en: "+ the others' lost games × 30", de: "+ Verlustspiele der anderen × 30", fr: + jeux perdus des autres × 30, es: + perdidas de los demás × 30}
  - {en: Result, de: Endergebnis, fr: Résultat, es: Resultado}
notes:
  - en: Diamonds 9, hearts 10, spades 11, clubs 12, grand 24. Null 23, hand 35, open 46, open hand 59. A lost game counts double. With three players, use 40 instead of 30.
    de: Karo 9, Herz 10, Pik 11, Kreuz 12, Grand 24. Null 23, Hand 35, ouvert 46, ouvert Hand 59. Ein verlorenes Spiel zählt doppelt. Zu dritt gilt 40 statt 30.
    fr: Carreau 9, cœur 10, pique 11, trèfle 12, grand 24. Nul 23, main 35, ouvert 46, ouvert main 59. Un jeu perdu compte double. À trois, 40 au lieu de 30.
    es: Diamantes 9, corazones 10, picas 11, tréboles 12, grand 24. Nulo 23, de mano 35, abierto 46, ambos 59. Perder cuenta doble. Con tres jugadores, 40 en vez de 30.
