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
  made_for: Für {paper}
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
  back_order_advice: 'Welche Reihenfolge? Den bedruckten Stapel wieder einlegen. Zieht der Drucker den ersten Bogen zuerst ein, passt „back_order: same“. Zieht er den letzten zuerst ein, passt „back_order: reverse“.'
  print_fold: Einseitig drucken. An der gestrichelten Linie mit dem Druck nach außen falten, verkleben und flach trocknen lassen.
  print_separate: Einseitig drucken. Vorder- und Rückseiten auf die beiden Seiten einer Pappe kleben, dabei mit Nadeln an den drei Passmarken ausrichten.
  print_none: Einseitig auf Karton drucken.
  cut_shared: Mit Messer und Lineal von Marke zu Marke schneiden, zuerst die schrägen Linien. Mit der Schere zuerst jeden Block ausschneiden.
  cut_spaced: Jedes Kärtchen an der dünnen Linie ausschneiden.
  cut_machine: Die Schnittdatei an den drei Passmarken ausrichten.
  cut_from_front: Von vorn schneiden. Das Muster reicht absichtlich über die Schnitte hinaus.
  silhouette_marks: "{count} Passermarken einstellen: Länge {length} mm, Dicke 0,5 mm, Einzug ringsum {inset} mm."
  silhouette_marks_apart: "{count} Passermarken einstellen: Länge {length} mm, Dicke 0,5 mm, Einzug links und rechts {inset} mm, oben und unten {top} mm."
  silhouette_cuts: Die Schnittdatei auf der Seite zentrieren. Ihre Schnitte messen {width} × {height} mm. Diese Kante kommt zuerst in den Plotter.
  cricut_backs_first: Seite {page} aus tiles-backs.pdf in Originalgröße auf Karton drucken. Das Bild kommt auf die andere Seite.
  cricut_all_backs: tiles-backs.pdf in Originalgröße auf Karton drucken. Das Bild kommt auf die andere Seite jedes Bogens.
  cricut_times: Dieses Bild insgesamt {count}-mal drucken und schneiden.
  cricut_upload: Das Bild in Design Space für „Drucken, dann schneiden“ hochladen und auf {size} bringen. Nicht drehen.
  cricut_bleed: Aus Design Space mit Anschnitt drucken, dann schneiden. Der dunkle Grund ist im Bild durchsichtig.
  cricut_other_side: "{file} auf die andere Seite drucken, mit dieser Kante unten."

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
  one_puzzle: Eine Aufgabe zum Legen
  puzzle_count: "{count} Aufgaben für einen Satz Kärtchen, von leicht bis schwer"
  grade: Stufe {grade}
  tile_count: "{count} Kärtchen"
  any_nine: 9 beliebige
  how_to_play: So geht es
  tangram_rule: Lege die Figur mit den zehn Kärtchen eines Satzes. Lass keine Lücke und lege nichts übereinander. Punkte, die sich treffen, müssen dieselbe Farbe haben. Wir verstehen die Regel so, dass das auch gilt, wenn sich nur Ecken berühren.
  nine_tiles: Neun Kärtchen
  nine_tiles_rule: Steht da „9 Kärtchen“? Dann bleibt eins übrig. Finde heraus, welches! Steht da „9 beliebige“? Dann lege irgendein Kärtchen weg. Mit den anderen neun klappt es immer.
  alone_or_race: Allein oder um die Wette
  race_rule: Knoble allein oder um die Wette. Dann nehmen alle einen Satz und legen dieselbe Figur. Bist du zuerst fertig, bekommst du einen Pluspunkt.
  grades_and_hints: Stufen und Hilfen
  hint_silhouette: Stufe 1 ist leicht, Stufe 5 ist schwer. Du kommst nicht weiter? Lege erst die Form. Tausche dann Kärtchen, bis die Punkte passen.
  hint_grid: Stufe 1 ist leicht, Stufe 5 ist schwer. Die dünnen Linien zeigen Dreiecke. Jedes Kärtchen deckt zwei davon zu.
  hint_clues: Stufe 1 ist leicht, Stufe 5 ist schwer. Fang mit den Kärtchen im Bild an. Dann gibt es nur eine Lösung.
  solution_count: Eine von {count} Lösungen
  only_solution: Die einzige Lösung.
  clue_stars: Beginne bei den Sternen.
  solutions_in_all: Insgesamt {count} Lösungen
  see_page: "Mehr Lösungen: Seite {page}"
  ten_cases: Lass irgendein Kärtchen weg und suche es hier. Das Bild daneben zeigt dir, wie du die anderen neun legst.
  left_out: ohne
  mat_join: An der gestrichelten Linie abschneiden und die Bögen so überlappen, dass Marken mit gleichem Buchstaben aufeinanderliegen.
  first_puzzles: Erste Aufgaben
  first_solutions: Lösungen der ersten Aufgaben
  big_pictures: Große Bilder
  tiles_of_sets: "{count} Kärtchen aus {sets} Sätzen"
  hint_outlines: Stufe 1 ist leicht, Stufe 5 ist schwer. Die Linien zeigen, wo die Kärtchen liegen. Finde heraus, welches wohin gehört.
  scale_key: So groß ist ein Kärtchen auf dieser Seite.
  scaled: "Nicht in echter Größe: Lege die Kärtchen neben die Seite."
  hole_key: Streifen zeigen ein Loch.
  match_key: Punkte, die sich treffen, müssen gleich sein.
  first_advice: Nimm die gezeigten Kärtchen und lege sie auf das Bild. Punkte, die sich treffen, müssen dieselbe Farbe haben.
  puzzle_rule: Lege die Figur mit Kärtchen aus, ohne Lücke. Punkte, die sich treffen, müssen dieselbe Farbe haben. Wir verstehen die Regel so, dass das auch gilt, wenn sich nur Ecken berühren.
  first_rule: Sie sind klein. Nimm nur die Kärtchen, die dort gezeigt sind.
  big_rule: Bei jedem Bild steht, wie viele Sätze du brauchst. Lege sie zusammen. Es dürfen Kärtchen übrig bleiben.
  experts: Für Profis
  expert_rule: Tauscht man Rot und Schwarz, wird aus jeder Lösung eine zweite. Weniger als zwei gibt es also nie, und diese Figuren haben zwei oder vier. Der Aufwand zählt, wie oft man ein Kärtchen legt, wenn man nur der Reihe nach probiert.
  effort: Aufwand {effort}
  few_solutions: "{count} Lösungen"
  hint_rising: Stufe 1 zeigt, wo die Kärtchen liegen. Bei Stufe 2 liegen schon drei. Ab Stufe 3 schaffst du es allein.
  by_author: von {author}
  week_of: Woche {week} · {count} pro Woche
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
  progress_sheet: Gelöste Aufgaben
  progress_footer: Hake jede gelöste Aufgabe ab. Rot & Schwarz ist ein Spiel von Eulenspiele; diese Ausgabe ist inoffiziell.
  group: Klasse oder Gruppe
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
  reminder_angle: "Winkel: {score} Pluspunkte, wenn du eine Ecke schließt."
  pad: Spielblock
  pad_cover: Deckblatt und Rückwand
  pad_guide: "{title}: So entsteht der Block"
  pad_print_one: Drucke die Wertungsblätter einseitig und in Originalgröße.
  pad_print_long: Drucke die Wertungsblätter beidseitig und in Originalgröße. Wende an der langen Kante.
  pad_print_short: Drucke die Wertungsblätter beidseitig und in Originalgröße. Wende an der kurzen Kante.
  pad_print_cover: Drucke Deckblatt und Rückwand auf Karton.
  pad_cut: Schneide jede Seite an den kurzen Marken in {count} Teile. Schneide wenige Seiten auf einmal und behalte ihre Reihenfolge bei. Mit Messer und Lineal wird die Kante am saubersten.
  pad_stack: Lege die Blätter aufeinander, alle in derselben Richtung.
  pad_stack_numbered: Lege die kleinen Stapel in Leserichtung aufeinander, den von links oben zuoberst. Dann stimmt die Reihenfolge der Nummern.
  pad_stack_cover: Die Rückwand kommt mit der bedruckten Seite nach unten darunter, das Deckblatt obenauf.
  pad_glue_top: Stoße den Stapel gerade und beschwere ihn mit einem dicken Buch. Bestreiche die obere Kante mit Weißleim. Lass ihn eine halbe Stunde trocknen und leime noch einmal. Einen dünnen Block kannst du auch heften.
  pad_glue_left: Stoße den Stapel gerade und beschwere ihn mit einem dicken Buch. Bestreiche die linke Kante mit Weißleim. Lass ihn eine halbe Stunde trocknen und leime noch einmal. Einen dünnen Block kannst du auch heften.
  reminder_bridge: "Brücke: {score} Pluspunkte. Nur zwei Seiten liegen an, genau gegenüber."

  # Spielregel
  rules: Spielregel
  tagline: Spielregel zum Legespiel für 1 bis 6 Personen ab 6 Jahren
  aim: Rot trifft Rot, und Schwarz trifft Schwarz. Schließe Winkel und baue Brücken. Wer sammelt die meisten Pluspunkte?
  material: Das brauchst du
  material_text: |
    Alle nehmen zehn Kärtchen mit gleicher Rückseite: einen Satz.
    Jede Ecke hat einen Punkt: schwarz, oder rot mit weißer Mitte.
    Du brauchst auch ein Wertungsblatt und einen Stift.
  material_arcs: Der Bogen um jeden Punkt hilft dir beim Zählen.
  material_discs: Der helle Fleck um jeden Punkt hilft dir beim Zählen.
  setup: So geht es los
  setup_text: |
    Mische deine Kärtchen und staple sie mit der Rückseite nach oben.
    Du fängst an? Dann lege dein oberstes Kärtchen offen in die Mitte.
    Hat es nur rote oder nur schwarze Punkte? Stecke es irgendwo in deinen Stapel und lege das neue oberste. Das bleibt liegen, egal was es zeigt. Ab jetzt darf kein Kärtchen mehr zurück.
  turn: Du bist dran
  turn_text: |
    Es geht im Uhrzeigersinn reihum. Nimm dein oberstes Kärtchen.
    Lege es mit mindestens einer ganzen Seite an. Du darfst es drehen, aber nicht umklappen.
    Punkte, die sich treffen, müssen dieselbe Farbe haben.
    Gab es Pluspunkte? Schreibe sie auf.
  turn_caption: Das neue Kärtchen passt.
  misfit_caption: Nein! Schwarz trifft Rot.
  our_reading: So verstehen wir es, denn die Originalregel sagt dazu nichts
  our_reading_text: Punkte müssen auch passen, wenn sich nur Ecken berühren. Nichts liegt übereinander. Löcher sind erlaubt.
  angles: Einen Winkel schließen
  angles_text: |
    Füllt dein Kärtchen die letzte Lücke um eine Ecke? Dann schließt es einen Winkel.
    Jeder Punkt darin zählt: 3 bis 6 Pluspunkte.
    Ein Kärtchen schließt bis zu vier Winkel. Rechne sie zusammen! Du musst keinen schließen.
  angles_arcs: Die Bögen bilden dort einen Ring.
  angles_discs: Die Flecken bilden dort einen Kreis.
  angle_caption: "Ein Winkel: {score} Pluspunkte"
  angles_caption: "Drei Winkel: {score} Pluspunkte"
  bridge: Eine Brücke bauen
  bridge_text: |
    Liegt dein Kärtchen nur mit zwei Seiten an, die sich gegenüberliegen? Dann ist es eine Brücke.
    Sie bringt {score} Pluspunkte.
    Dabei darf ein dreieckiges Loch bleiben.
  bridge_caption: "Eine Brücke: {score} Pluspunkte"
  hole: Loch
  end: Das Ende
  end_text: Liegt das letzte Kärtchen, ist das Spiel aus. Zähle deine Pluspunkte zusammen. Wer die meisten hat, gewinnt!
  first_game: Ein erstes Spiel
  first_game_text: So beginnt ein Spiel. Das dick umrandete Kärtchen ist neu. Lege mit und zähle die Punkte in jedem Ring!
  first_game_foxes: Füchse
  first_game_owls: Eulen
  first_game_turn: "Zug {turn}, {player}: {score} Pluspunkte"
  house_rule: Unsere Hausregel, nicht Teil des Originalspiels
  house_rule_text: Dein Kärtchen passt nirgends? Das ist selten und kommt nur am Anfang vor. Lass es offen liegen und ziehe, bis eins passt. Passt ein offenes Kärtchen in einem späteren Zug? Dann lege es, statt zu ziehen. Passt gar keins, setzt du aus. Setzen alle aus, ist das Spiel zu Ende.
  tangram_text: |
    Lege eine Figur aus den Aufgaben so aus, dass alle Punkte passen.
    Spiele allein oder um die Wette. Wer dieselbe Figur zuerst fertig hat, bekommt einen Pluspunkt.
  rule_cards: Regelkarten
  rule_card_start: Mische deine zehn Kärtchen verdeckt. Wer anfängt, legt das oberste. Ist es ganz rot oder ganz schwarz, kommt es zurück, und das nächste gilt.
  rule_card_turn: "Lege reihum dein oberstes Kärtchen mit einer ganzen Seite an. Was sich trifft, hat dieselbe Farbe. Drehen ja, Umklappen nein. Hausregel: Passt es nirgends, ziehe, bis eines passt."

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
  well: Einsatz
  box_tagline: Legen, punkten, knobeln
  box_story: Rot trifft Rot, und Schwarz trifft Schwarz. Lege deine Kärtchen geschickt an und sammle Punkte. Oder knoble allein und lege Tiere, Buchstaben und Formen.
  box_case_contents: "{count} Kärtchen, Aufgabenheft, Regeln und Block"
  box_players_up_to: 1 bis {count} Personen ab 6 Jahren
  box_well_base: Klebe diese Fläche ins Unterteil.
  box_holds: Drucke auf Karton. Für Kärtchen mit {side} mm Seitenlänge, jedes bis {thickness} mm dick.
  box_step_score: Ritze zuerst die Knicke an. Lege das Lineal an zwei gestrichelte Marken und ritze von Ecke zu Ecke, wie im Bild. Ritze auch jede Lasche an.
  box_step_letters: Jeder Buchstabe steht auf einer Lasche und neben einer Kante. Schreibe ihn hinten an die Kante. Dort klebst du später die Lasche an.
  box_step_cut: Schneide knapp innerhalb der durchgezogenen Linie, sodass sie wegfällt. Der Druck reicht mit Absicht darüber hinaus.
  box_step_glue: Falte mit dem Druck nach außen. Klebe jede Lasche innen an die nächste Wand.
  box_step_wells: Klebe jeden Einsatz ins Unterteil, wie im Bild. Staple die Kärtchen darin. Heft, Regeln und Block kommen obendrauf.
  box_step_insert: Falte den Einsatz andersherum, mit dem Druck nach innen, und klebe seine Laschen außen an. Klebe ihn ins Unterteil. Die Kärtchen kommen hinein, das Papier obendrauf.

  # The laser's guide
  laser: Kärtchen aus dem Laser
  laser_facts: "Benötigte Platten: {count}, je {width} × {height} mm. Die Kärtchen haben {side} mm lange Seiten, und die Schnitte rechnen mit einem {kerf} mm breiten Strahl."
  laser_layers: Öffne die Dateien im Ordner cut in ihrer eigenen Größe. Graviere zuerst die schwarzen Flächen, schneide dann die roten Linien. Schalte blaue Linien aus. Probiere deine Einstellungen an einem Rest.
  laser_lightburn: "Stelle in LightBurn die schwarze Ebene auf Füllen: Sie behält ihren letzten Modus. Wähle für DXF in den Einstellungen Millimeter als Einheit. Lade beide Seiten über Datei > Importieren. Hineinziehen legt eine Datei an den Mauszeiger, und dann passen sie nicht mehr aufeinander."
  laser_box: Gib für eine passende Schachtel die Dicke deines Holzes an.
  laser_fix: Klebe die Platte an ihren äußeren 5 mm auf dem Tisch des Lasers fest. Verschiebe ab jetzt weder die Platte noch den Nullpunkt.
  laser_back: Starte {back}. Das graviert die Rückseiten und schneidet ein Rechteck aus der Platte.
  laser_turn: Nimm das Rechteck heraus und wende es wie eine Buchseite, sodass links und rechts die Plätze tauschen. Lege es mittig in sein Loch zurück.
  laser_front: Starte {front} an derselben Stelle. Das graviert die Punkte und schneidet die Kärtchen aus. Mach es mit jeder weiteren Platte genauso.
  laser_front_only: Starte {front}. Das graviert die Punkte und schneidet die Kärtchen aus. Mach es mit jeder weiteren Platte genauso.
  laser_dots: Ein Ring ist ein roter Punkt, eine volle Scheibe ein schwarzer.
  models: Kärtchen aus dem 3D-Drucker
  models_facts: "Dateien: {count}, je mit einem Satz aus zehn Kärtchen. Sie haben {side} mm lange Seiten und sind {thickness} mm dick."
  models_prusa: Öffne in PrusaSlicer eine Datei aus dem Ordner {folder}.
  models_other: Öffne in Bambu Studio, OrcaSlicer oder einem anderen Slicer eine Datei aus dem Ordner {folder}.
  models_parts: Sie ist ein Objekt aus vier Teilen. Lege vor dem Öffnen vier Filamente in der gezeigten Reihenfolge an, oder drucke alle Teile mit einem.
  models_slice: Slice mit Schichten von 0,2 mm, auch die erste, und ohne Stützen. Die dritte Schicht überbrückt das Muster der Rückseite.
  models_box: Die übliche Schachtel ist dafür zu flach. Erzeuge sie für eine Dicke von {thickness} mm.
  models_dots: Ein Ring ist ein roter Punkt, eine stumpfe Spitze ein schwarzer. Finger unterscheiden sie auch in einer Farbe.
  models_body: "{number}. „body“: weiß"
  models_red: "{number}. „red“: die roten Punkte"
  models_black: "{number}. „black“: die schwarzen Punkte"
  models_back: "{number}. „back“: die Farbe des Satzes"

  # Arbeitsblätter
  worksheets: Arbeitsblätter
  worksheet_answers: Lösungen
  worksheet_example: Beispiel
  worksheet_how: So geht es
  worksheet_tasks: Aufgaben
  worksheet_reminder_dots: In jedes Kästchen kommt ein voller Punkt (Schwarz) oder ein Ring (Rot). Jedes Kärtchen kommt einmal vor. Was sich trifft, ist gleich.
  worksheet_reminder_score: Der Stern zeigt das neue Kärtchen.
  worksheet_reminder_move: Zeichne dein Kärtchen ins Gitter.
  worksheet_dots: Male die Punkte an
  worksheet_dots_question: Ergänze die Punkte!
  worksheet_dots_task: "Male in jedes Kästchen einen Punkt. Punkte, die sich treffen, haben dieselbe Farbe. Jedes Kärtchen unten kommt einmal vor: gedreht, aber nie gespiegelt. Hake ab, was du findest."
  worksheet_pencil_empty: "Leer: Hier fehlt ein Punkt."
  worksheet_pencil_black: "Schwarz: Male einen vollen Punkt."
  worksheet_pencil_red: "Rot: Male einen Ring."
  worksheet_dots_used: Schwarz? Dann wäre das dick umrandete Kärtchen schon abgehakt.
  worksheet_dots_new: Also ist der Punkt rot. Der Punkt daneben ist auch rot.
  worksheet_rule_used: Schon benutzt
  worksheet_rule_used_text: Suche ein Kärtchen mit nur einem leeren Kästchen. Wird es mit einer Farbe zu einem, das abgehakt ist oder unten fehlt? Dann nimm die andere.
  worksheet_rule_place: Nur ein Platz
  worksheet_rule_place_text: Wähle ein Kärtchen ohne Haken. Passt es nur an einen Platz und nur auf eine Art? Dann gehört es dorthin.
  worksheet_rule_pairs: Paare
  worksheet_rule_pairs_text: Sehen zwei Kärtchen gleich aus, und beiden fehlt ein Punkt? Einer wird rot, einer schwarz. Diese zwei Kärtchen gibt es sonst nirgends.
  worksheet_needs: "Schwerste Regel: {rule}"
  worksheet_score: Zähle die Pluspunkte
  worksheet_score_question: Wie viele Pluspunkte?
  worksheet_score_task: Das Kärtchen mit dem Stern ist neu. Wie viele Pluspunkte bringt es? Schreibe die Zahl in das Kästchen. Streifen zeigen ein Loch.
  worksheet_rule_angle: Winkel
  worksheet_rule_angle_text: Schau dir jede Ecke des neuen Kärtchens an. Liegen rundherum Kärtchen, ohne Lücke? Dann hast du einen Winkel geschlossen. Zähle die Punkte, die sich dort treffen. Rechne alle Winkel des neuen Kärtchens zusammen.
  worksheet_rule_bridge: Brücke
  worksheet_rule_bridge_text: Liegt das neue Kärtchen nur mit zwei Seiten an, die sich gegenüberliegen? Dann ist es eine Brücke. Sie bringt immer 4 Pluspunkte.
  worksheet_points: "Pluspunkte:"
  worksheet_angles: "{score} Pluspunkte"
  worksheet_bridge: "Brücke: {score} Pluspunkte"
  worksheet_move: Finde den besten Platz
  worksheet_move_question: Wo bringt es am meisten?
  worksheet_move_task: Zeichne dein Kärtchen dort ein, wo es am meisten bringt. Schreibe die Pluspunkte auf. Du darfst es drehen, aber nicht spiegeln. Eine ganze Seite muss anliegen. Punkte, die sich treffen, müssen dieselbe Farbe haben. Für Rot malst du einen Ring.
  worksheet_hand: "Du legst:"
  worksheet_no_flip: Drehen ja, spiegeln nein.
  worksheet_move_example: Der Stern zeigt den besten Platz. Woanders bringt dein Kärtchen weniger oder passt nicht.

  # Das Heft
  book: Aufgabenheft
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

  # start-here.pdf
  start_here: So fängst du an
  pack_game: Das ganze Spiel
  pack_present: Ein Geschenk
  pack_class: Für eine Klasse
  pack_club: Für ein Turnier
  start_have: Das brauchst du
  start_card_sheets: "Bögen Karton ({paper}, 200 bis 300 g/m²): {count}"
  start_paper_sheets: "Bögen Normalpapier ({paper}): {count}"
  start_wood: "Holzplatten für den Laser, {width} × {height} mm: {count}"
  start_cricut: Ein Cricut, der drucken und dann schneiden kann, mit seinem Programm Design Space
  start_filament: "Filament für den 3D-Drucker: Weiß, Rot, Schwarz und eine Farbe für die Rückseite jedes Satzes, oder eine Farbe für alles"
  start_tools: "Werkzeug: {tools}"
  tool_scissors: Schere
  tool_ruler: Lineal
  tool_pen: leerer Kugelschreiber
  tool_glue: Klebstoff
  tool_stapler: Tacker
  tool_pencil: Bleistift
  tool_envelopes: ein Umschlag je Satz
  start_print: Drucken, oder als Auftrag im Copyshop abgeben
  start_actual: "Jede Datei auf {paper} in Originalgröße (100 %) drucken, nicht „an Seite anpassen“. Leere Seiten sind Absicht: nicht überspringen. Vor dem Schneiden ein gedrucktes Lineal nachmessen."
  start_any: Jede Datei auf {paper} in Originalgröße (100 %) drucken, nicht „an Seite anpassen“.
  start_by_hand: "Für die Rückseiten den Stapel wenden und mit derselben kurzen Kante voran einlegen. Probiere es mit zwei Blatt Papier: Sind ihre Rückseiten vertauscht, erzeuge die Dateien mit umgekehrter Reihenfolge der Rückseiten neu."
  start_file: Datei und ihre Bögen
  start_stock: Material
  start_sides: Seiten
  start_copies: Anzahl
  start_sheets: Bögen
  start_card: Karton
  start_paper: Papier
  start_one_side: einseitig
  start_flip_long: beidseitig, lange Kante
  start_flip_short: beidseitig, kurze Kante
  start_backs: auf deren Rückseiten
  start_like: "{count} Dateien"
  start_make: Schneiden, falten, kleben
  start_machine: An der Maschine
  step_laser: Graviere und schneide die Kärtchen mit den Dateien im Ordner cut. Die Schritte stehen in laser-guide.pdf.
  step_cricut: Drucke und schneide die Bilder im Ordner cut mit Design Space. Schritte und Maße stehen in tiles-guide.pdf.
  step_models: Drucke die Dateien im Ordner models, eine für jeden Satz. Die Schritte stehen in models-guide.pdf.
  step_machine: Schneide die Kärtchen mit deiner Maschine und den Dateien im Ordner cut aus.
  step_sort: Sortiere die Kärtchen nach ihren Rückseiten zu Sätzen aus zehn.
  step_owners: Sortiere die Kärtchen nach Name oder Nummer auf der Rückseite. Ein Satz hat zehn und passt in einen Umschlag.
  step_first_puzzles: "Die ersten Aufgaben sind Vorlagen: Die Kärtchen kommen direkt auf das Bild. Zum Verteilen auseinanderschneiden."
  step_pad: Schneide jede Seite mit Wertungsblättern an den kurzen Marken in {count} Teile. Staple sie und hefte sie oben.
  step_tournament: Schneide die Laufzettel als einen Stapel und lege die Teile in Leserichtung aufeinander, links oben zuoberst. Ebenso die Wertungsbögen. Schneide die Tischkarten aus und falte sie.
  step_rule_cards: "Schneide die Regelkarten auseinander: eine für jeden Tisch."
  start_then: Und dann
  start_then_game: Lege die Lösungen beiseite. Beginne mit den ersten Aufgaben, oder lege das erste Spiel aus der Spielregel nach.
  start_then_present: Falte Spielregel und erste Aufgaben zweimal. In der großen Schachtel liegen sie mit Heft und Block auf den Kärtchen.
  start_then_class: Teile jede Woche ihr Blatt aus. Die Seite dazu in der Datei für die Lehrkraft hat den Ablauf und die Lösungen. Alles geht auch in Schwarz-Weiß.
  start_then_club: "Hänge Sitzplan und Rangliste auf und verteile die Laufzettel. Jeder Tisch braucht einen Satz pro Person, mit verschiedenen Rückseiten: Sein Wertungsbogen schlägt sie vor."

  # Eine Klasse
  week: Woche {week}
  teacher: Für die Lehrkraft
  teacher_aim: Ziel
  teacher_lesson: Vorschlag für 45 Minuten
  lesson_tiles: Die Kärtchen kennenlernen
  lesson_tiles_aim: Die Kinder unterscheiden die zehn Kärtchen und erkennen ein gedrehtes Kärtchen wieder.
  lesson_tiles_steps: |
    10 Min. Sätze austeilen. Die Kärtchen nach der Zahl der roten Punkte in Reihen legen lassen. Es sind 1, 2, 4, 2 und 1.
    10 Min. Zwei Kärtchen nebeneinander zeigen: Punkte, die sich treffen, müssen gleich sein. Zu zweit auf den Karten mit den ersten Aufgaben ausprobieren.
    20 Min. Das Blatt. Jedes Bild auf dem Tisch legen und abhaken. Die erste Aufgabe der Rückseite gemeinsam lösen: fertige Kärtchen suchen, abhaken und schauen, welche übrig sind.
    5 Min. Alle zählen zehn Kärtchen in ihren Umschlag. In der Liste abhaken.
  lesson_matching: Erst die Form, dann die Punkte
  lesson_matching_aim: Die Kinder zerlegen eine Form in Rauten und beheben Fehler durch Drehen oder Tauschen.
  lesson_matching_steps: |
    5 Min. Ein Kärtchen hochhalten, jedes Mal anders gedreht. Wer findet es zuerst?
    10 Min. Das erste Bild gemeinsam verdeckt legen: Nur die Form zählt. Dann aufdecken und drehen oder tauschen, bis die Punkte passen.
    25 Min. Das Blatt, vorn und hinten. Wer fertig ist, legt eine Form und umrandet sie als Aufgabe für ein anderes Kind.
    5 Min. Fragen: Wo fängt man am besten an, und warum? In der Liste abhaken.
  lesson_angles: Einen Winkel schließen
  lesson_angles_aim: Die Kinder erkennen, wann Kärtchen eine Ecke ganz umschließen, und zählen dort die Punkte.
  lesson_angles_steps: |
    10 Min. Kärtchen rund um eine Ecke legen lassen, bis die Bögen einen Ring bilden. Wie wenige reichen, wie viele gehen? 3 bis 6, und so viele Pluspunkte gibt es.
    10 Min. Das erste Spiel aus der Spielregel gemeinsam legen. Dann die Brücke zeigen: Zwei gegenüberliegende Seiten liegen an, das bringt 4.
    20 Min. Das Blatt. Hinten ist das Kärtchen mit dem Stern neu. Jede seiner vier Ecken ansehen und geschlossene Ringe einkreisen.
    5 Min. Ergebnisse vergleichen. In der Liste abhaken.
  lesson_reasoning: Wissen statt raten
  lesson_reasoning_aim: Die Kinder schließen aus, was nicht sein kann, und begründen die Farbe eines Punktes.
  lesson_reasoning_steps: |
    10 Min. Zu zweit: Ein Kind versteckt ein Kärtchen seines Satzes. Das andere sieht die übrigen neun und beschreibt das versteckte.
    10 Min. Eine Punkte-Aufgabe gemeinsam beginnen. Bei einem Kärtchen mit einem leeren Kästchen beide Farben probieren: Ist eine schon benutzt? Oder ein Kärtchen ohne Haken wählen: Passt es nur an einen Platz?
    20 Min. Das Blatt, vorn und hinten. Zu jedem Kästchen sagen: „Es muss rot sein, weil …“
    5 Min. Ein Kind erklärt der Klasse eine Aufgabe. In der Liste abhaken.
  lesson_best_place: Den besten Platz finden
  lesson_best_place_aim: Die Kinder finden mehrere erlaubte Züge, werten sie und wählen den besten.
  lesson_best_place_steps: |
    10 Min. Fünf Kärtchen legen und ein sechstes zeigen. Alle Plätze sammeln, an die es passt: drehen ja, spiegeln nein. Was bringt jeder Platz?
    20 Min. Das Blatt. Die Aufgabe auf dem Gitter erst zu zweit auf dem Tisch nachlegen, dann den besten Zug einzeichnen.
    10 Min. Zu zweit je fünf Züge spielen und die Pluspunkte laut nennen.
    5 Min. Kärtchen nach Namen zurücksortieren. In der Liste abhaken.
  lesson_game: Ein ganzes Spiel
  lesson_game_aim: Die Kinder spielen nach den Regeln, rechnen ihre Pluspunkte zusammen und denken einen Zug voraus.
  lesson_game_steps: |
    5 Min. Regeln wiederholen: Eine ganze Seite liegt an, Punkte passen, ein Winkel zählt seine Punkte, eine Brücke 4.
    20 Min. Zu dritt oder viert ein Spiel, alle mit dem eigenen Satz. Jedes Kind notiert seine Pluspunkte und rechnet sie zusammen.
    15 Min. Kärtchen nach Namen zurücksortieren. Dann das Blatt; der Rest kann mit nach Hause.
    5 Min. Gemeinsam die Liste ansehen. Welches Bild war am schwersten?

  # Ein Turnier
  tournament_plan: Sitzplan
  tournament_slips: Laufzettel
  tournament_score_sheets: Wertungsbögen
  tournament_table_cards: Tischkarten
  tournament_standings: Rangliste
  tournament_certificates: Urkunden
  tournament_round: Runde {number}
  tournament_table: Tisch {number}
  tournament_round_column: Runde
  tournament_table_column: Tisch
  tournament_seat_column: Sitz
  tournament_stars_column: Sterne
  tournament_lead: Vorsprung
  tournament_order: Setzt euch in dieser Reihenfolge im Uhrzeigersinn. Der Pfeil zeigt, wer beginnt.
  tournament_key: "Sterne nach Platz am {size}er-Tisch: {stars}."
  tournament_level: Wer gleichauf liegt, teilt sich die Sterne dieser Plätze.
  tournament_ours: Unsere Wertung, nicht Teil des Originalspiels
  tournament_ranking: "Tragt die Sterne jeder Runde ein. Wer die meisten hat, gewinnt. Bei Gleichstand zählt der Vorsprung: die eigenen Pluspunkte minus den Durchschnitt am Tisch, über alle Runden addiert. Ist auch er gleich, wird der Platz geteilt."
  tournament_points_column: Punkte
  tournament_games: Spiele
  tournament_table_size: Personen pro Tisch
  tournament_results: Ergebnisse
  tournament_entrants: Teilnehmende
  tournament_changes: Blätter für die neue Sitzordnung
  tournament_new_seating: Neue Sitzordnung {mark}
  tournament_replaces: Es gelten nur Laufzettel und Wertungsbögen mit diesem Zeichen.
  season_evening: Abend {number}
  season_so_far: Zwischenstand
  season_ranked: "Unter jedem Abend stehen seine Sterne. Wer die meisten hat, gewinnt. Bei Gleichstand zählt der Vorsprung: die eigenen Pluspunkte minus den Durchschnitt am Tisch, über alle Spiele addiert."
  season_first: hat in der Saison den ersten Platz erreicht. Herzlichen Glückwunsch!
  season_second: hat in der Saison den zweiten Platz erreicht. Herzlichen Glückwunsch!
  season_third: hat in der Saison den dritten Platz erreicht. Herzlichen Glückwunsch!
  season_finished: hat in der Saison mitgespielt und Platz {place} von {count} erreicht. Gut gemacht!
  workbook_number: Nr.
  workbook_has_left: Gegangen (x)
  workbook_seated_as: Name in den Ergebnissen
  workbook_former_name: Früherer Name
  workbook_title: Titel
  workbook_rounds: Runden
  workbook_language: Sprache
  workbook_seed: Mischzahl
  workbook_reseated: Neu gesetzte Runden
  workbook_check: Prüfwert der Plätze
  tournament_after: Rangliste nach Runde {number}
  tournament_final: Endstand
  tournament_sets: Ihr braucht {count} Sätze zu zehn Kärtchen, einen pro Person, am Tisch mit verschiedenen Rückseiten.
  tournament_ranked: "Unter jeder Runde stehen ihre Sterne. Wer die meisten hat, gewinnt. Bei Gleichstand zählt der Vorsprung: die eigenen Pluspunkte minus den Durchschnitt am Tisch, über alle Runden addiert."
  tournament_finished: hat im Turnier mitgespielt und Platz {place} von {count} erreicht. Gut gemacht!
  tournament_first: hat im Turnier den ersten Platz erreicht. Herzlichen Glückwunsch!
  tournament_second: hat im Turnier den zweiten Platz erreicht. Herzlichen Glückwunsch!
  tournament_third: hat im Turnier den dritten Platz erreicht. Herzlichen Glückwunsch!
  tournament_took_part: hat im Turnier mitgespielt und Platz _____ von {count} erreicht. Gut gemacht!

