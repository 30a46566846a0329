language_name: Deutsch
studio.language: Sprache des Studios
gone: Das Studio ist beendet. Starte es im Terminal neu.
too_large: Die Datei ist größer als die Grenze von {limit} MB.
studio: Studio
make: Etwas Neues anfangen
start.game: Spiel
start.game.about: Kärtchen, Regeln, Aufgaben und Schachtel
start.book: Aufgabenheft
start.book.about: Figuren zum Legen
start.worksheets: Arbeitsblätter
start.worksheets.about: Aufgaben für den Stift
start.scores: Wertungsblock
start.scores.about: Zum Mitschreiben
start.more: Mehr
start.present: Geschenk
start.present.about: Mit Namen, Heft und Schachtel
start.class: Schulklasse
start.class.about: Jede Woche ein Blatt pro Kind
start.club: Spieleabend
start.club.about: Ein Turnier mit allen Kärtchen
start.machines: Für Maschinen
settings: Einstellungen
settings.common: Ganz nach deinem Wunsch
settings.more: Weitere Einstellungen
other: Etwas anderes …
other.label: '{label}: eigene Angabe'
one_a_line: Ein Eintrag pro Zeile
unit.degrees: Grad
remove: '{name} entfernen'
file.pick: Datei wählen
file.drop: oder hierher ziehen
way.count: Anzahl
way.names: Namen
names.paste: Namen tippen oder eine ganze Liste einfügen
player: Name {number}
player.of: Person {number}
player.add: Person hinzufügen
player.back: Rückseite
player.colour: Eigene Farbe
player.usual: Übliche Farbe
player.picture: Bild wählen
fault: Stimmt noch nicht
labelled: "{label}: {text}"
note: Hinweis
entry: Eintrag {number}
stalled: 'Die Vorschau wartet, bis das hier stimmt:'
preview: Vorschau
document: Dokument
page: Seite
page.alt: '{title}, Seite {number}'
page.previous: Vorige Seite
page.next: Nächste Seite
pages: '{count} Seiten'
pages.one: 1 Seite
pages.all: Die Seiten
zoom.in: Vergrößern
zoom.out: Verkleinern
no_pages: Hier gibt es keine Seiten zu sehen. Mit „Alles herunterladen“ bekommst du die Dateien.
working: In Arbeit …
cancel: Abbrechen
cancelled: Abgebrochen. Die Vorschau ist nicht aktuell.
resume: Noch einmal
true_size: in Originalgröße (100 %)
download.pdf: PDF holen
download.one: "PDF holen: {file}"
download.all: Alles herunterladen
download.done: '{file} liegt in deinen Downloads'
download.print: "So druckst du: {advice}"
download.zip: Ein Zip mit {count} Dateien liegt in deinen Downloads
download.failed: Es wurde nichts heruntergeladen
download.guide: "Öffne darin zuerst „start-here.pdf“: Dort steht, was du wie druckst."
notice.close: Meldung schließen
save: Speichern
unsaved: Nicht gespeichert
saved.files: 'Gespeichert: {files}'
saved.in: Im Ordner {folder}
saved.faulty: Gespeichert, aber noch nicht druckbar
saved.all: Alles ist gespeichert
saved.not: Nichts wurde gespeichert

ws_close: Schließen
ws_done: Fertig
ws_loading: Die Bilder kommen gleich …
ws_back: Rückseite

ws_choose: Figuren wählen
ws_choose_first: Erste Aufgaben wählen
ws_chosen: "{count} Figuren gewählt"
ws_one_chosen: 1 Figur gewählt
ws_none_chosen: Wählst du keine, bekommst du die üblichen.
ws_held_back: "Wegen deiner Wahl von Stufe, Art oder Kärtchen nicht dabei: {count}"
ws_unfilter: Alle drucken
ws_any: Alle
ws_collection: Sammlung
ws_collection_all: Neun oder zehn Kärtchen
ws_collection_booklet: Das Heft
ws_collection_starter: Erste Aufgaben
ws_collection_big: Große Bilder
ws_collection_alphabet: Buchstaben und Ziffern
ws_collection_expert: Für Profis
ws_kind: Art
ws_kind_animal: Tiere
ws_kind_object: Dinge
ws_kind_shape: Formen
ws_kind_letter: Buchstaben
ws_level: Stufe
ws_only_chosen: Nur gewählte
ws_take_shown: Diese wählen
ws_drop_shown: Diese abwählen
ws_nothing: Dazu passt keine Figur.
ws_own: Deine eigene
ws_tiles: "{count} Kärtchen"

