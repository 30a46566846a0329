section.general: Allgemein
section.tiles: Kärtchen
section.starter: Erste Aufgaben
section.tangram: Tangram-Aufgaben
section.worksheets: Arbeitsblätter
section.scores: Wertungsblock
section.tournament: Turnier
section.book: Knobelheft
section.box: Schachtel
section.models: 3D-Drucker
section.tiles.back_offset: Rückseiten ausrichten

part.tiles: Kärtchen
part.starter: Erste Aufgaben
part.tangram: Tangram-Aufgaben
part.worksheets: Arbeitsblätter
part.scores: Wertungsblock
part.tournament: Turnier
part.book: Knobelheft
part.box: Schachtel
part.rules: Spielregel
part.triangles: Blatt für eigene Figuren
part.models: Kärtchen für den 3D-Drucker
part.calibrate: Testblatt für den Drucker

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
label.worksheets.kind: Arten von Aufgaben
label.worksheets.count: Anzahl der Aufgaben
label.worksheets.seed: Mischzahl
label.worksheets.grade: Stufen
label.worksheets.week: Woche
label.worksheets.title: Titel
label.worksheets.tasks: Aufgaben noch einmal drucken
label.scores.template: Art des Blatts
label.scores.size: Größe des Blatts
label.scores.copies: Anzahl der Blätter
label.scores.numbered: Blätter nummerieren
label.scores.binding: Platz zum Heften
label.scores.binding_edge: Geheftete Kante
label.scores.entrants: Wer nimmt teil?
label.scores.column: Spalte mit den Namen
label.scores.sheet: Tabellenblatt mit den Namen
label.scores.each: Ein Blatt pro Person
label.scores.title: Titel
label.scores.logo: Logo
label.tournament.rounds: Runden
label.tournament.table_size: Personen pro Tisch
label.tournament.seed: Mischzahl
label.tournament.certificates: Urkunden
label.book.size: Größe des Hefts
label.book.duplex: Beidseitig drucken
label.box.style: Art der Schachtel
label.box.thickness: Dicke eines Kärtchens
label.box.cut: Dateien zum Schneiden
label.models.bed: Größe des Druckbetts
label.models.thickness: Dicke eines 3D-Kärtchens
label.models.slicer: Datei für