figures:
  aconcagua: Aconcagua
  aeroplane: Flugzeug
  anchor: Anker
  annapurna: Annapurna
  aoraki: Aoraki
  ararat: Ararat
  arrow: Pfeil
  arrowhead: Pfeilspitze
  bat: Fledermaus
  bee: Biene
  ben-nevis: Ben Nevis
  book: Buch
  boot: Stiefel
  bridge: Brücke
  brocken: Brocken
  bunny: Häschen
  butterfly: Schmetterling
  cactus: Kaktus
  calf: Kälbchen
  camel: Kamel
  candle: Kerze
  castle: Burg
  cat: Katze
  caterpillar: Raupe
  cherries: Kirschen
  chimborazo: Chimborazo
  christmas-tree: Weihnachtsbaum
  cobra: Kobra
  crab: Krebs
  crocodile: Krokodil
  cross: Kreuz
  crown: Krone
  denali: Denali
  diamond: Große Raute
  dinghy: Jolle
  dinosaur: Dinosaurier
  dog: Hund
  dragon: Drache
  duck: Ente
  duckling: Entchen
  eagle: Adler
  easter-egg: Osterei
  eiger: Eiger
  elbrus: Elbrus
  elephant: Elefant
  etna: Ätna
  everest: Everest
  fir-tree: Tannenbaum
  fish: Fisch
  flag: Fahne
  football: Fußball
  fox: Fuchs
  fox-cub: Füchslein
  frog: Frosch
  fuji: Fuji
  gate: Tor
  giraffe: Giraffe
  goldfish: Goldfisch
  grossglockner: Großglockner
  heart: Herz
  hedgehog: Igel
  horse: Pferd
  hot-air-balloon: Heißluftballon
  hourglass: Sanduhr
  house: Haus
  ice-cream: Eis
  k2: K2
  key: Schlüssel
  kilimanjaro: Kilimandscharo
  kitten: Kätzchen
  kosciuszko: Kosciuszko
  ladybird: Marienkäfer
  leaf: Blatt
  letter-a: Buchstabe A
  letter-b: Buchstabe B
  letter-c: Buchstabe C
  letter-d: Buchstabe D
  letter-e: Buchstabe E
  letter-f: Buchstabe F
  letter-g: Buchstabe G
  letter-h: Buchstabe H
  letter-i: Buchstabe I
  letter-j: Buchstabe J
  letter-k: Buchstabe K
  letter-l: Buchstabe L
  letter-m: Buchstabe M
  letter-n: Buchstabe N
  letter-o: Buchstabe O
  letter-p: Buchstabe P
  letter-q: Buchstabe Q
  letter-r: Buchstabe R
  letter-s: Buchstabe S
  letter-t: Buchstabe T
  letter-u: Buchstabe U
  letter-v: Buchstabe V
  letter-w: Buchstabe W
  letter-x: Buchstabe X
  letter-y: Buchstabe Y
  letter-z: Buchstabe Z
  lighthouse: Leuchtturm
  lightning: Blitz
  little-snail: Kleine Schnecke
  locomotive: Lokomotive
  makalu: Makalu
  matterhorn: Matterhorn
  mauna-kea: Mauna Kea
  medal: Medaille
  mont-blanc: Mont Blanc
  mouse: Maus
  mushroom: Pilz
  nanga-parbat: Nanga Parbat
  number-0: Ziffer 0
  number-1: Ziffer 1
  number-2: Ziffer 2
  number-3: Ziffer 3
  number-4: Ziffer 4
  number-5: Ziffer 5
  number-6: Ziffer 6
  number-7: Ziffer 7
  number-8: Ziffer 8
  number-9: Ziffer 9
  olympus: Olymp
  ostrich: Strauß
  owl: Eule
  parallelogram: Parallelogramm
  penguin: Pinguin
  pinwheel: Windrad
  pirate-ship: Piratenschiff
  propeller: Propeller
  puppy: Hündchen
  rabbit: Hase
  rattlesnake: Klapperschlange
  ring: Ring
  robot: Roboter
  rocket: Rakete
  sailing-boat: Segelboot
  saxophone: Saxofon
  scooter: Roller
  sinai: Sinai
  snail: Schnecke
  snake: Schlange
  snowdon: Snowdon
  snowflake: Schneeflocke
  snowman: Schneemann
  sock: Socke
  spanner: Schraubenschlüssel
  spindle: Spindel
  star: Stern
  steamer: Dampfer
  strawberry: Erdbeere
  swan: Schwan
  table: Tisch
  teapot: Teekanne
  teddy: Teddybär
  teide: Teide
  tent: Schere
  three-diamonds: Drei Rauten
  toadstool: Fliegenpilz
  tortoise: Schildkröte
  toubkal: Toubkal
  tractor: Traktor
  triangle-frame: Dreiecksrahmen
  trophy: Pokal
  vesuvius: Vesuv
  watzmann: Watzmann
  whale: Wal
  whirl: Wirbel
  zugspitze: Zugspitze