ws_draw: Selbst zeichnen
ws_board: Zeichenfläche
ws_cell_up: Reihe {row}, Dreieck {column}, Spitze oben
ws_cell_down: Reihe {row}, Dreieck {column}, Spitze unten
ws_undo: Rückgängig
ws_redo: Wiederholen
ws_clear: Leeren
ws_empty: Male eine Figur
ws_empty_help: Zwei Dreiecke sind ein Kärtchen. Für zwanzig brauchst du einen ganzen Satz.
ws_triangles: "{count} Dreiecke"
ws_one_triangle: 1 Dreieck
ws_solved: Lösbar
ws_unsolved: Noch nicht
ws_bare: Rote Dreiecke bleiben frei. Radiere sie weg oder male ein Nachbardreieck an.
ws_solutions: "Lösungen: {count}"
ws_sets: Du brauchst {count} Sätze.
ws_any_nine: Es geht, egal welches Kärtchen übrig bleibt.
ws_solution: Eine Lösung
ws_figure_name: Name der Figur
ws_add_figure: Ins Heft damit

ws_sheet: Wertungsblatt
ws_design: Eigenes Blatt gestalten
ws_sheet_preview: Das Blatt, wie es gedruckt wird
ws_row_count: Wie viele
ws_earlier: Nach vorn
ws_later: Nach hinten
ws_remove: Entfernen
ws_restart: Von vorn
ws_use_sheet: Blatt verwenden
ws_replace_figure: Änderungen übernehmen
ws_replace_sheet: Mein Blatt ersetzen
ws_code: Aus einem Code
ws_share: "Ihr Code zum Weitergeben: {code}"
ws_too_large: Diese Figur ist größer als das Brett.
ws_new_sheet: Als neues Blatt behalten
ws_repair: Lösbare Formen zeigen
ws_repair_by: "Dreiecke: {added} dazu, {removed} weg"
ws_no_repair: Keine kleine Änderung macht sie lösbar.
ws_order: Reihenfolge
ws_order_help: Zieh eine Figur an ihren Platz oder nimm die Pfeile. Das Heft hält sich an diese Reihenfolge.
ws_tool: Werkzeug
ws_tool_triangles: Dreiecke
ws_tool_eye: Augen
ws_tool_line: Linien
ws_help_triangles: "Tippe oder ziehe zum Malen; beginne auf einem bemalten Dreieck zum Radieren. Tastatur: Pfeile bewegen, Leertaste malt oder radiert, Umschalt + Pfeil malt unterwegs, Strg + Z macht rückgängig."
ws_help_eye: "Tippe, um ein Auge zu setzen, und noch einmal, um es wegzunehmen. Tastatur: Pfeile bewegen, Leertaste setzt oder nimmt weg."
ws_help_line: "Ziehe eine Linie oder einen Bogen, und tippe darauf, um sie wegzunehmen. Tastatur: Pfeile bewegen, Leertaste beginnt und beendet eine Linie, zweimal Leertaste nimmt sie weg."
ws_challenge: Die Figur im Heft
ws_among: "Stufe: {level}"
ws_link: Ein Link zu ihrer Form, mit Tipps und Lösung
ws_usual: Zurück zu den üblichen Figuren
ws_copy: Kopieren
ws_copied: Kopiert
ws_keep_figure: Behalten
ws_kept_figure: Die Figur liegt jetzt unter „Meine Sachen“
ws_figure_colour: Farbe
ws_colour_tomato: Rot
ws_colour_darkorange: Orange
ws_colour_gold: Gelb
ws_colour_yellowgreen: Hellgrün
ws_colour_forestgreen: Dunkelgrün
ws_colour_lightseagreen: Türkis
ws_colour_dodgerblue: Blau
ws_colour_lightskyblue: Hellblau
ws_colour_mediumpurple: Lila
ws_colour_hotpink: Rosa
ws_colour_peru: Braun
ws_colour_slategrey: Grau
ws_colour_level: Die ihrer Stufe
ws_no_code: Nur eine Figur aus bis zu zehn Kärtchen hat einen Code und einen Link. Um diese zu teilen, verschicke ihre Datei aus „Meine Sachen“.

section.general: Allgemein
section.tiles: Kärtchen
section.starter: Erste Aufgaben
section.tangram: Tangram-Aufgaben
section.worksheets: Arbeitsblätter
section.scores: Wertungsblock
section.tournament: Turnier
section.book: Aufgabenheft
section.box: Schachtel
section.models: 3D-Drucker
section.tiles.back_offset: Rückseiten ausrichten
section.rules: Spielregel
section.pack: Klasse
section.shared: Drucker, Aussehen und Sprache