about.language: In dieser Sprache wird gedruckt.
about.paper: Ein Papierformat oder eigene Maße wie 200x280mm.
about.margin: So viel kann dein Drucker am Rand nicht bedrucken.
about.back_order: Gilt, wenn du die Bögen von Hand wendest.
about.theme: So sehen alle Seiten aus.
about.palette: Schwarz-Weiß kommt ohne Farbe und ohne Grau aus.
about.font: Eine eigene Schriftdatei für alle Texte.
about.bold_font: Eine eigene Schriftdatei nur für die Überschriften.
about.fallback_fonts: Für Buchstaben, die deiner Schrift fehlen. Danach helfen die Schriften auf deinem Computer aus.
about.title: Steht auf Schachtel, Titelseiten und Spielregel neben dem Namen des Spiels.
about.dedication: Steht auf der Schachtel und den Titelseiten.
about.picture: Ein Bild (PNG oder JPEG) für Schachtel und Titelseiten.
about.players: Wie viele mitspielen, oder wie sie heißen.
about.players.name: Lass das Feld leer, um den Namen später von Hand einzutragen.
about.players.colour: Die Farbe dieser Rückseite.
about.players.pattern: Das Muster dieser Rückseite.
about.players.picture: Ein Bild (PNG oder JPEG) für diese Rückseite.
about.tiles.side: So lang ist eine Seite eines Kärtchens.
about.tiles.layout: Die Kärtchen teilen sich einen Schnitt oder liegen mit Abstand.
about.tiles.corner_radius: Rundet Kärtchen ab, die mit Abstand liegen.
about.tiles.sets: Sätze zu zehn Kärtchen, etwa für eine Klasse. Sonst gibt es einen pro Person.
about.tiles.backs: So kommen die Rückseiten hinter die Vorderseiten.
about.tiles.back_offset.x: Nach rechts, wenn du auf die Rückseite schaust.
about.tiles.back_offset.y: Schiebt die Rückseiten nach unten.
about.tiles.back_offset.angle: Grad im Uhrzeigersinn um die Mitte. Erst wird gedreht, dann verschoben.
about.tiles.orientation: Automatisch braucht die wenigsten Bögen.
about.tiles.cut: Zusätzliche Dateien für einen Schneideplotter oder Laser.
about.tiles.cutter: Dateien, die diese Maschine ohne Nacharbeit annimmt.
about.tiles.names: Alle finden ihren Namen hinten auf ihren Kärtchen.
about.tiles.kerf: So viel brennt der Strahl weg. Die Kärtchen behalten trotzdem ihr Maß.
about.tiles.sheet: Die Maße des Holzes, etwa 600x300mm. Ohne Angabe gilt das Papierformat.
about.starter.figures: Kleine Figuren aus wenigen Kärtchen.
about.starter.step: So viel zeigen die Aufgaben. Ansteigend geht alle vier Arten durch.
about.tangram.figures: Einzelne Figuren oder ganze Sammlungen.
about.tangram.grade: Nimmt nur diese Stufen. Stufe 1 ist am leichtesten.
about.tangram.kind: Nimmt nur diese Arten.
about.tangram.generate: So viele Figuren werden neu erfunden.
about.tangram.seed: Dieselbe Zahl ergibt dieselben Figuren.
about.tangram.week: Macht dort weiter, wo die Woche davor aufgehört hat. Nichts kommt doppelt.
about.tangram.tiles: Nimmt nur Figuren aus so vielen Kärtchen.
about.tangram.word: Macht aus jedem Buchstaben dieses Wortes oder Namens eine Figur.
about.tangram.title: Steht auf der Titelseite und oben auf jeder Seite.
about.tangram.cover: Eine Titelseite mit Anleitung.
about.tangram.order: Von leicht bis schwer, oder so, wie du die Figuren gewählt hast.
about.tangram.per_page: So viele Aufgaben stehen auf einer Seite.
about.tangram.hints: So viel verrät eine Aufgabe.
about.tangram.name_line: Auf jeder Seite ist Platz für Name und Datum.
about.tangram.mats: Zusätzlich Umrisse in der echten Größe der Kärtchen.
about.tangram.steps: Zusätzlich drei Tipps pro Figur, die immer mehr verraten.
about.tangram.solutions: Welche gedruckt werden. „Eine für jeden Fall“ zeigt zehn, wenn du ein beliebiges Kärtchen weglassen darfst.
about.worksheets.kind: Wähle, was geübt wird.
about.worksheets.count: So viele insgesamt, verteilt auf die Arten.
about.worksheets.seed: Dieselbe Zahl ergibt dieselben Aufgaben.
about.worksheets.grade: Stufe 1 ist am leichtesten. Bei mehreren werden die Aufgaben nach und nach schwerer.
about.worksheets.week: Macht dort weiter, wo die Woche davor aufgehört hat. Nichts kommt doppelt.
about.worksheets.title: Steht oben auf jeder Seite.
about.worksheets.tasks: Die Kennungen aus der Ecke schon gedruckter Aufgaben.
about.scores.template: Ein fertiges Wertungsblatt oder dein eigenes.
about.scores.size: Ein Teil des Papiers oder ein eigenes Format.
about.scores.copies: So viele Blätter hat der Block. Sonst wird eine Seite gefüllt.
about.scores.numbered: Nach dem Schneiden legst du die Stapel einfach aufeinander.
about.scores.binding: Bleibt frei für Klammern oder Leim.
about.scores.binding_edge: Hier wird der Block geheftet.
about.scores.entrants: Eine Klassenliste (CSV, Text, xlsx oder ods), die Namen selbst oder nur die Anzahl.
about.scores.column: Die Überschrift oder der Buchstabe dieser Spalte in deiner Liste.
about.scores.sheet: Nur nötig, wenn deine Liste mehrere Tabellenblätter hat.
about.scores.each: Alle bekommen ein Blatt mit ihrem Namen.
about.scores.title: Ersetzt die Überschrift des Blatts.
about.scores.logo: Ein Bild (PNG oder JPEG) für die Ecke oben rechts.
about.tournament.rounds: So viele Spiele macht jede Person.
about.tournament.table_size: So viele sitzen an einem vollen Tisch.
about.tournament.seed: Dieselbe Zahl ergibt denselben Sitzplan.
about.tournament.certificates: Für alle oder nur für die ersten drei Plätze.
about.book.size: So viel vom Papier nimmt eine Heftseite ein.
about.book.duplex: Über diese Kante wendet dein Drucker das Papier.
about.box.style: Nur für die Kärtchen, oder auch für Heft, Spielregel und Block.
about.box.thickness: So dick ist ein fertiges Kärtchen.
about.box.cut: Zusätzliche Dateien zum Rillen und Schneiden mit einer Maschine.
about.models.bed: Die kürzere Seite des Druckbetts.
about.models.thickness: So dick wird ein Kärtchen aus dem 3D-Drucker.
about.models.slicer: PrusaSlicer fasst die Farben auf seine eigene Art zusammen.

choice.de: Deutsch
choice.en: English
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
