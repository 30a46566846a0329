gone: Das Studio ist beendet. Starte es im Terminal neu.
too_large: Die Datei ist größer als die Grenze von {limit} MB.
studio: Studio
make: Was möchtest du machen?
view.game: Spiel
view.game.about: Alles zum Spielen
view.puzzles: Rätselheft
view.puzzles.about: Figuren zum Legen
view.worksheets: Arbeitsblätter
view.worksheets.about: Aufgaben für den Stift
view.pads: Punkteblöcke
view.pads.about: Zum Mitschreiben
view.tournament: Turnier
view.tournament.about: Sitzplan und Urkunden
view.more: Mehr
view.more.about: Extras und Helfer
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
way.file: Aus einer Datei
names.paste: Tippe oder füge die Namen ein, einen pro Zeile
player: Name {number}
player.of: Person {number}
player.add: Person hinzufügen
player.back: Rückseite
player.pattern: Muster
player.colour: Eigene Farbe
player.usual: Übliche Farbe
player.picture: Bild wählen
fault: Stimmt noch nicht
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
download.pdf: PDF laden
download.one: 'PDF laden: {file}'
download.all: Alles herunterladen
download.done: '{file} liegt in deinen Downloads'
download.print: 'So druckst du: {advice}'
download.zip: Ein Zip mit {count} Dateien liegt in deinen Downloads
download.failed: Es wurde nichts heruntergeladen
notice.close: Meldung schließen
save: Speichern
unsaved: Nicht gespeichert
saved.files: 'Gespeichert: {files}'
saved.in: Im Ordner {folder}