part.tiles: Kärtchen
part.starter: Erste Aufgaben
part.tangram: Tangram-Aufgaben
part.worksheets: Arbeitsblätter
part.scores: Wertungsblock
part.standings: Rangliste
part.tournament: Turnier
part.book: Aufgabenheft
part.box: Schachtel
part.rules: Spielregel
part.triangles: Blatt für eigene Figuren
part.models: Kärtchen für den 3D-Drucker
part.calibrate: Testblatt für den Drucker
start.all: Das Spiel, Datei für Datei
start.laser: Laser
start.silhouette: Silhouette
start.cricut: Cricut
start.models: 3D-Drucker
start.standings: Saison
start.standings.about: Abende zusammengezählt

label.language: Sprache der Seiten
label.paper: Papier
label.margin: Rand
label.back_order: Reihenfolge der Rückseiten
label.theme: Aussehen
label.palette: Farben
label.font: Schrift
label.bold_font: Schrift für Überschriften
label.fallback_fonts: Ersatzschriften
label.title: Dein Titel
label.dedication: Widmung
label.picture: Titelbild
label.players: Wer spielt mit?
label.players.name: Name
label.players.colour: Farbe
label.players.pattern: Muster
label.players.picture: Bild
label.tiles.side: Größe der Kärtchen
label.tiles.layout: Anordnung
label.tiles.corner_radius: Runde Ecken
label.tiles.sets: Anzahl der Sätze
label.tiles.backs: Druck der Rückseiten
label.tiles.back_offset.x: Rückseiten nach rechts
label.tiles.back_offset.y: Rückseiten nach unten
label.tiles.back_offset.angle: Rückseiten drehen
label.tiles.orientation: Hoch oder quer
label.tiles.cut: Dateien zum Schneiden
label.tiles.cutter: Schneidemaschine
label.tiles.names: Namen auf den Rückseiten
label.tiles.kerf: Schnittbreite des Lasers
label.tiles.sheet: Platte im Laser
label.tiles.owners: Ein Satz mit Namen für alle
label.starter.figures: Figuren
label.starter.step: Hilfen
label.tangram.figures: Figuren
label.tangram.grade: Stufen
label.tangram.kind: Arten von Figuren
label.tangram.generate: Neue Figuren
label.tangram.seed: Mischzahl
label.tangram.week: Woche
label.tangram.tiles: Kärtchen pro Figur
label.tangram.word: Wort zum Legen
label.tangram.title: Titel
label.tangram.cover: Titelseite
label.tangram.order: Reihenfolge
label.tangram.per_page: Aufgaben pro Seite
label.tangram.hints: Hilfen
label.tangram.name_line: Zeile für den Namen
label.tangram.mats: Legevorlagen
label.tangram.steps: Tipps Schritt für Schritt
label.tangram.solutions: Lösungen
label.tangram.count: Bilder pro Woche
label.worksheets.kind: Arten von Aufgaben
label.worksheets.count: Anzahl der Aufgaben
label.worksheets.seed: Mischzahl
label.worksheets.grade: Stufen
label.worksheets.week: Woche
label.worksheets.title: Titel
label.worksheets.tasks: Aufgaben noch einmal drucken
label.worksheets.tiles: Kärtchen pro Punkte-Aufgabe
label.worksheets.mixed: Alle Arten auf einer Seite
label.worksheets.instructions: Anleitung
label.scores.template: Art des Blatts
label.scores.size: Größe des Blatts
label.scores.copies: Anzahl der Blätter
label.scores.numbered: Blätter nummerieren
label.scores.binding: Platz zum Heften
label.scores.binding_edge: Geheftete Kante
label.scores.entrants: Wer nimmt teil?
label.scores.column: Spalte mit den Namen
label.scores.sheet: Tabellenblatt mit den Namen
label.scores.rows: Zeilen
label.scores.plain: Für jedes Spiel
label.scores.each: Ein Blatt pro Person
label.scores.title: Titel
label.scores.logo: Logo
label.scores.weeks: Wochen in der Liste
label.scores.absent: Diesmal nicht dabei
label.tournament.rounds: Runden
label.tournament.table_size: Personen pro Tisch
label.tournament.seed: Mischzahl
label.tournament.results: Bisherige Punkte
label.tournament.certificates: Urkunden
label.book.size: Größe des Hefts
label.book.duplex: Druck des Hefts
label.book.first_puzzles: Mit ersten Aufgaben beginnen
label.box.style: Art der Schachtel
label.box.thickness: Dicke eines Kärtchens
label.box.cut: Dateien zum Schneiden
label.models.bed: Größe des Druckbetts
label.models.thickness: Dicke eines 3D-Kärtchens
label.models.slicer: Datei für
label.rules.cards: Kurze Regelkarten
label.pack.weeks: Wochen
label.pack.age: Alter
label.picture_crop: Ausschnitt auf dem Deckel
label.scores.list_rows: Zeilen mit Namen
label.scores.colour: Farbe
label.scores.cover: Deckblatt und Rückwand
label.scores.sides: Bedruckte Seiten
label.tiles.only: Nur diese Sätze
label.pack.first_week: Beginnen mit Woche
label.type_size: Großdruck

