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
  sheet_of: Blatt {number} von {count}
  ruler: Dieses Lineal muss {length} mm lang sein
  made_for: Für {paper}
  print_actual: Drucke in Originalgröße (100 %), nicht mit „an Seite anpassen“.

  # Kärtchen
  tiles: Kärtchen
  fronts: Vorderseiten
  backs: Rückseiten
  set_number: Satz {number}
  feed: Einzug
  print_duplex_long: Drucke beidseitig auf Karton. Wende an der langen Kante.
  print_duplex_short: Drucke beidseitig auf Karton. Wende an der kurzen Kante.
  print_manual: Die Vorderseiten auf Karton drucken. Jeden Bogen wenden und mit derselben kurzen Kante voran wieder einlegen. Beide Pfeile müssen in dieselbe Richtung zeigen.
  back_order_advice: 'Welche Reihenfolge? Den bedruckten Stapel wieder einlegen. Zieht der Drucker den ersten Bogen zuerst ein, passt „back_order: same“. Zieht er den letzten zuerst ein, passt „back_order: reverse“.'
  print_fold: Drucke einseitig. Falte an der gestrichelten Linie, mit dem Druck nach außen. Klebe die Hälften zusammen und lass sie flach trocknen.
  print_separate: Einseitig drucken. Vorder- und Rückseiten auf die beiden Seiten einer Pappe kleben, dabei mit Nadeln an den drei Passmarken ausrichten.
  print_none: Einseitig auf Karton drucken.
  cut_shared: "Mit Messer und Lineal: Schneide von Marke zu Marke, zuerst schräg. Mit der Schere: Schneide erst jeden Block aus."
  cut_spaced: Schneide jedes Kärtchen an der dünnen Linie aus.
  cut_machine: Die Schnittdatei an den drei Passmarken ausrichten.
  cut_from_front: Schneide von vorn. Das Muster reicht mit Absicht über die Schnitte hinaus.
  silhouette_marks: "{count} Passermarken einstellen: Länge {length} mm, Dicke 0,5 mm, Einzug ringsum {inset} mm."
  silhouette_marks_apart: "{count} Passermarken einstellen: Länge {length} mm, Dicke 0,5 mm, Einzug links und rechts {inset} mm, oben und unten {top} mm."
  silhouette_cuts: Die Schnittdatei auf der Seite zentrieren. Ihre Schnitte messen {width} × {height} mm. Diese Kante kommt zuerst in den Plotter.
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
  grade: Stufe {grade}
  tile_count: "{count} Kärtchen"
  any_nine: 9 beliebige
  how_to_play: So geht es
  tangram_rule: "Nimm einen Satz: die zehn Kärtchen mit derselben Rückseite. Lege damit die Figur, mit den Punkten nach oben. Lass keine Lücke und lege nichts übereinander. Punkte, die sich treffen, müssen dieselbe Farbe haben. Wir verstehen die Regel so, dass das auch gilt, wenn sich nur Ecken berühren."
  nine_tiles: Neun Kärtchen
  nine_tiles_rule: Steht da „9 Kärtchen“? Dann bleibt eins übrig, und oft gibt es dafür mehrere Möglichkeiten. Steht da „9 beliebige“? Dann lege irgendein Kärtchen weg. Mit den anderen neun klappt es immer.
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
  expert_promise: Keine Figur hat mehr als vier Lösungen. Findest du eine?
  effort: Aufwand {effort}
  few_solutions: "{count} Lösungen"
  hint_rising: Stufe 1 zeigt, wo die Kärtchen liegen. Bei Stufe 2 liegen schon drei. Ab Stufe 3 schaffst du es allein.
  by_author: von {author}
  week_of: Woche {week} · {count} pro Woche
  see_all: "Alle Lösungen: Seite {page}"
  one_way: So kann es gehen
  any_spare: Jedes Kärtchen kann übrig sein.
  other_spares: Auch andere können übrig sein.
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
  # Kein Name darf eines davon enthalten: Sie sind in irgendeiner Sprache anstößig oder düster.
  nickname_unfit: anal biti bobera dolor dolos domin falo famin fanati felon lelo libi lolo lunati malo mama mamil morir morol moron moros obesa orin sumis urin

  # Wertungsblöcke
  score_sheet: Wertung
  race_sheet: Tangram-Rennen
  solo_sheet: Knobeltagebuch
  tournament_sheet: Turnier
  progress_sheet: Gelöste Aufgaben
  progress_footer: Hake jede gelöste Aufgabe ab. Rot & Schwarz ist ein Spiel von Eulenspiele; diese Ausgabe ist inoffiziell.
  progress_footer_plain: Hake jede gelöste Aufgabe ab.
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
  race_footer_plain: Wer eine Figur zuerst gelegt hat, bekommt einen Pluspunkt.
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
    Mische deine Kärtchen und staple sie verdeckt. Macht aus, wer anfängt.
    Du fängst an? Dann lege dein oberstes Kärtchen offen in die Mitte.
    Ist es ganz rot oder ganz schwarz? Stecke es irgendwo in deinen Stapel und lege das neue oberste. Das bleibt liegen, egal was es zeigt. Ab jetzt darf kein Kärtchen mehr zurück.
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
    Zähle die Punkte, die sich dort treffen: Das gibt 3 bis 6 Pluspunkte.
    Ein Kärtchen schließt bis zu vier Winkel. Rechne sie zusammen! Du musst keinen schließen.
  angles_arcs: Die Bögen bilden dort einen Ring.
  angles_discs: Die Flecken bilden dort einen Kreis.
  angle_caption: "Ein Winkel: {score} Pluspunkte"
  angles_caption: "Drei Winkel: {score} Pluspunkte"
  bridge: Eine Brücke bauen
  bridge_text: |
    Liegt dein Kärtchen nur mit zwei Seiten an, die sich gegenüberliegen? Dann verbindet es zwei Kärtchen, die keine Nachbarn sind.
    Diese Brücke bringt {score} Pluspunkte.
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
    Lege eine Figur mit den zehn Kärtchen eines Satzes. Braucht sie weniger, steht es dabei. Alle Punkte müssen passen.
    Spielt allein oder um die Wette mit derselben Figur. Wer zuerst fertig ist, bekommt einen Pluspunkt.
  rule_cards: Regelkarten
  rule_card_start: Mische deine zehn Kärtchen verdeckt. Macht aus, wer anfängt und das oberste legt. Ist es ganz rot oder ganz schwarz, kommt es zurück, und das neue oberste gilt.
  rule_card_turn: "Es geht im Uhrzeigersinn. Lege dein oberstes Kärtchen mit einer ganzen Seite an. Punkte, die sich treffen, müssen gleich sein. Drehen ja, umklappen nein. Hausregel: Passt es nirgends, ziehe, bis eins passt."

  # Schachtel
  box: Schachtel
  box_number: Schachtel {number}
  box_players: 1 bis 6 Personen ab 6 Jahren
  box_contents: "{count} Kärtchen für ein Legespiel und für Tangram-Aufgaben"
  lid: Deckel
  tray: Unterteil
  cut: schneiden
  fold: falten
  glue: kleben
  well: Einsatz
  box_tagline: Legen, punkten, knobeln
  box_story: Rot trifft Rot, und Schwarz trifft Schwarz. Lege deine Kärtchen geschickt an und sammle Pluspunkte. Oder knoble allein und lege Tiere, Buchstaben und Formen.
  box_case_contents: "{count} Kärtchen, Aufgabenheft, Regeln und Block"
  box_players_up_to: 1 bis {count} Personen ab 6 Jahren
  box_holds: Drucke auf Karton. Für Kärtchen mit {side} mm Seitenlänge, jedes bis {thickness} mm dick.
  box_step_score: Ritze zuerst die Knicke an. Lege das Lineal an zwei gestrichelte Marken und ritze von Ecke zu Ecke, wie im Bild. Ritze auch jede Lasche an.
  box_step_letters: Jeder Buchstabe steht auf einer Lasche und neben einer Kante. Schreibe ihn hinten an die Kante. Dort klebst du später die Lasche an.
  box_step_cut: Schneide knapp innerhalb der durchgezogenen Linie, sodass sie wegfällt. Der Druck reicht mit Absicht darüber hinaus.
  box_step_glue: Falte mit dem Druck nach außen. Klebe jede Lasche innen an die nächste Wand.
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
  models_box: Die übliche Schachtel ist dafür zu flach. Erzeuge sie für {side} mm Seitenlänge und eine Dicke von {thickness} mm.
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
  worksheet_dots: Ergänze die Punkte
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
  worksheet_rule_bridge_text: Liegt das neue Kärtchen nur mit zwei Seiten an, die sich gegenüberliegen? Dann verbindet es zwei Kärtchen, die keine Nachbarn sind. Diese Brücke bringt immer 4 Pluspunkte.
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
  book_pile: Staple die Blätter der Reihe nach. Das erste liegt oben und zeigt das Titelbild.
  book_cut: Halbiere den Stapel von Marke zu Marke. Lege die Hälfte mit dem Titelbild auf die andere. Ein leeres Stück kommt weg.
  book_fold: Falte den Stapel in der Mitte, mit dem Titelbild nach außen. Prüfe die Seitenzahlen.
  book_staple: Hefte zweimal durch den Falz. Ist der Tacker zu kurz, klappe ihn auf und drücke die Klammern in einen Radiergummi, oder nimm Nadel und Faden.

  # start-here.pdf
  start_here: So fängst du an
  pack_game: Das ganze Spiel
  pack_present: Ein Geschenk
  pack_class: Für eine Klasse
  pack_club: Für ein Turnier
  start_have: Das brauchst du
  start_card_sheets: "{count} Blatt Karton in {paper}, 200 bis 300 g/m²"
  start_card_sheet: Ein Blatt Karton in {paper}, 200 bis 300 g/m²
  start_paper_sheets: "{count} Blatt normales Papier in {paper}"
  start_paper_sheet: Ein Blatt normales Papier in {paper}
  start_time: Etwa {minutes} Minuten zum Basteln
  start_minutes: etwa {minutes} Min.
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
  start_print: Drucke selbst, oder gib dieses Blatt im Copyshop ab
  start_any: Drucke jede Datei auf {paper} in Originalgröße (100 %), nicht mit „an Seite anpassen“.
  start_blank_pages: Manche Seiten sind mit Absicht leer. Lass sie nicht aus.
  start_ruler: Miss ein gedrucktes Lineal nach, bevor du schneidest.
  start_by_hand: "Drucke die Rückseiten gleich nach ihren Vorderseiten: Wende den Stapel und lege ihn mit derselben kurzen Kante voran wieder ein. Probiere das mit zwei Blatt Papier. Sind ihre Rückseiten vertauscht, erzeuge die Dateien neu, mit den Rückseiten in umgekehrter Reihenfolge."
  start_file: Datei und Inhalt
  start_page: "{title}: Seite {page}"
  start_pages: "{title}: Seiten {pages}"
  start_stock: Material
  start_sides: Druck
  start_copies: Kopien
  start_sheets: Blätter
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
  step_first_puzzles: Schneide die ersten Aufgaben zwischen ihren Rahmen auseinander. Die Kinder legen ihre Kärtchen direkt auf das Bild.
  step_mats: Lass diese Blätter ganz. Sie sind Vorlagen, die Kärtchen kommen direkt auf das Bild.
  step_pad: Schneide jede Seite mit Wertungsblättern an den kurzen Marken in {count} Teile. Staple sie und hefte sie oben.
  step_two_sided_sheets: Schneide jede Seite mit Wertungsblättern an den kurzen Marken in {count} Teile. Jedes reicht für zwei Spiele, vorn und hinten.
  step_tournament: Schneide die Laufzettel als einen Stapel und lege die Teile in Leserichtung aufeinander, links oben zuoberst. Ebenso die Wertungsbögen. Schneide die Tischkarten aus und falte sie.
  step_rule_cards: "Schneide die Regelkarten auseinander: eine für jeden Tisch."
  start_then: Und dann
  start_then_game: Lege die Lösungen beiseite. Beginne mit den ersten Aufgaben, oder lege das erste Spiel aus der Spielregel nach.
  start_then_present: Falte die losen Blätter zweimal. In der Schachtel liegen sie mit Heft und Block auf den Kärtchen.
  start_rejoin: Manche Teile enden in einer anderen Datei. Lege ihre Blätter danach zusammen.
  start_then_class: Lies jede Woche ihre Seite in der Datei für die Lehrkraft und teile ihr Blatt aus. Alles geht auch in Schwarz-Weiß.
  start_then_later_term: Die Kinder behalten ihre Kärtchen aus dem ersten Kurs. Lies jede Woche ihre Seite in der Datei für die Lehrkraft und teile ihr Blatt aus.
  start_then_club: "Hänge Sitzplan und Rangliste auf und verteile die Laufzettel. Jeder Tisch braucht einen Satz pro Person, mit verschiedenen Rückseiten: Sein Wertungsbogen schlägt sie vor."

  # Eine Klasse
  week: Woche {week}
  teacher: Für die Lehrkraft
  teacher_aim: Ziel
  teacher_labelled: "{label}: {text}"
  teacher_lesson: Vorschlag für 45 Minuten
  teacher_new_rules: Heute neu
  teacher_rules: Die Regeln für die Aufgaben
  lesson_tiles: Die Kärtchen kennenlernen
  lesson_tiles_aim: Die Kinder unterscheiden die zehn Kärtchen und erkennen ein gedrehtes Kärtchen wieder.
  lesson_tiles_steps: |
    10 Min. Sätze austeilen. Die Kärtchen nach der Zahl der roten Punkte in Reihen legen lassen. In den fünf Reihen liegen 1, 2, 4, 2 und 1 Kärtchen.
    10 Min. Zwei Kärtchen nebeneinander zeigen: Punkte, die sich treffen, müssen gleich sein. Zu zweit auf den Karten mit den ersten Aufgaben ausprobieren.
    20 Min. Das Blatt. Jedes Bild auf dem Tisch legen und abhaken. Die erste Aufgabe der Rückseite gemeinsam mit der Regel unten lösen: fertige Kärtchen abhaken und schauen, welche übrig sind.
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
    10 Min. Kärtchen ohne Lücke rund um eine Ecke legen lassen. Wie wenige reichen, wie viele gehen? 3 bis 6, und so viele Pluspunkte gibt es.
    10 Min. Das erste Spiel aus der Spielregel gemeinsam legen. Dann die Brücke zeigen: Zwei gegenüberliegende Seiten liegen an, das bringt 4.
    20 Min. Das Blatt. Hat ein Kärtchen einen Stern, ist es neu. Jede seiner vier Ecken ansehen und die geschlossenen einkreisen.
    5 Min. Ergebnisse vergleichen. In der Liste abhaken.
  lesson_reasoning: Wissen statt raten
  lesson_reasoning_aim: Die Kinder schließen aus, was nicht sein kann, und begründen die Farbe eines Punktes.
  lesson_reasoning_steps: |
    5 Min. „Schon benutzt“ wiederholen: Bei einem Kärtchen mit einem leeren Kästchen beide Farben probieren. Ist eins der beiden schon abgehakt?
    15 Min. Vier Kärtchen offen hinlegen und auf jedem einen Punkt abdecken. Eins der vier an die Tafel malen. Wo kann es liegen? Bleibt nur ein Platz, gehört es dorthin.
    20 Min. Das Blatt, vorn und hinten. Zu jedem Kästchen sagen: „Es muss rot sein, weil …“
    5 Min. Ein Kind erklärt der Klasse eine Aufgabe. In der Liste abhaken.
  lesson_best_place: Den besten Platz finden
  lesson_best_place_aim: Die Kinder finden mehrere erlaubte Züge, werten sie und wählen den besten.
  lesson_best_place_steps: |
    10 Min. Fünf Kärtchen legen und ein sechstes zeigen. Alle Plätze sammeln, an die es passt: drehen ja, spiegeln nein. Was bringt jeder Platz?
    20 Min. Das Blatt. Eine Aufgabe auf dem Gitter erst zu zweit auf dem Tisch nachlegen, dann den besten Zug einzeichnen.
    10 Min. Zu zweit abwechselnd ein beliebiges eigenes Kärtchen anlegen und die Pluspunkte laut nennen.
    5 Min. Kärtchen nach Rückseiten zurücksortieren. In der Liste abhaken.
  lesson_game: Ein ganzes Spiel
  lesson_game_aim: Die Kinder spielen nach den Regeln, rechnen ihre Pluspunkte zusammen und denken einen Zug voraus.
  lesson_game_steps: |
    5 Min. Aus der Spielregel in dieser Datei „So geht es los“, „Du bist dran“ und die Hausregel vorlesen. Erinnern: Ein Winkel zählt seine Punkte, eine Brücke 4.
    20 Min. Zu dritt oder viert ein Spiel, alle mit dem eigenen Satz. Jedes Kind notiert seine Pluspunkte und rechnet sie zusammen.
    15 Min. Kärtchen nach Rückseiten zurücksortieren. Dann das Blatt; der Rest kann mit nach Hause.
    5 Min. Gemeinsam die Liste ansehen. Welches Bild war am schwersten?
  lesson_hidden: Das versteckte Kärtchen
  lesson_hidden_aim: Die Kinder schließen aus den sichtbaren Kärtchen, welches fehlt.
  lesson_hidden_steps: |
    5 Min. Alle legen ihren Satz nach der Zahl der roten Punkte in Reihen: 1, 2, 4, 2 und 1 Kärtchen.
    15 Min. Zu zweit: Ein Kind versteckt ein Kärtchen und mischt den Rest. Das andere legt die Reihen neu, findet die Lücke und malt das versteckte. Dann tauschen.
    20 Min. Das Blatt. Bei einer Punkte-Aufgabe zuerst jedes fertige Kärtchen abhaken. Die ohne Haken sind die versteckten.
    5 Min. Fragen: Woher wusstest du, welches fehlt? In der Liste abhaken.
  lesson_sorting: Rate meine Regel
  lesson_sorting_aim: Die Kinder sortieren Kärtchen nach einem Merkmal und unterscheiden spitze und stumpfe Ecken.
  lesson_sorting_steps: |
    5 Min. Alle ertasten die Ecken eines Kärtchens: Zwei sind spitz, zwei sind stumpf.
    15 Min. Einen Satz nach einer geheimen Regel in zwei Haufen teilen, etwa „beide spitzen Ecken sind rot“. Die Klasse rät. Dann stellen sich die Kinder zu zweit Regeln.
    20 Min. Das Blatt. Vor dem Legen auf die Spitzen des Bildes zeigen: In jede gehört eine spitze Ecke.
    5 Min. Die besten Regeln sammeln. In der Liste abhaken.
  lesson_mirror: Im Spiegel
  lesson_mirror_aim: Die Kinder unterscheiden ein Spiegelbild von einer gedrehten Kopie.
  lesson_mirror_steps: |
    10 Min. Die zwei Kärtchen suchen, auf denen genau zwei rote Punkte nebeneinanderliegen. Lässt sich eins ins andere drehen? Nein, sie sind Spiegelbilder.
    10 Min. Zu zweit ein Lineal auf den Tisch legen. Ein Kind legt drei Kärtchen auf seine Seite, das andere das Spiegelbild, auch mit den Punkten.
    20 Min. Das Blatt. Vor dem Legen entscheiden, ob der Umriss eine Spiegelachse hat. Viele haben keine.
    5 Min. Fragen: Warum ist es wichtig, dass kein Kärtchen umgeklappt wird? In der Liste abhaken.
  lesson_bridges: Brücken bauen
  lesson_bridges_aim: Die Kinder erkennen eine Brücke und unterscheiden sie von einem geschlossenen Winkel.
  lesson_bridges_steps: |
    10 Min. Die Brücke aus der Spielregel gemeinsam legen. Das neue Kärtchen wegnehmen: Die beiden, die es verbunden hat, sind keine Nachbarn.
    10 Min. Zu zweit so legen, dass Platz für eine Brücke bleibt, und das letzte Kärtchen behalten. Ein anderes Paar findet seinen Platz und nennt die Pluspunkte.
    20 Min. Das Blatt. Hat ein Kärtchen einen Stern, zuerst die Seiten nachspuren, mit denen es anliegt: Ist es eine Brücke oder nicht?
    5 Min. Fragen: Wann bringt ein Winkel mehr als eine Brücke? In der Liste abhaken.
  lesson_inventing: Eine Aufgabe erfinden
  lesson_inventing_aim: Die Kinder erfinden eine eigene Figur und prüfen, ob sie lösbar ist.
  lesson_inventing_steps: |
    15 Min. Das Blatt. Wer ein Bild gelegt hat, versetzt ein Kärtchen und sucht in der Form ein neues Bild.
    15 Min. Alle legen auf leerem Papier eine Figur mit passenden Punkten, umranden sie und geben ihr einen Namen. Die Zahl der Kärtchen dazuschreiben.
    10 Min. Die Aufgaben tauschen und lösen. Kommt dieselbe Lösung heraus?
    5 Min. Die Aufgaben aufhängen. Der Rest des Blatts kann mit nach Hause. In der Liste abhaken.
  lesson_describing: Sag, wohin es kommt
  lesson_describing_aim: Die Kinder beschreiben ein Kärtchen und seine Lage nur mit Worten.
  lesson_describing_steps: |
    5 Min. Wörter an der Tafel sammeln: spitze Ecke, stumpfe Ecke, Seite, links, rechts, oben und unten.
    15 Min. Zu zweit ein Buch als Sichtschutz aufstellen. Ein Kind legt drei Kärtchen und beschreibt sie, das andere baut nach. Dann vergleichen und tauschen.
    20 Min. Das Blatt. Wer nicht weiterkommt, darf sich helfen lassen: mit Worten, ohne Zeigen.
    5 Min. Fragen: Welche Wörter haben am meisten geholfen? In der Liste abhaken.
  lesson_race: Das Tangram-Rennen
  lesson_race_aim: Die Kinder vergleichen Wege, eine Figur zu beginnen, und prüfen gegenseitig ihre Lösungen.
  lesson_race_steps: |
    5 Min. Tipps sammeln: an einem schmalen Ende beginnen und früh einen Platz für die einfarbigen Kärtchen suchen.
    20 Min. Zu viert jedes Bild des Blatts um die Wette legen. Wer zuerst fertig ist, bekommt einen Pluspunkt, sobald die anderen alle Punkte geprüft haben.
    15 Min. Die Rückseite des Blatts, alle im eigenen Tempo.
    5 Min. Die Schnellsten zeigen, wo sie begonnen haben. In der Liste abhaken.
  lesson_festival: Ein Klassenturnier
  lesson_festival_aim: Die Kinder leiten ein Spiel selbst, führen die Wertung und klären Zweifel mit der Regel.
  lesson_festival_steps: |
    5 Min. Dreiertische bilden. Jeder Tisch bestimmt, wer die Pluspunkte aufschreibt.
    20 Min. Zwei kurze Spiele mit je fünf Zügen. Wer das erste gewinnt, rückt einen Tisch weiter.
    15 Min. Kärtchen nach Rückseiten zurücksortieren. Dann das Blatt; der Rest kann mit nach Hause.
    5 Min. Den besten Zug des Tages für alle nachlegen. In der Liste abhaken.
  lesson_counting: Warum zehn Kärtchen?
  lesson_counting_aim: Die Kinder zählen alle Färbungen geordnet auf und erkennen, welche dasselbe Kärtchen sind.
  lesson_counting_steps: |
    10 Min. Vier Ecken, zwei Farben: zu zweit alle 16 Färbungen aufschreiben. Welche gehen durch eine halbe Drehung ineinander über? Sechs Paare, also bleiben zehn Kärtchen. Zur Probe die Sätze austeilen.
    10 Min. Auf einer Karte der ersten Aufgaben zeigen: Punkte, die sich treffen, müssen gleich sein. Dann die erste Punkte-Aufgabe gemeinsam lösen, mit dem Kasten unten.
    20 Min. Das Blatt. Jedes Bild auf dem Tisch legen und abhaken. Hinten jeden Punkt begründen.
    5 Min. Alle zählen zehn Kärtchen in ihren Umschlag. In der Liste abhaken.
  lesson_proof: Nur ein Platz bleibt
  lesson_proof_aim: Die Kinder schließen Plätze der Reihe nach aus und begründen die Farbe eines Punktes schriftlich.
  lesson_proof_steps: |
    5 Min. „Schon benutzt“ wiederholen. Fragen: Was tun, wenn kein Kärtchen nur ein leeres Kästchen hat?
    15 Min. Fünf Kärtchen offen hinlegen und auf jedem zwei Punkte abdecken. Eins der fünf an die Tafel malen. Mögliche Plätze sammeln und mit Begründung streichen.
    20 Min. Das Blatt. Bei einer Punkte-Aufgabe die Kästchen in der Reihenfolge des Ausfüllens nummerieren und jeweils die Regel nennen.
    5 Min. Zwei Reihenfolgen vergleichen: Die Wege sind verschieden, die Lösung nicht. In der Liste abhaken.
  lesson_pairs: Zwei Plätze für zwei Kärtchen
  lesson_pairs_aim: Die Kinder ziehen aus zwei offenen Fragen einen sicheren Schluss.
  lesson_pairs_steps: |
    10 Min. Das ganz schwarze Kärtchen und eins mit nur einem roten Punkt hinlegen. Diesen Punkt und dieselbe Ecke des anderen abdecken. Welches ist welches? Das weiß niemand, aber beide sind hier verbraucht.
    10 Min. Ein drittes mit einem abgedeckten Punkt dazulegen, das mit Schwarz eins der beiden wäre. Also ist sein Punkt rot. Zu zweit solche Rätsel bauen.
    20 Min. Das Blatt. Bei einer Punkte-Aufgabe erst die leichteren Regeln probieren, dann nach einem Paar suchen.
    5 Min. Ein Kind erklärt die Regel in eigenen Worten. In der Liste abhaken.
  lesson_degrees: Einmal um die Ecke
  lesson_degrees_aim: Die Kinder bestimmen die Winkel der Raute und erklären damit, was ein geschlossener Winkel bringen kann.
  lesson_degrees_steps: |
    10 Min. Sechs spitze Ecken ergeben eine volle Drehung, drei stumpfe auch: Sie haben 60° und 120°. Alle Mischungen finden. Sie haben 3, 4, 5 oder 6 Punkte, und so viele Pluspunkte gibt es.
    10 Min. Das erste Spiel aus der Spielregel legen und gemeinsam werten. Dann die Brücke zeigen: Zwei gegenüberliegende Seiten liegen an, das bringt 4.
    20 Min. Das Blatt. Hat ein Kärtchen einen Stern, ist es neu. An jeder seiner Ecken prüfen: Ergibt sich eine volle Drehung?
    5 Min. Fragen: Warum bringt kein geschlossener Winkel 2 oder 7? In der Liste abhaken.
  lesson_strategy: Der beste Zug
  lesson_strategy_aim: Die Kinder suchen Züge in fester Reihenfolge und können so sicher sein, den besten zu haben.
  lesson_strategy_steps: |
    10 Min. Sechs Kärtchen legen und ein siebtes zeigen. Einmal den Rand entlanggehen und jeden passenden Platz mit seinen Pluspunkten notieren. Drehen ja, spiegeln nein.
    20 Min. Das Blatt. Bei einer Aufgabe auf dem Gitter erst die Lücken markieren, die ein Kärtchen schließen kann, dann auf die Farben achten.
    10 Min. Zu zweit abwechselnd ein beliebiges eigenes Kärtchen anlegen. Nach jedem Zug darf das andere Kind einen besseren zeigen.
    5 Min. Fragen: Kann der beste Zug dem nächsten Kind einen noch besseren schenken? In der Liste abhaken.
  lesson_match: Ein Spiel mit Plan
  lesson_match_aim: Die Kinder spielen ein ganzes Spiel und wägen eigene gegen verschenkte Pluspunkte ab.
  lesson_match_steps: |
    5 Min. Aus der Spielregel in dieser Datei „So geht es los“, „Du bist dran“ und die Hausregel vorlesen. Dann fragen: Welche Lücken sollte man dem nächsten Kind nie lassen?
    20 Min. Zu dritt ein Spiel, alle mit dem eigenen Satz. Die Pluspunkte jedes Zugs notieren.
    15 Min. Kärtchen nach Rückseiten zurücksortieren. Dann das Blatt; der Rest kann mit nach Hause.
    5 Min. Jede Gruppe berechnet ihren Durchschnitt pro Zug. Welcher Plan ging auf? In der Liste abhaken.
  lesson_swapping: Rot und Schwarz tauschen
  lesson_swapping_aim: Die Kinder entdecken eine Symmetrie des Satzes und machen damit aus einer Lösung eine zweite.
  lesson_swapping_steps: |
    10 Min. Zu jedem Kärtchen das suchen, bei dem Rot und Schwarz vertauscht sind. Acht bilden vier Paare. Die anderen zwei sind nach einer halben Drehung ihr eigener Partner.
    10 Min. Ein Kind löst das erste Bild des Blatts. Ein anderes legt es nach und nimmt für jedes Kärtchen dessen Partner. Warum müssen die Punkte wieder passen?
    20 Min. Der Rest des Blatts, vorn und hinten.
    5 Min. Fragen: Kann eine Figur aus zehn Kärtchen genau eine Lösung haben? Nein, sie kommen paarweise. In der Liste abhaken.
  lesson_covers: Unmögliche Figuren
  lesson_covers_aim: Die Kinder zeigen durch Abzählen, dass sich manche Formen gar nicht auslegen lassen.
  lesson_covers_steps: |
    10 Min. Ein großes Dreieck aus vier kleinen zeichnen. Lässt es sich mit zwei Kärtchen auslegen? Probieren lassen.
    10 Min. Die kleinen Dreiecke färben, die nach oben zeigen. Ein Kärtchen deckt immer ein gefärbtes und ein weißes, hier sind es aber drei und eins. Zu zweit eine weitere unmögliche Form zeichnen.
    20 Min. Das Blatt. Ein Bild mit Bleistift in Dreiecke zerlegen und nachzählen: Es zeigen gleich viele nach oben wie nach unten.
    5 Min. Fragen: Was unterscheidet „Ich finde keinen Weg“ von „Es gibt keinen“? In der Liste abhaken.
  lesson_setting: Eine Punkte-Aufgabe stellen
  lesson_setting_aim: Die Kinder stellen eine Aufgabe und prüfen, ob sie genau eine Lösung hat.
  lesson_setting_steps: |
    20 Min. Das Blatt. Notieren, welches Kästchen einer Punkte-Aufgabe sich zuerst füllen ließ.
    10 Min. Alle legen fünf passende Kärtchen, zeichnen sie ab und lassen die Punkte um zwei Ecken weg. Darunter die fünf Kärtchen malen.
    10 Min. Die Aufgaben tauschen und lösen. Gibt es zwei Lösungen, kommt ein Punkt wieder hinein.
    5 Min. Fragen: Was macht eine Aufgabe schwer? In der Liste abhaken.
  lesson_chance: Passt mein Kärtchen?
  lesson_chance_aim: Die Kinder zählen die Kärtchen, die in eine Lücke passen, und geben die Chance dafür an.
  lesson_chance_steps: |
    10 Min. Eine Lücke legen, die ein Kärtchen schließen würde. Wie viele der zehn passen hinein? Das als Chance aufschreiben, etwa 3 von 10.
    10 Min. Zu zweit zwanzigmal mischen, ein Kärtchen ziehen und zurücklegen. Die Ergebnisse der Klasse addieren und vergleichen.
    20 Min. Das Blatt, vorn und hinten.
    5 Min. Fragen: Wie ändert sich die Chance, wenn der halbe Stapel gelegt ist? In der Liste abhaken.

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
