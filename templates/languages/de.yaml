# Alle gedruckten Wörter. Für eine weitere Sprache eine Kopie übersetzen (rsprint init --words de),
# alles in {Klammern} stehen lassen und die Datei in den Einstellungen nennen: language: fr.yaml
format: 1
code: de
words:
  # Auf jeder Seite
  credit: Rot & Schwarz ist ein Spiel von Eulenspiele. Diese Ausgabe zum Selbstdrucken ist inoffiziell.
  credit_short: Ein Spiel von Eulenspiele. Inoffizielle Ausgabe.
  decimal_mark: ","
  name: Name
  date: Datum
  sheet_of: Bogen {number} von {count}
  ruler: Dieses Lineal muss {length} mm lang sein
  print_actual: In Originalgröße (100 %) drucken, nicht „an Seite anpassen“.

  # Kärtchen
  tiles: Kärtchen
  fronts: Vorderseiten
  backs: Rückseiten
  set_number: Satz {number}
  feed: Einzug
  print_duplex_long: Auf Karton beidseitig drucken, über die lange Kante wenden.
  print_duplex_short: Auf Karton beidseitig drucken, über die kurze Kante wenden.
  print_manual: Die Vorderseiten auf Karton drucken. Jeden Bogen wenden und mit derselben kurzen Kante voran wieder einlegen. Beide Pfeile müssen in dieselbe Richtung zeigen.
  print_fold: Einseitig drucken. An der gestrichelten Linie mit dem Druck nach außen falten, verkleben und flach trocknen lassen.
  print_separate: Einseitig drucken. Vorder- und Rückseiten auf die beiden Seiten einer Pappe kleben, dabei mit Nadeln an den drei Passmarken ausrichten.
  print_none: Einseitig auf Karton drucken.
  cut_shared: Mit Messer und Lineal von Marke zu Marke schneiden, zuerst die schrägen Linien. Mit der Schere zuerst jeden Block ausschneiden.
  cut_spaced: Jedes Kärtchen an der dünnen Linie ausschneiden.
  cut_machine: Die Schnittdatei an den drei Passmarken ausrichten.
  cut_from_front: Von vorn schneiden. Das Muster reicht absichtlich über die Schnitte hinaus.

  # Kalibrierung
  calibration: Kalibrierung
  calibrate_print: Beide Seiten in Originalgröße (100 %) auf ein Blatt Normalpapier drucken.
  calibrate_print_two: Die Seiten 1 und 2 in Originalgröße (100 %) auf ein Blatt Normalpapier drucken.
  calibrate_steps_follow: Die Anleitung steht auf Seite 3.
  calibrate_duplex_long: Beidseitigen Druck über die lange Kante wählen. Wer von Hand wendet, legt das Blatt mit derselben kurzen Kante voran wieder ein.
  calibrate_duplex_short: Beidseitigen Druck über die kurze Kante wählen. Wer von Hand wendet, legt das Blatt mit der anderen kurzen Kante voran wieder ein.
  calibrate_manual: Seite 1 drucken. Das Blatt mit derselben kurzen Kante voran so einlegen, dass die leere Seite bedruckt wird. Seite 2 drucken. Beide Pfeile müssen zur selben Kante zeigen.
  calibrate_turn: Das Blatt gegen das Licht halten und auf die Seite mit den Skalen schauen.
  calibrate_read: Das Kreuz der anderen Seite scheint durch. Seine senkrechte Linie zeigt x auf der unteren Skala, seine waagerechte Linie zeigt y auf der rechten.
  calibrate_angle: Die durchscheinenden Linien bei A und B ablesen und beide Zahlen mit ihren Vorzeichen addieren. Das ist der Winkel (angle).
  calibrate_write: Die Zeilen unten in rsprint.yaml eintragen. Zur Probe dieses Blatt noch einmal drucken. Nun muss überall 0 abzulesen sein.

  # Tangram
  tangram: Tangram
  challenges: Tangram-Aufgaben
  solutions: Lösungen
  mats: Tangram-Legevorlagen
  one_puzzle: Eine Aufgabe für einen Satz Kärtchen
  puzzle_count: "{count} Aufgaben für einen Satz Kärtchen, von leicht bis schwer"
  grade: Stufe {grade}
  tile_count: "{count} Kärtchen"
  any_nine: 9 nach Wahl
  how_to_play: So geht es
  tangram_rule: Lege die Figur mit den zehn Kärtchen eines Satzes genau nach, ohne Lücken und ohne Überlappen. Punkte, die zusammentreffen, müssen dieselbe Farbe haben, auch wenn sich nur Ecken berühren.
  nine_tiles: Neun Kärtchen
  nine_tiles_rule: Bei „9 Kärtchen“ bleibt eines übrig. Finde heraus, welches! Bei „9 nach Wahl“ legst du ein beliebiges Kärtchen beiseite. Mit den übrigen neun klappt es immer.
  alone_or_race: Allein oder um die Wette
  race_rule: Knoble allein, oder nehmt euch je einen Satz und legt dieselbe Figur. Wer zuerst fertig ist, bekommt einen Pluspunkt.
  grades_and_hints: Stufen und Hilfen
  hint_silhouette: Stufe 1 ist am leichtesten, Stufe 5 am schwersten. Kommst du nicht weiter, lege erst nur die Form und tausche dann die Kärtchen.
  hint_grid: Stufe 1 ist am leichtesten, Stufe 5 am schwersten. Die dünnen Linien zeigen Dreiecke. Jedes Kärtchen bedeckt zwei davon.
  hint_clues: Stufe 1 ist am leichtesten, Stufe 5 am schwersten. Beginne mit den abgebildeten Kärtchen. Dann gibt es genau eine Lösung.
  solution_count: Eine von {count} Lösungen
  only_solution: Die einzige Lösung.
  clue_stars: Stern = Vorgabe.
  solutions_in_all: Insgesamt {count} Lösungen
  see_page: "Alle zehn Fälle: Seite {page}"
  ten_cases: Diese Figur lässt sich legen, egal welches Kärtchen du weglässt. Hier steht für jeden der zehn Fälle eine Lösung, daneben das übrige Kärtchen.
  left_out: ohne
  mat_join: An der gestrichelten Linie abschneiden und die Bögen so überlappen, dass Marken mit gleichem Buchstaben aufeinanderliegen.
  first_puzzles: Erste Aufgaben
  big_pictures: Große Bilder
  tiles_of_sets: "{count} Kärtchen aus {sets} Sätzen"
  hint_outlines: Stufe 1 ist am leichtesten, Stufe 5 am schwersten. Die Linien zeigen, wo die Kärtchen liegen. Finde heraus, welches wohin gehört.
  scale_key: So groß ist ein Kärtchen auf dieser Seite.
  see_all: "Alle Lösungen: Seite {page}"
  one_way: So kann es gehen
  steps: Tipps
  step_of: Tipp {number} von {count}
  blank: Deine eigene Figur
  blank_name: Wie heißt sie?
  blank_advice: Lege Kärtchen auf die Dreiecke und zeichne ihren Umriss nach.
  family_mirror: Spiegel
  family_whirl: Wirbel
  family_pebble: Kiesel
  # Der Name einer erzeugten Figur nimmt aus jeder dieser Zeilen eine Silbe.
  nickname_start: Ba Bo Da Do Fa Fe La Li Lu Ma Mi Mo Sa Su Ta Ti
  nickname_middle: be bi na le li lo lu ma mi ri ro va
  nickname_end: bo mo sa lo na no ra ti

  # Wertungsblöcke
  score_sheet: Wertung
  race_sheet: Tangram-Rennen
  solo_sheet: Knobeltagebuch
  tournament_sheet: Turnier
  turn_column: Zug
  number_column: Nr.
  points: Pluspunkte
  running_total: Stand
  sum: Summe
  winner: Gewonnen hat
  figure: Figur
  level: Stufe
  time: Zeit
  remarks: Notizen
  game: Spiel
  place: Platz
  event: Anlass
  race_footer: Wer eine Figur zuerst gelegt hat, bekommt einen Pluspunkt. Rot & Schwarz ist ein Spiel von Eulenspiele; diese Ausgabe ist inoffiziell.
  reminder_angle: "Winkel: den Ring um eine Ecke schließen und die Punkte zählen. Hier: {score}."
  reminder_bridge: "Brücke: nur an zwei gegenüberliegenden Seiten anlegen. Immer {score}."

  # Spielregel
  rules: Spielregel
  tagline: Spielregel zum Legespiel für 1 bis 6 Personen ab 6 Jahren
  aim: Legt die Kärtchen so, dass Rot auf Rot und Schwarz auf Schwarz trifft. Schließt Winkel und baut Brücken. Wer am Ende die meisten Pluspunkte hat, gewinnt.
  material: Das braucht ihr
  material_text: Alle bekommen einen Satz aus zehn verschiedenen Rauten. Jede Ecke trägt einen roten oder schwarzen Punkt; die roten haben eine weiße Mitte. An der Rückseite lassen sich die Sätze später wieder sortieren. Dazu kommen Wertungsblatt und Stift.
  setup: Vorbereitung
  setup_text: |
    Mischt euren Satz und legt ihn als verdeckten Stapel vor euch ab. Einigt euch, wer beginnt.

    Wer beginnt, deckt das oberste Kärtchen auf und legt es in die Tischmitte. Zeigt es nur rote oder nur schwarze Punkte, kommt es irgendwo in den Stapel zurück. Dann wird das neue oberste Kärtchen gelegt, egal was es zeigt. Danach darf kein Kärtchen mehr zurück. Gespielt wird im Uhrzeigersinn.
  turn: Dein Zug
  turn_text: |
    Decke dein oberstes Kärtchen auf und lege es mit mindestens einer ganzen Seite an ein Kärtchen auf dem Tisch an. Du darfst es beliebig drehen, aber nicht umdrehen.

    Punkte, die zusammentreffen, müssen dieselbe Farbe haben, auch wenn sich nur Ecken berühren. Kärtchen dürfen sich nie überlappen, Lücken sind aber erlaubt. Notiere dann deine Pluspunkte.
  turn_caption: Das neue Kärtchen (fett) passt.
  angles: Einen Winkel schließen
  angles_text: Vollendet dein Kärtchen den Ring um eine Ecke, hast du einen Winkel geschlossen. Jeder Punkt, der dort liegt, bringt dir einen Pluspunkt, zusammen also 3 bis 6. Ein Kärtchen kann bis zu vier Winkel auf einmal schließen, und alle zählen. Möglich ist das ab dem dritten Kärtchen eines Spiels. Niemand muss einen Winkel schließen.
  angle_caption: "Ein Winkel: {score} Pluspunkte"
  angles_caption: "Drei Winkel: {score} Pluspunkte"
  bridge: Eine Brücke bauen
  bridge_text: Liegt dein Kärtchen nur mit zwei gegenüberliegenden Seiten an, verbindet es zwei Kärtchen, die keine Nachbarn sind. Das ist eine Brücke, und sie bringt {score} Pluspunkte. Dabei darf eine dreieckige Lücke bleiben, in die kein Kärtchen mehr passt.
  bridge_caption: "Eine Brücke: {score} Pluspunkte"
  end: Spielende
  end_text: Das Spiel endet mit dem letzten Kärtchen. Zählt eure Pluspunkte zusammen. Die höchste Summe gewinnt.
  house_rule: Unsere Hausregel, nicht Teil des Originalspiels
  house_rule_text: Passt dein Kärtchen nirgends, lass es offen liegen und ziehe, bis eines passt. Passt später ein wartendes Kärtchen, legst du es, statt zu ziehen. Passt gar keines, setzt du aus. Setzen alle aus, endet das Spiel.
  tangram_text: Lege eine Figur aus dem Aufgabenheft mit den zehn Kärtchen eines Satzes nach, sodass alle Punkte passen. Manche Figuren brauchen nur neun, und bei vielen davon ist egal, welches du weglässt. Spielt allein oder um die Wette. Wer zuerst fertig ist, bekommt einen Pluspunkt.

  # Schachtel
  box: Schachtel
  box_number: Schachtel {number}
  box_players: 1 bis 6 Personen ab 6 Jahren
  box_contents: "{count} Kärtchen für ein Legespiel und für Tangram-Aufgaben"
  box_steps: Karton verwenden. Gestrichelte Linien vorritzen, an den durchgezogenen schneiden und mit dem Druck nach außen falten. Jede Lasche innen an die nächste Wand kleben. Die Schachtel fasst drei Stapel aus Kärtchen mit {side} mm Seitenlänge und bis zu {thickness} mm Dicke.
  lid: Deckel
  tray: Unterteil
  cut: schneiden
  fold: falten
  glue: kleben

  # Arbeitsblätter
  worksheets: Arbeitsblätter
  worksheet_answers: Lösungen
  worksheet_example: Beispiel
  worksheet_dots: Male die Punkte an
  worksheet_dots_question: Jedes Kärtchen nur einmal!
  worksheet_dots_task: Male die leeren Punkte an. Punkte, die sich treffen, haben dieselbe Farbe. Jedes der zehn Kärtchen kommt einmal vor, vielleicht gedreht. Hake ab, was du findest.
  worksheet_pencil_empty: "Leer: Hier fehlt noch die Farbe."
  worksheet_pencil_black: "Schwarz: Male den Punkt ganz aus."
  worksheet_pencil_red: "Rot: Male mit Bleistift einen Ring."
  worksheet_dots_used: Schwarz? Dann wäre das dick umrandete Kärtchen schon abgehakt.
  worksheet_dots_new: Also ist der Punkt rot. Der Punkt daneben ist auch rot.
  worksheet_rule_used: Schon benutzt
  worksheet_rule_used_text: Suche ein Kärtchen mit nur einem leeren Punkt. Wird es mit einer Farbe zu einem Kärtchen mit Haken? Dann nimm die andere.
  worksheet_rule_place: Nur ein Platz
  worksheet_rule_place_text: Wähle ein Kärtchen ohne Haken. Passt es nur an einen Platz und nur auf eine Art? Dann gehört es dorthin.
  worksheet_rule_pairs: Paare
  worksheet_rule_pairs_text: Sehen zwei Kärtchen gleich aus, und beiden fehlt ein Punkt? Einer wird rot, einer schwarz. Diese zwei Kärtchen gibt es sonst nirgends.
  worksheet_needs: "Schwerste Regel: {rule}"
  worksheet_score: Zähle die Pluspunkte
  worksheet_score_question: Wie viele Pluspunkte?
  worksheet_score_task: Das Kärtchen mit dem Stern ist neu. Wie viele Pluspunkte bringt es? Schreibe die Zahl in das Kästchen. Streifen zeigen eine Lücke.
  worksheet_rule_angle: Winkel
  worksheet_rule_angle_text: Schau dir jede Ecke des neuen Kärtchens an. Liegen rundherum Kärtchen, ohne Lücke? Dann hast du einen Winkel geschlossen. Zähle die Punkte, die sich dort treffen. Rechne alle Winkel des neuen Kärtchens zusammen.
  worksheet_rule_bridge: Brücke
  worksheet_rule_bridge_text: Liegt das neue Kärtchen nur mit zwei Seiten an, die sich gegenüberliegen? Dann ist es eine Brücke. Sie bringt immer 4 Pluspunkte.
  worksheet_points: "Pluspunkte:"
  worksheet_angles: "{score} Pluspunkte"
  worksheet_bridge: "Brücke: {score} Pluspunkte"
  worksheet_move: Finde den besten Platz
  worksheet_move_question: Wo bringt es am meisten?
  worksheet_move_task: Zeichne dein Kärtchen dort ein, wo es am meisten bringt. Schreibe die Pluspunkte auf. Du darfst es drehen. Eine ganze Seite muss anliegen. Punkte, die sich treffen, müssen dieselbe Farbe haben. Für Rot malst du einen Ring.
  worksheet_hand: "Du legst:"
  worksheet_move_example: Der Stern zeigt den besten Platz. Woanders bringt dein Kärtchen weniger oder passt nicht.

  # Das Heft
  book: Knobelheft
  puzzle_total: "{count} Aufgaben zum Legen"
  tick_off: Das habe ich geschafft
  certificate: Urkunde
  certificate_text: hat geduldig geknobelt und _____ von {count} Aufgaben gelöst. Gut gemacht!
  signature: Unterschrift
  book_blurb: Zehn Kärtchen, zwei Farben und ein ganzes Heft voller Bilder. Rot muss an Rot und Schwarz an Schwarz. Schaffst du sie alle?
  book_guide: So entsteht das Heft
  book_print_short: book-print.pdf beidseitig drucken, über die kurze Kante wenden. Erst nur den ersten Bogen probieren. Steht seine Rückseite auf dem Kopf, die andere Kante wählen.
  book_print_long: book-print.pdf beidseitig drucken, über die lange Kante wenden. Erst nur den ersten Bogen probieren. Steht seine Rückseite auf dem Kopf, die andere Kante wählen.
  book_print_manual: book-print.pdf drucken. Die Bögen wenden, mit derselben kurzen Kante voran wieder einlegen und book-print-backs.pdf drucken. Seite 2 gehört hinter das Titelbild.
  book_pile: Die Bögen der Reihe nach stapeln. Der erste liegt oben und zeigt das Titelbild.
  book_cut: Den Stapel von Marke zu Marke halbieren. Die Hälfte mit dem Titelbild auf die andere legen. Ein leeres Blatt kommt weg.
  book_fold: Den Stapel in der Mitte falten, mit dem Titelbild nach außen. Durchblättern und die Seitenzahlen prüfen.
  book_staple: Zweimal durch den Falz heften. Ist der Tacker zu kurz, ihn aufklappen und die Klammern in einen Radiergummi drücken, oder den Falz mit Faden nähen.
  back_order_advice: x