about.language: In dieser Sprache wird gedruckt.
about.font: Eine eigene Schriftdatei für alle Texte.
about.bold_font: Eine eigene Schriftdatei nur für die Überschriften.
about.fallback_fonts: Für Buchstaben, die deiner Schrift fehlen. Danach helfen die Schriften auf deinem Computer aus.
about.players: Wie viele mitspielen, oder wie sie heißen.
about.players.colour: Die Farbe dieser Rückseite.
about.players.pattern: Das Muster dieser Rückseite.
about.tiles.back_offset.angle: Dreht die Rückseiten im Uhrzeigersinn um die Seitenmitte, bevor sie verschoben werden.
about.tiles.back_offset.x: Nach rechts, auf der Rückseite gesehen. Lies es am Testblatt ab, das „Mein Drucker und meine Sprache“ zeigt.
about.tiles.sheet: Die Maße des Holzes, etwa 600x300mm. Ohne Angabe gilt das Papierformat.
about.tiles.orientation: Wie die Bögen liegen. „Automatisch“ wählt, was weniger Bögen braucht.
about.starter.figures: Kleine Figuren aus wenigen Kärtchen.
about.starter.step: Wie viel sie zeigen. „Ansteigend“ geht alle vier durch.
about.tangram.figures: Einzelne Figuren oder ganze Sammlungen.
about.tangram.seed: Dieselbe Zahl ergibt dieselben Figuren.
about.tangram.tiles: Nimmt nur Figuren aus so vielen Kärtchen.
about.tangram.mats: Druckt jeden Umriss zusätzlich in echter Größe.
about.tangram.steps: Druckt zu jeder Figur drei Tipps, die immer mehr verraten.
about.tangram.solutions: Welche gedruckt werden. „Eine für jeden Fall“ zeigt zehn, wenn du ein beliebiges Kärtchen weglassen darfst.
about.tangram.hints: Wie viel eine Aufgabe zeigt. Ohne eigene Wahl zeigt das Heft immer weniger.
about.tangram.per_page: Mit weniger Aufgaben pro Seite werden die Bilder größer.
about.tangram.title: Für die Titelseite und oben auf jeder Seite. Ohne Angabe steht „Dein Titel“ auf der Titelseite.
about.worksheets.seed: Dieselbe Zahl ergibt dieselben Aufgaben.
about.worksheets.tasks: Die Codes aus den Ecken gedruckter Aufgaben, um sie noch einmal zu drucken.
about.scores.template: Ein fertiges Wertungsblatt oder dein eigenes.
about.scores.entrants: Andere Vorhaben können dieselbe Liste benutzen. Wer angehakt ist, gilt nur für dieses Vorhaben.
about.scores.copies: Im Block; oder pro Person, wenn alle eigene bekommen. Ohne Angabe so viele, wie auf eine Seite passen.
about.tournament.rounds: So viele Partien spielt jeder. Solange keine Punkte eingetragen sind, setzt eine Änderung hier alle neu.
about.tournament.seed: Dieselbe Zahl ergibt denselben Sitzplan.
about.tournament.results: Sie stehen in einer Tabelle, die unter „Meine Sachen“ bleibt. Du kannst auch eine ausgefüllte hierher ziehen.
about.palette: „Schwarz-Weiß“ kommt ohne Farbe und ohne Grau aus.
about.title: Auf Schachtel, Titelseiten und Spielregel, und auf den Blättern für Klasse und Turnier.
about.picture_crop: "Füllt den Deckel mit dem Bild. 0 behält den oberen oder linken Teil, 50 die Mitte und 100 den unteren oder rechten. Bleibt das Feld leer, wird oben nichts abgeschnitten."
about.book.first_puzzles: Das Heft beginnt mit kleinen Figuren. Das ist voreingestellt, außer du wählst die Figuren selbst.
about.type_size: Schrift ab 16 pt, größere Bilder und größere Kärtchen, auf mehr Seiten.

choice.Letter: US Letter
choice.Legal: US Legal
choice.same: Erster Bogen zuerst
choice.reverse: Letzter Bogen zuerst
choice.bright: Bunt
choice.classic: Klassisch
choice.light-ink: Wenig Tinte
choice.colour: Farbe
choice.black-white: Schwarz-Weiß
choice.stars: Sterne
choice.waves: Wellen
choice.honeycomb: Waben
choice.rings: Ringe
choice.stripes: Streifen
choice.diamonds: Rauten
choice.shared: Kante an Kante
choice.spaced: Mit Abstand
choice.duplex-long: Beidseitig, lange Kante
choice.duplex-short: Beidseitig, kurze Kante
choice.manual: Von Hand wenden
choice.fold: Falten und kleben
choice.separate: Auf Pappe kleben
choice.none: Ohne Rückseiten
choice.auto: Automatisch
choice.portrait: Hochformat
choice.landscape: Querformat
choice.svg: SVG
choice.dxf: DXF
choice.tiles.cutter.none: Keine, von Hand schneiden
choice.tiles.cutter.silhouette: Silhouette, 3 Marken
choice.tiles.cutter.silhouette-4: Silhouette, 4 Marken
choice.cricut: Cricut
choice.laser: Laser
choice.starter: Erste Aufgaben
choice.rising: Ansteigend
choice.tiles: Ganze Kärtchen
choice.dots: Punkte
choice.outlines: Umrisse der Kärtchen
choice.silhouette: Nur die Form
choice.grid: Gitter aus Dreiecken
choice.clues: Einige Kärtchen vorgegeben
choice.all: Alle
choice.booklet: Die Auswahl fürs Heft
choice.big: Große Bilder
choice.alphabet: Alphabet
choice.animal: Tiere
choice.object: Dinge
choice.letter: Buchstaben
choice.shape: Formen
choice.any-nine: Neun beliebige Kärtchen
choice.level: Von leicht bis schwer
choice.given: Wie gewählt
choice.cases: Eine für jeden Fall
choice.one: Nur eine
choice.score: Pluspunkte zählen
choice.move: Den besten Platz finden
choice.game: Spiel
choice.progress: Gelöste Aufgaben
choice.race: Tangram-Rennen
choice.solo: Knobeltagebuch
choice.tournament: Turnier
choice.other: Einen anderen Slicer
choice.prusa: PrusaSlicer
choice.full: Ganze Seite
choice.half: Halbe Seite
choice.quarter: Viertelseite
choice.top: Oben
choice.left: Links
choice.winners: Die ersten drei Plätze
choice.short: Kurze Kante
choice.long: Lange Kante
choice.hexagon: Sechseck für die Kärtchen
choice.case: Schachtel für alles
choice.expert: Für Profis
choice.dice: Fünf Würfel
choice.skat: Skat
choice.doppelkopf: Doppelkopf
choice.rummy: Rommé
choice.tricks: Stiche ansagen
choice.categories: Kategorien
choice.minigolf: Minigolf
choice.quiz: Quiz
choice.normal: Normal
choice.large: Groß
restored: Deine ungespeicherte Arbeit ist wieder da
restored.about: Speichere sie, oder kehre mit „Rückgängig“ zum gespeicherten Stand zurück.
unsaved.unsafe: Nicht gespeichert, und nach einem Neustart verloren
search: Suchen
search.settings: Diese Einstellungen durchsuchen
search.found: "Gefundene Einstellungen: {count}"
things: Meine Sachen
things.about: Alles hier bleibt, bis du es löschst. Zum Umbenennen den Namen überschreiben.
things.none: Hier bleiben Figuren, die du zeichnest, Blätter, die du entwirfst, und Dateien, die du hereinziehst.
things.figure: Figuren
things.pad: Wertungsblätter
things.list: Namenslisten
things.picture: Bilder
things.font: Schriften
things.rename: Name von {name}
things.used: "benutzt von: {jobs}"
things.unused: nicht verwendet
things.use: Für „{label}“ nehmen
things.open: Öffnen
things.copy: Kopieren
things.delete: Löschen
things.refused: Diese Datei wurde nicht übernommen
things.results: Punkte von Turnieren
things.language: Sprachen
line: "{file}, Zeile {line}"
list.count: "{count} Namen"
list.one: 1 Name
list.some: "{present} von {count} Namen"
list.none: Solange Namen fehlen, ist es für {count} gemacht.
list.takes_part: "{name} ist dabei"
list.add: Hinzufügen
list.add.label: Neue Namen
list.new: Als neue Liste
list.waiting: Diese stehen noch nicht auf der Liste.
list.drop: oder eine Liste hierher ziehen
list.other: Zu {name} wechseln
list.pick: Spalten und Zeilen
list.pick.about: Hake die Spalte mit den Namen an und die Zeilen derer, die teilnehmen. Bei Vor- und Nachnamen hake beide Spalten an, in der Reihenfolge, in der sie gedruckt werden sollen.
list.pasted: Die eingefügte Liste
list.rows: Die Zeilen der Liste
list.column: Spalte {letter}
list.gives: "Namen: {count} ({names})"
list.use: Diese Namen nehmen
list.new.short: Neue Liste
list.tick: Hake eine Spalte und ihre Zeilen an.
list.row: Zeile {line}
list.doubts: "Prüfe die markierten Zeilen: Sie weichen von den anderen ab und haben zunächst keinen Haken."
points: Punkte eintragen
points.round: Runde {number}
points.table: Tisch {number}
points.partly: Zählt, sobald hier alle Punkte haben.
points.counted: Gezählt
points.none: Sie erscheint mit den Punkten des ersten Tisches.
points.place: Platz
points.name: Name
points.stars: Sterne
points.lead: Vorsprung
points.points: Punkte
points.roster: Entferne den Haken, wenn jemand geht. Runden ohne Punkte werden neu besetzt.
points.newcomer: Wer kommt dazu?
points.join: Aufnehmen
points.print: Rangliste herunterladen
points.changes: Neue Sitzordnung herunterladen
points.without: "{names} hat nicht gespielt"
points.earlier: Die früheren Punkte zählen, bis hier alle neue haben.
points.finish: "Trag erst einen Tisch dieser Runde ganz ein oder leere die Felder: Bis dahin würde eine Änderung hier die Runde neu besetzen."
points.ranking: Sterne gibt es für den Platz am Tisch, und sie entscheiden. Bei Gleichstand zählt der Vorsprung vor dem Tischdurchschnitt.
points.papers: Sitzpläne herunterladen
points.print.certificates: Rangliste und Urkunden herunterladen
jobs: "{count} Druckaufträge"
jobs.one: 1 Druckauftrag
jobs.title: Das wird gedruckt
jobs.mine: Meine Vorhaben
jobs.none: Hier ist noch nichts. Jedes Geschenk, jede Klasse, jeder Abend und jeder Block, den du anfängst, bleibt hier, mit eigenen Einstellungen.
jobs.refused: Nichts wurde geändert
sheets.card: "{count} Bögen Karton"
sheets.card.one: 1 Bogen Karton
sheets.paper: "{count} Blatt Papier"
sheets.paper.one: 1 Blatt Papier
document.fronts: "{title}: Vorderseiten"
document.backs: "{title}: Rückseiten"
document.book: Das Heft, Seite für Seite
document.book-print: Die Bögen des Hefts zum Drucken
document.book-print-backs: Die Rückseiten der Bögen
document.solutions: Lösungen der Tangram-Aufgaben
document.tournament-changes: Blätter für die neue Sitzordnung
pad.title: Titel
pad.orientation: Hoch oder quer
pad.logo: Logo
pad.logo.none: Keines
pad.fields: Felder über der Tabelle
pad.fields.one: Feld {number}
pad.fields.add: Feld hinzufügen
pad.columns: Spalten, von links nach rechts
pad.label: Überschrift
pad.width: Breite, mm
pad.content: In den Zellen steht
pad.repeat: Wie viele davon
pad.repeat.count: Feste Anzahl
pad.repeat.players: Eine pro Person
pad.repeat.puzzles: Eine pro Aufgabe
pad.parts: Teile
pad.parts.one: Teil {number}
pad.parts.add: Teilspalte hinzufügen
pad.short: Kurze Überschrift
pad.optional: Weglassen, wenn die Tabelle sonst geteilt würde
pad.rows: Zeilen
pad.rows.count: Feste Anzahl
pad.rows.players: Eine pro Person im Spiel
pad.rows.entrants: Eine pro Name der Liste
pad.rows.listed: Mit eigenen Namen
pad.rows.one: Zeile {number}
pad.rows.add: Zeile hinzufügen
pad.row_height: Höhe, mm
pad.totals: Summen unter der Tabelle
pad.totals.one: Summe {number}
pad.totals.add: Summe hinzufügen
pad.footer: Fußzeile
pad.reminder: Zeigen, was Winkel und Brücke zählen
pad.plain: Für jedes Spiel
pad.colour: Farbe
pad.colour.unset: Wie üblich
pad.colour.firebrick: Rot
pad.colour.darkorange: Orange
pad.colour.gold: Gold
pad.colour.green: Grün
pad.colour.teal: Petrol
pad.colour.royalblue: Blau
pad.colour.purple: Lila
pad.colour.deeppink: Pink
pad.colour.dimgrey: Grau
pad.players: Meist spielen
pad.icons: Symbole neben dem Titel
pad.icons.one: Symbol {number}
pad.icons.add: Symbol hinzufügen
pad.icon: Symbol
pad.icon.die-1: Würfel mit 1
pad.icon.die-2: Würfel mit 2
pad.icon.die-3: Würfel mit 3
pad.icon.die-4: Würfel mit 4
pad.icon.die-5: Würfel mit 5
pad.icon.die-6: Würfel mit 6
pad.icon.clubs: Kreuz
pad.icon.spades: Pik
pad.icon.hearts: Herz
pad.icon.diamonds: Karo
pad.icon.star: Stern
pad.icon.coin: Münze
pad.icon.flag: Fahne
pad.icon.tile: Kärtchen
pad.columns.one: Spalte {number}
pad.columns.add: Spalte hinzufügen
pad.content.blank: Nichts
pad.content.number: 1, 2, 3 …
pad.content.name: Namen
pad.cell: Die Felder sind für
pad.cell.unset: Wie die Spalte
pad.cell.blank: Einträge
pad.cell.tick: Einen Haken
pad.cell.tally: Eine Strichliste
pad.cell.split: Zwei Zahlen
pad.rows.puzzles: Eine für jede gewählte Figur
pad.more: Hinweis, Symbol, Summe, Abschnitt …
pad.hint: Hinweis
pad.value: Vorgedruckter Wert
pad.total: Das ist eine Summe
pad.section: Abschnitts-Überschrift
pad.rule_every: Dickere Linie nach je
pad.notes: Regeln unter der Tabelle
pad.notes.one: Textzeile {number}
pad.notes.add: Textzeile hinzufügen
pad.totals_span: Ihre Namen reichen über so viele Spalten
pad.cell.corner-1: Ein Kästchen in der Ecke
pad.cell.corner-2: Zwei Kästchen in der Ecke
pad.cell.corner-3: Drei Kästchen in der Ecke
shared.question: Aufgabe
shared.hint: Tipp {number}
shared.solution: Lösung
shared.show: Was zu sehen ist
shared.edit: Im Editor öffnen
shared.unknown: Dieser Link öffnet nichts
shared.lay: Lege die Form so aus, dass zusammenstoßende Punkte dieselbe Farbe haben.
shared.about: Was du hier wählst, gilt nur für dieses Vorhaben.
shared.own: Nur für dieses Vorhaben gewählt.
shared.back: Wie unter „Mein Drucker und meine Sprache“
site.title: Ein Spiel aus Rauten und Punkten zum Ausdrucken
site.pitch: Lege Kärtchen so, dass Rot an Rot und Schwarz an Schwarz stößt. Für eine bis sechs Personen ab sechs Jahren, mit Aufgaben, Spielregel und Schachtel. Du brauchst nur Drucker, Karton, Schere und Kleber.
site.picture: "Gedruckte Bögen: Kärtchen, Wertungsblatt, Aufgaben, Spielregel und Schachtel"
site.ready: Fertig zum Drucken
site.ready.about: Das ganze Spiel als drei PDF-Dateien. Die erste sagt, wie du die beiden anderen druckst.
site.ready.others: In anderen Sprachen
site.file.start-here: Anleitung
site.file.1-card: Auf Karton
site.file.2-paper: Auf Papier
site.own: Selbst gestalten
site.own.about: Ein Geschenk mit Namen und Foto, sechs Wochen für eine Klasse, ein Turnier oder eigene Aufgaben.
site.enter: Studio öffnen
site.loading: Das Studio wird vorbereitet …
site.offline: Ab jetzt geht diese Seite auch ohne Internet.
site.private: "Namen, Klassenlisten und Fotos verlassen dieses Gerät nie: Alles entsteht hier in deinem Browser."
site.no-script: Das Studio braucht JavaScript, das hier ausgeschaltet oder zu alt ist. Die fertigen Dateien gehen auch ohne.
site.no-wasm: Das Studio braucht WebAssembly, das diesem Browser fehlt oder ausgeschaltet ist. Die fertigen Dateien gehen auch ohne.
site.too-old: "Dieser Browser ist zu alt für das Studio: Aktualisiere ihn. Die fertigen Dateien gehen trotzdem."
site.failed: "Das Studio konnte nicht starten: Das Netz ist ausgefallen, oder dieser Browser schafft es nicht. Lade die Seite neu, um es noch einmal zu versuchen."
site.credit: Rot & Schwarz ist ein Spiel von Eulenspiele. Dieses Projekt ist inoffiziell.
site.licences: Lizenzen
site.stopped: Das Studio ist stehen geblieben, vielleicht fehlt Speicher. Lade die Seite neu, um mit dem Gespeicherten weiterzumachen.
site.missing: Ein Teil des Studios ließ sich nicht laden. Prüfe das Netz und lade die Seite neu.
site.project: Projekt
site.kept: Im Browser gespeichert
site.kept.about: Jede Änderung wird sofort in diesem Browser gespeichert, und der Browser hat zugesagt, sie nicht von selbst zu löschen. Lade trotzdem eine Kopie von allem Wichtigen herunter.
site.full: Der Speicher dieses Browsers ist voll, deine letzte Arbeit ist nicht gespeichert. Lade das Projekt herunter, bevor du diesen Tab schließt.
site.forbidden: Dieser Browser lässt das Studio nichts speichern. Lade das Projekt herunter, bevor du diesen Tab schließt.
site.overtaken: Ein anderer Tab hat das Projekt geändert, und die letzte Arbeit in diesem ist nicht gespeichert. Lade sie herunter, oder lade die Seite neu, um mit dem anderen Stand weiterzumachen.
site.download: Projekt herunterladen
site.download.about: "Ein Zip mit deinen Einstellungen, Listen, Punkten, Zeichnungen und Originalfotos: zum Aufheben oder für ein anderes Gerät."
site.open: Projekt öffnen
site.open.about: Ein geöffnetes Projekt ersetzt das jetzige. „Rückgängig“ holt es zurück.
site.opened: "{file} ist geöffnet"
site.opened.about: Mit „Rückgängig“ kommst du zum vorigen Projekt zurück.
site.refused: Es wurde nichts geändert.
site.forget: Alles löschen
site.forget.about: Für einen neuen Anfang, oder bevor du einen fremden Computer verlässt.
site.forget.sure: Alle Namen, Bilder und Einstellungen aus diesem Browser löschen? Das lässt sich nicht rückgängig machen.
site.keeping: Noch nicht gespeichert …
site.ready.question: Kann dein Drucker beidseitig drucken?
site.ready.duplex: Ja
site.ready.simplex: Nein, oder weiß nicht
site.kept.for_now: Im Browser gespeichert, aber nicht auf Dauer
site.kept.for_now.about: Jede Änderung wird sofort in diesem Browser gespeichert, aber er hat nicht zugesagt, sie auf Dauer zu behalten. Safari löscht sie nach sieben Tagen ohne Besuch, ein privates Fenster beim Schließen. Lade deshalb eine Kopie von allem Wichtigen herunter. Es hilft auch, die Seite zum Home-Bildschirm hinzuzufügen. Auf iPhone und iPad ist sie dort zuerst leer, öffne also deine Kopie darin.
site.copy: Kopie herunterladen
site.copy.about: Dieser Browser kann deine Arbeit löschen. Safari tut das nach sieben Tagen ohne Besuch.
site.copy.decline: Jetzt keine Kopie
site.shared: Jemand hat dir ein Rätsel geschickt. Es öffnet sich gleich hier.
job: Das offene Vorhaben
job.name: Name dieses Vorhabens
job.kind: Art des Vorhabens
job.rename: Umbenennen
job.next: Nächster Abend
job.next.done: „{name}“ ist angelegt
job.next.about: Liste und Einstellungen sind dieselben. Die Sitzordnung ist neu, es gibt noch keine Pluspunkte, und alle sind angehakt.
job.deleted: „{name}“ ist gelöscht
job.deleted.about: „Rückgängig“ holt es zurück. Seine Listen und Bilder bleiben unter „Meine Sachen“.
printer: Mein Drucker und meine Sprache
printer.about: Das gilt für jedes Vorhaben, das nichts Eigenes gewählt hat. Die Vorschau zeigt die Kärtchen und das Testblatt für den Drucker.
others.title: Das ändert auch andere Vorhaben
others.about: "Die Seiten dieser Vorhaben würden sich ändern:"
others.change: Dort auch ändern
others.keep: Nur für dieses Vorhaben
turn.title: Dieses Projekt ist in einem anderen Tab offen
turn.about: Es wird immer nur in einem Tab bearbeitet, damit keiner den anderen überschreibt. Du kannst hier weitermachen, mit allem, was du dort getan hast.
turn.take: In diesem Tab weitermachen
turn.waiting: Der andere Tab wird gerade noch fertig …
stale: Bitte sieh noch einmal hin
season.none: Noch kein Abend hat Punkte. Trage welche für einen Spieleabend ein, oder ziehe seine Arbeitsmappe hierher.
season.evening: Abend {number}
