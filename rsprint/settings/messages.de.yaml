# The library's messages in German. One entry is one clause: the text between ": " and "; ".
#
#   {name}   the user's text or a file's name, which stays as it is
#   {#name}  a number, which gets German decimal marks
#   {>name}  a further message, which needs an entry of its own
#
# The German repeats each as {name}; only a setting's {key} may be left out. Order does not matter:
# the entry with the most fixed text wins. tests/studio/test_messages.py names what is missing.

# Joints and small words
'{>first}, or {>second}': '{first} oder {second}'
'{#least} to {#most}{>unit}': '{least} bis {most}{unit}'
"'{first}' to '{last}'": "'{first}' bis '{last}'"
"'{first}' and {>second}": "'{first}' und {second}"
"'{inner}' under {>outer}": "'{inner}' unter {outer}"
' under {>heading}': ' unter {heading}'
'{>advice} ({#least} to {#most}{>unit})': '{advice} ({least} bis {most}{unit})'
' mm': ' mm'
' degrees': ' Grad'
'{#size} kB': '{size} kB'
'{#size} MB': '{size} MB'
'{#size} megapixels': '{size} Megapixel'
'{file}, line {#line}': '{file}, Zeile {line}'
"{file}, sheet '{sheet}'": "{file}, Tabellenblatt '{sheet}'"
', first in line {#line}': ', zuerst in Zeile {line}'
write {>value}: schreibe {value}
did you mean '{name}'?: meinst du '{name}'?
choose from {choices}: zur Wahl stehen {choices}

# Progress
Generating: Figuren erfinden
Solving: Figuren lösen
Hints: Hilfen suchen
Tasks: Aufgaben erfinden
Writing: Dateien erstellen
'{document} as SVG': '{document} als SVG'
'{document} as PNG': '{document} als PNG'
models as 3MF: Modelle als 3MF

# Printing advice
paper: Papier
paper, {>how}: Papier, {how}
card, {>how}: Karton, {how}
one side: einseitig
both sides, flip on the {>which} edge: beidseitig, über die {which} Kante wenden
long: lange
short: kurze
then turn the sheets and print {file}: dann die Bögen wenden und {file} drucken
fold and staple: falten und heften
fold and glue: falten und kleben
glue on board: auf Pappe kleben
on their backs: auf deren Rückseiten
on the backs of those sheets{>order}, arrows alike:
  auf die Rückseiten dieser Bögen{order}, Pfeile in dieselbe Richtung
', last sheet first': ', letzter Bogen zuerst'
to read on screen: zum Lesen am Bildschirm
how to print and bind it: so druckst und heftest du es
print page 1, turn the sheet, print page 2: Seite 1 drucken, das Blatt wenden, Seite 2 drucken
the steps are on page 3: die Anleitung steht auf Seite 3
cut each page into {#count}: jede Seite in {count} Teile schneiden
keep them apart from the challenges: getrennt von den Aufgaben aufbewahren
keep them apart from the worksheets: getrennt von den Arbeitsblättern aufbewahren
no pair meets twice: kein Paar trifft sich zweimal
1 pair meets {>often}: 1 Paar trifft sich {often}
'{#count} pairs meet {>often}': '{count} Paare treffen sich {often}'
twice: zweimal
twice, {>more}: zweimal, {more}
'{#count} times': '{count}-mal'
'{#count} times, {>more}': '{count}-mal, {more}'

# Single values
write a number: schreibe eine Zahl
the unit must be mm, cm or in: die Einheit muss mm, cm oder in (Zoll) sein
write degrees as a bare number: schreibe die Grad nur als Zahl
write a whole number in digits alone: schreibe eine ganze Zahl, nur mit Ziffern
write yes or no: schreibe yes (ja) oder no (nein)
'{>advice} (or a size, such as {size})': '{advice} (oder eigene Maße wie {size})'
each side must be from {#least} to {#most} mm, as in 200x280mm:
  jede Seite muss {least} bis {most} mm lang sein, etwa 200x280mm
write a code such as "#0072b2", or an English name such as teal:
  schreibe einen Farbcode wie "#0072b2" oder einen englischen Namen wie teal
this rsprint reads format 1: dieses rsprint liest Format 1
a later format needs a newer rsprint: ein späteres Format braucht ein neueres rsprint
"'{text}' is not a choice": "'{text}' steht nicht zur Wahl"
"'{text}' is past the limit": "'{text}' liegt außerhalb der Grenzen"
'{#count} letters are more than the limit of {#most}':
  '{count} Zeichen sind mehr als die erlaubten {most}'
shorten it: kürze den Text
the value is missing: der Wert fehlt
add one, or {>remedy}: trage einen ein oder {remedy}
remove the line: lösche die Zeile
leave it out: lass die Angabe weg
'{key} has no effect without {>need}': diese Einstellung wirkt nur mit {need}
layout: dieser Anordnung
spaced: „Mit Abstand“
backs on a page of their own: Rückseiten auf einer eigenen Seite
sheets that are turned by hand (manual): Bögen, die du von Hand wendest
generate: neuen Figuren
a binding: Platz zum Heften
a laser as the cutter: einem Laser als Schneidegerät
printed backs: gedruckten Rückseiten

# Keys and lists
unknown key '{name}': die Angabe '{name}' ist unbekannt
unknown key '{name}' here: die Angabe '{name}' gehört nicht hierher
indent it under '{section}': rücke sie unter '{section}' ein
or put text with a colon or a comma in quotes:
  oder setze Text mit Doppelpunkt oder Komma in Anführungszeichen
a decimal comma inside braces cuts off '{text}':
  ein Komma in geschweiften Klammern schneidet '{text}' ab
write a point, as in 1.5mm: schreibe einen Punkt, etwa 1.5mm
a space is missing after the colon: nach dem Doppelpunkt fehlt ein Leerzeichen
a space is missing after the dash: nach dem Strich fehlt ein Leerzeichen
one value is expected here: hierher gehört ein einzelner Wert
put text with brackets, braces or a colon in quotes:
  setze Text mit Klammern oder Doppelpunkt in Anführungszeichen
give a text or a number: gib einen Text oder eine Zahl an
write lines such as '{example}' here: schreibe hier Zeilen wie '{example}'
give a dict such as {example}: gib ein Dictionary an wie {example}
start each entry on a line of its own, with '- ':
  beginne jeden Eintrag in einer eigenen Zeile mit '- '
give a list, with one item for each entry: gib eine Liste mit einem Element pro Eintrag an
typographic quotes count as text: typografische Anführungszeichen zählen zum Text
to leave them out, write {text}: um sie wegzulassen, schreibe {text}
give a number: gib eine Zahl an
give a number, or a list such as {example}: gib eine Zahl an oder eine Liste wie {example}
for names, {>advice}: für Namen {advice}
for names, leave this out, and at {>place} in rsprint.yaml {>advice}:
  für Namen lass das weg, gehe in rsprint.yaml zu {place} und {advice}
give {>what}: gib {what} an
a number, a file such as class.csv, or names with commas between them:
  eine Zahl, eine Datei wie klasse.csv oder Namen mit Kommas dazwischen
'{>what} is missing': es fehlt {what}
the file is missing {>what}: in der Datei fehlt {what}
add that: ergänze das
found {>what}: hier steht {what}
a list: eine Liste
"'{name}' is given twice{>first}": "'{name}' steht doppelt da{first}"
keep one: behalte nur eins
read as one entry: als ein einziger Eintrag gelesen
for several, {>advice}: für mehrere {advice}
'{#count} entries are more than the limit of {#most}':
  '{count} Einträge sind mehr als die erlaubten {most}'
remove the rest: entferne den Rest
for a class, give {key}: für eine Klasse stelle die Anzahl der Sätze ein
the list is empty: die Liste ist leer
add an entry, or leave the key out: trage etwas ein oder lass die Angabe weg

# The text of a file
'# starts a comment': 'mit # beginnt ein Kommentar'
put the whole text in quotes: setze den ganzen Text in Anführungszeichen
a second document starts here: hier beginnt ein zweites Dokument
remove the --- above: entferne das --- darüber
YAML would drop &{name}: '&{name} ginge beim Lesen verloren'
tags are not read: Tags werden nicht gelesen
put text that starts with {sign} in quotes: setze Text, der mit {sign} beginnt, in Anführungszeichen
a key must be a word: vor dem Doppelpunkt muss ein Wort stehen
put text with brackets in quotes: setze Text mit Klammern in Anführungszeichen
no &{name} comes before this: davor steht kein &{name}
past the limit of {#most} values a file, with aliases expanded:
  mehr als die erlaubten {most} Werte pro Datei, Verweise mitgezählt
"'{text}' is read as a key": "'{text}' wird als Name einer Angabe gelesen"
add a space after it, or put the whole text in quotes to print it:
  setze ein Leerzeichen dahinter, oder den ganzen Text in Anführungszeichen, um ihn zu drucken
read as more of the text above: als Fortsetzung des Textes darüber gelesen
for a new entry, put the dash under the one above:
  für einen neuen Eintrag setze den Strich unter den darüber
for one text, put it all in quotes: für einen einzigen Text setze alles in Anführungszeichen
read as a new entry: als neuer Eintrag gelesen
put the dash under the one above: setze den Strich unter den darüber
nesting is deeper than the limit of {#most}: tiefer verschachtelt als die erlaubten {most} Ebenen
a tab indents this line: diese Zeile ist mit einem Tabulator eingerückt
use spaces instead, two for each level: nimm Leerzeichen, zwei pro Ebene
a line of ``` came along with pasted text: beim Einfügen ist eine Zeile mit ``` mitgekommen
remove it: entferne sie
a backslash between double quotes: ein umgekehrter Schrägstrich steht in doppelten Anführungszeichen
write / instead, or use single quotes: schreibe / oder nimm einfache Anführungszeichen
typographic quotes: typografische Anführungszeichen
write straight ones (") instead: nimm gerade (")
the quote {sign} is never closed: das Anführungszeichen {sign} wird nie geschlossen
add one at the end of the text: setze eins ans Ende des Textes
a bracket is never closed: eine Klammer wird nie geschlossen
'add the ] or }, and put text with a # in quotes':
  'ergänze ] oder } und setze Text mit # in Anführungszeichen'
text that starts with {sign} needs straight quotes around all of it:
  Text, der mit {sign} beginnt, muss ganz in geraden Anführungszeichen stehen
a second colon: ein zweiter Doppelpunkt
'put the text in quotes, as in "Round 1: Foxes"':
  'setze den Text in Anführungszeichen, etwa "Runde 1: Füchse"'
the rows of a shape follow '{start}', each indented by two spaces or more:
  die Zeilen einer Form folgen auf '{start}', jede um mindestens zwei Leerzeichen eingerückt
a colon is missing: ein Doppelpunkt fehlt
"write 'key: value'": "schreibe 'Angabe: Wert'"
this line does not fit those above: diese Zeile passt nicht zu denen darüber
indent it as far as its neighbours, with spaces:
  rücke sie mit Leerzeichen so weit ein wie ihre Nachbarn
this line mixes encodings or is not text: diese Zeile mischt Kodierungen oder ist kein Text
retype it, and save the file as UTF-8: tippe sie neu und speichere die Datei als UTF-8
control character U+{code}: Steuerzeichen U+{code}
save the file as plain UTF-8 text: speichere die Datei als reinen Text in UTF-8
the encoding was guessed as Windows-1252, which gives {words}:
  als Kodierung wurde Windows-1252 vermutet, das ergibt {words}
if that is wrong, save the file as UTF-8: wenn das falsch ist, speichere die Datei als UTF-8

# Finding and writing files
'{path} is a folder': '{path} ist ein Ordner'
name a file in it: nenne eine Datei darin
there is no file {path}: die Datei {path} gibt es nicht
check its name and its folder: prüfe ihren Namen und ihren Ordner
cannot read {path}: '{path} lässt sich nicht lesen'
'{path} is larger than the limit of {#most} kB': '{path} ist größer als die erlaubten {most} kB'
not handed in: wurde nicht mitgegeben
not read: nicht gelesen
rename it to {name}: benenne die Datei in {name} um
this is your {path}: das ist deine Datei {path}
rename that to get the built-in one: benenne sie um, wenn du die mitgelieferte möchtest
this is the built-in {>what}: das ist die mitgelieferte {what}
for your own file, write {name}: für deine eigene Datei schreibe {name}
there is no {>what} '{name}': es gibt keine {what} '{name}'
there is no '{name}': "'{name}' gibt es nicht"
figure: Figur
template: Vorlage
language: Sprache
'{path} is already there and stays as it is': '{path} gibt es schon und bleibt unverändert'
rename it for a new one: benenne die Datei um, wenn du eine neue möchtest
cannot write {path}: '{path} lässt sich nicht speichern'
close it if another program has it open, and check that you may write there:
  schließe die Datei, falls ein anderes Programm sie geöffnet hat, und prüfe, ob du dort speichern darfst
free some space: schaffe Speicherplatz
a file stands where a folder is needed: wo ein Ordner gebraucht wird, liegt eine Datei
move it away, or choose another folder: verschiebe sie oder wähle einen anderen Ordner
a folder has that name: ein Ordner heißt schon so
the file is read-only: die Datei ist schreibgeschützt
some earlier files could not be put back, and are now in {places}:
  einige frühere Dateien ließen sich nicht zurücklegen und liegen jetzt in {places}
the {kinds} files in {folder} are from an earlier run:
  die Dateien ({kinds}) in {folder} stammen von einem früheren Mal
not as rsprint wrote it, so kept as {name}:
  so nicht von rsprint geschrieben und deshalb als {name} aufbewahrt
is no part of this run, but was edited and so stays:
  gehört diesmal nicht dazu, wurde aber bearbeitet und bleibt deshalb
'{name} cannot be changed here without changing more':
  '{name} lässt sich hier nicht ändern, ohne noch mehr zu ändern'
edit it in the file: ändere es in der Datei

# What the operating system says
Permission denied: keine Berechtigung
Operation not permitted: nicht erlaubt
No such file or directory: Datei oder Ordner nicht gefunden
No space left on device: der Speicher ist voll
Read-only file system: das Laufwerk ist schreibgeschützt
Is a directory: das ist ein Ordner
Not a directory: das ist kein Ordner
File name too long: der Dateiname ist zu lang

# The studio
unsaved files are past the limit of {>limit}:
  die ungespeicherten Dateien sind größer als die erlaubten {limit}
save first: speichere zuerst
"'{name}' was also changed in the file": "'{name}' wurde auch in der Datei geändert"
that is kept as a comment: das bleibt dort als Kommentar erhalten
it lies outside the project's folder: die Datei liegt außerhalb des Projektordners
drop it in: ziehe sie hierher
rsprint failed, through no fault of yours:
  in rsprint ist etwas schiefgegangen, und es liegt nicht an dir
that is no longer here: das ist nicht mehr da
try again: versuche es noch einmal
that is larger than the limit of {#most} kB: das ist größer als die erlaubten {most} kB
the studio cannot listen on this machine: das Studio kann auf diesem Computer nicht starten
"'{name}' is no {>what}": "'{name}' ist kein {what}"
format: Format
part: Teil des Spiels

# Fonts, pictures and languages
the shapes of its letters are damaged: die Buchstaben dieser Schrift sind beschädigt
choose another font: wähle eine andere Schrift
the font lacks {letters} in '{text}': der Schrift fehlt {letters} in '{text}'
'{>fault}, and no installed font can help':
  '{fault}, und keine Schrift auf deinem Computer kann aushelfen'
leave that out, or list a font file that has it in 'fallback_fonts:':
  lass das weg oder füge eine passende Ersatzschrift hinzu
letters as in '{word}' come from the installed font {family}:
  Buchstaben wie in '{word}' kommen aus der Schrift {family} auf deinem Computer
to choose another, use 'fallback_fonts:': für eine andere füge eine Ersatzschrift hinzu
'{path} lacks {letters}, which the sheets need':
  in {path} fehlt {letters}, und die Seiten brauchen das
choose another: wähle eine andere
cannot use {path}: '{path} lässt sich nicht verwenden'
choose a .ttf, .otf or .ttc file that allows embedding, and is no colour font:
  wähle eine Schrift (.ttf, .otf oder .ttc), die sich einbetten lässt und keine Farbschrift ist
'{path} is a HEIC photo, which rsprint cannot read':
  '{path} ist ein HEIC-Foto, das rsprint nicht lesen kann'
export it as JPEG from your photo app, or set the camera to 'Most Compatible':
  exportiere es in deiner Foto-App als JPEG oder stelle die Kamera auf „Maximale Kompatibilität“
'{path} is past the limit of {>limit}': '{path} ist größer als die erlaubten {limit}'
scale it down: verkleinere das Bild
save it as PNG or JPEG: speichere das Bild als PNG oder JPEG
the colour profile of {path} cannot be used: das Farbprofil von {path} lässt sich nicht verwenden
if its colours look wrong, save it as sRGB:
  wenn die Farben falsch aussehen, speichere das Bild in sRGB
"'{name}' is no language code such as fr": "'{name}' ist kein Sprachkürzel wie fr"
code: Kürzel
unknown word '{word}': das Wort '{word}' ist unbekannt
there is no word '{word}': das Wort '{word}' gibt es nicht
'{word} has no {{name}}': in {word} gibt es kein {{name}}
'{#count} missing, and printed in English': '{count} fehlen und werden auf Englisch gedruckt'
"'{text}' has no room in {document}, and is cut short":
  "'{text}' hat in {document} keinen Platz und wird gekürzt"
shorten it, or take a larger size: kürze den Text oder nimm ein größeres Format
"'{picture}' is too small for {document}, and will look blurred":
  "'{picture}' ist für {document} zu klein und wird unscharf"
take a picture of {#count} pixels across: nimm ein Bild, das {count} Pixel breit ist

# Lists of names
"'{text}' has no effect without a file of names":
  "'{text}' wirkt nur mit einer Namensliste als Datei"
'{path} has no sheets to choose from': '{path} hat keine Tabellenblätter zur Wahl'
there is no sheet '{name}': das Tabellenblatt '{name}' gibt es nicht
there is no sheet '{name}' ({sheets}): das Tabellenblatt '{name}' gibt es nicht ({sheets})
which sheet is meant?{sheets}: welches Tabellenblatt ist gemeint?{sheets}
no single column is '{name}'{columns}: zu '{name}' passt nicht genau eine Spalte{columns}
which column holds the names?{columns}: in welcher Spalte stehen die Namen?{columns}
choose one as in column: trage sie bei „Spalte mit den Namen“ ein, zum Beispiel
choose one as in sheet: trage es bei „Tabellenblatt mit den Namen“ ein, zum Beispiel
choose one as in {>way}: 'wähle so aus: {way}'
'"{example}" under ''scores:''': '"{example}"'
'"{example}" under ''scores:'', or by {>letter}': '"{example}", oder nimm {letter}'
'{>advice}, or by {>letter}': '{advice}, oder nimm {letter}'
its letter: ihren Buchstaben
its letter if there are no headings: ihren Buchstaben, wenn es keine Überschriften gibt
shorten the name: kürze den Namen
this row has no name, and is left out: diese Zeile hat keinen Namen und wird ausgelassen
more names than the limit of {#most}: mehr Namen als die erlaubten {most}
split the list: teile die Liste auf
there are no names here: hier stehen keine Namen
write one in each row: schreibe in jede Zeile einen
read 1 name{>under}: 1 Name{under} gelesen
read {#count} names{>under}: '{count} Namen{under} gelesen'
"'{name}' is listed twice{>first}": "'{name}' steht doppelt in der Liste{first}"
both are printed: beide werden gedruckt
save the list as one of {endings}: 'speichere die Liste in einem dieser Formate: {endings}'
a quote is not closed, or a cell is far too long:
  ein Anführungszeichen wird nicht geschlossen, oder eine Zelle ist viel zu lang
mend this line: verbessere diese Zeile
copy the names into a new file: kopiere die Namen in eine neue Datei
cannot read this workbook: diese Tabelle lässt sich nicht lesen
save it again as xlsx or ods, without a password:
  speichere sie noch einmal als xlsx oder ods, ohne Passwort
unpacked, this is larger than the limit of {>limit}:
  entpackt ist das größer als die erlaubten {limit}
this workbook's cells could hold far more text than a list needs:
  die Zellen dieser Tabelle könnten viel mehr Text enthalten, als eine Liste braucht
the sheets span more than the limit of {#most} cells:
  die Tabellenblätter umfassen mehr als die erlaubten {most} Zellen

# Room on the paper
take larger paper: nimm größeres Papier
take larger paper or smaller tiles: nimm größeres Papier oder kleinere Kärtchen
take larger paper or a smaller side: nimm größeres Papier oder kleinere Kärtchen
take larger paper or a smaller margin: nimm größeres Papier oder einen kleineren Rand
take larger paper, or a smaller margin: nimm größeres Papier oder einen kleineren Rand
'{paper} less its margins is under {#least} mm wide':
  '{paper} ist ohne die Ränder schmaler als {least} mm'
no {>part} was made: '{part} wurde ausgelassen'
box: die Schachtel
starter: der Teil „Erste Aufgaben“
triangles of {#side} mm do not fit {paper}: Dreiecke mit {side} mm passen nicht auf {paper}
the calibration sheet needs {#length} mm between its margins:
  das Testblatt braucht {length} mm zwischen den Rändern
a task has no room: eine Aufgabe hat keinen Platz

# Tiles
tiles of {#side} mm do not fit {paper} with these margins and backs:
  Kärtchen mit {side} mm passen mit diesen Rändern und Rückseiten nicht auf {paper}
the largest side that fits is {#side}mm: es passen höchstens {side} mm
tiles of {#side} mm do not fit between the marks on {paper}:
  Kärtchen mit {side} mm passen auf {paper} nicht zwischen die Marken
"{paper} has no room between a Silhouette's marks":
  auf {paper} ist zwischen den Marken einer Silhouette kein Platz
"{paper} does not fit a Silhouette's mat": '{paper} passt nicht auf die Matte einer Silhouette'
the largest paper that fits is {#width}x{#height}mm: es passt höchstens Papier von {width} x {height} mm
"{paper} fits a Silhouette's mat only upright": '{paper} passt nur hochkant auf die Matte einer Silhouette'
"write 'orientation: portrait'": wähle das Hochformat
a Silhouette's sheets are upright: die Bögen für eine Silhouette stehen hochkant
"write 'orientation: portrait', and measure the offset that way":
  wähle das Hochformat und miss den Versatz damit
tiles of {#side} mm do not fit a Cricut: Kärtchen mit {side} mm sind zu groß für einen Cricut
a set of {#side} mm with backs does not fit one sheet of a Cricut:
  ein Satz mit {side} mm und Rückseiten passt bei einem Cricut nicht auf einen Bogen
'{paper} is too small for a Cricut': '{paper} ist zu klein für einen Cricut'
take A4 or Letter: nimm A4 oder Letter
the margin is too wide for a Cricut: der Rand ist zu breit für einen Cricut
in Design Space, make each picture {>size}: in Design Space jedes Bild auf {size} bringen
make the last one {>size}: das letzte auf {size}
'{#width} x {#height} cm ({#across} x {#down} in)': '{width} x {height} cm ({across} x {down} Zoll)'
print these first: diese zuerst drucken
a Cricut's backs carry no names, pictures or box numbers:
  bei einem Cricut tragen die Rückseiten keine Namen, Bilder oder Schachtelnummern
they are left out: sie werden weggelassen
this cutter cannot take glued backs: diese Maschine nimmt keine geklebten Rückseiten
choose duplex-long, duplex-short, manual or none: drucke beidseitig, von Hand gewendet oder ohne Rückseiten
tiles.cut has no effect with this cutter, which has files of its own:
  „Dateien zum Schneiden“ wirkt nicht, denn diese Maschine bekommt eigene Dateien
would cut into the dots: das würde in die Punkte schneiden
tiles of {#side} mm do not fit a sheet of {sheet}:
  Kärtchen mit {side} mm passen nicht auf eine Platte im Format {sheet}
take a larger sheet: nimm eine größere Platte
only SVG is written: es entstehen nur SVG-Dateien
write {#most}mm or less: schreibe höchstens {most} mm
there are fewer sets than players: es gibt weniger Sätze als Personen
tiles of {#side} mm do not fit a bed of {#bed} mm:
  Kärtchen mit {side} mm passen nicht auf ein Druckbett von {bed} mm
'{colour} is too pale to see': '{colour} ist zu blass'
choose a darker colour: wähle eine dunklere Farbe
players {#first} and {#second}: Person {first} und Person {second}
'{>pair} have the same back': '{pair} haben dieselbe Rückseite'
give one another pattern ({>patterns}): gib einer ein anderes Muster ({patterns})
stars{>more}: Sterne{more}
waves{>more}: Wellen{more}
honeycomb{>more}: Waben{more}
rings{>more}: Ringe{more}
stripes{>more}: Streifen{more}
diamonds{>more}: Rauten{more}
', {>next}': ', {next}'
'{>pair} differ in colour alone, and will not sort in grey':
  '{pair} haben nur verschiedene Farben, in Grau lassen sich ihre Kärtchen nicht sortieren'
tiles.names needs backs: Namen brauchen Rückseiten
choose another kind of back than none: wähle etwas anderes als „Ohne Rückseiten“
tiles.names has no names to print: es gibt keine Namen für die Rückseiten
"list them in the settings, as in 'players: [Foxes, Owls]'": trage sie bei „Wer spielt mit?“ ein
DXF needs the ezdxf package: DXF braucht das Paket ezdxf
run 'pip install ezdxf', or cut from svg: führe 'pip install ezdxf' aus oder schneide mit SVG
tiles.back_offset moves the tiles' backs {>far}: durch das Verschieben ragen die Rückseiten {far}
tiles.back_offset moves the legend on the tiles' backs {>far}:
  durch das Verschieben ragt die Beschriftung der Rückseiten {far}
'{#length} mm past the printable area{>more}': '{length} mm über den bedruckbaren Bereich{more}'
', and {#length} mm off the paper': ' und {length} mm über das Papier'
print the tiles with {>way}: drucke die Kärtchen mit {way}
--side {#side}mm, which leaves room for it: '{side} mm Seitenlänge (dann reicht der Platz)'
--backs fold, which needs no offset: „Falten und kleben“ (dann muss nichts verschoben werden)
--backs none, which prints the fronts alone: „Ohne Rückseiten“

# Box and book
the box for tiles of {#side} mm, {#thickness} mm thick, does not fit {paper}, even in pieces:
  die Schachtel für Kärtchen mit {side} mm Seitenlänge und {thickness} mm Dicke passt auch in Teilen nicht auf {paper}
tiles of up to {#side}mm: Kärtchen bis {side} mm
tiles up to {#thickness}mm thick: Kärtchen bis {thickness} mm Dicke
fewer scores.copies: weniger Blätter im Wertungsblock
box.style: eine andere Schachtel
hexagon: das Sechseck
a {>share} of {paper} is too small for a book: '{share} von {paper} ist zu klein für ein Heft'
half: die Hälfte
quarter: ein Viertel
the book has {#count} pages, and more than {#most} are hard to staple:
  das Heft hat {count} Seiten, und mehr als {most} lassen sich schwer heften
make two books: mache zwei Hefte daraus

# Figures
shape: Form
details: Verzierungen
the shape is empty: die Form ist leer
draw it with ^ and v: zeichne sie mit ^ und v
draw with ^ and v, and leave gaps with . or a space:
  zeichne mit ^ und v, und lass Lücken mit . oder einem Leerzeichen
row {#row}, column {#column}: Zeile {row}, Spalte {column}
'{>place} holds {mark}, at {line}': in {place} steht {mark}, bei {line}
'{mark} in {>place} is off the lattice': '{mark} in {place} passt nicht ins Gitter'
'{>fault}, at {line}': '{fault}, bei {line}'
write {mark} here, or move the row by one column:
  schreibe hier {mark} oder verschiebe die Zeile um eine Spalte
larger than the limit of {#rows} rows and {#columns} columns:
  größer als die erlaubten {rows} Zeilen und {columns} Spalten
write '{start}', and the rows below it, indented:
  schreibe '{start}' und darunter eingerückt die Zeilen
write a number of tile sides, such as 0.25: schreibe eine Zahl von Kärtchenseiten, etwa 0.25
write x and y for each of up to {#most} points, as in 1.5 0.4:
  schreibe x und y für jeden von bis zu {most} Punkten, etwa 1.5 0.4
give each entry just one of {forms}: gib jedem Eintrag nur eins von {forms}
a {form} needs {#least} points or more: "'{form}' braucht mindestens {least} Punkte"
add some: füge welche hinzu
this {form} {>fault}: "'{form}' {fault}"
touches or leaves the outline at {point}: berührt oder verlässt den Umriss bei {point}
move it further in: schiebe das weiter nach innen
covers the outline at {point}: verdeckt den Umriss bei {point}
draw it beside the hole: zeichne das neben die Lücke
runs along a triangle's side at {point}, like a tile's edge:
  läuft bei {point} an einer Dreiecksseite entlang wie der Rand eines Kärtchens
move or bend it: verschiebe oder biege das
'{figure} was not solved': '{figure} wurde nicht gelöst'
'{figure} has no solution': '{figure} hat keine Lösung'
wrong area: falsche Größe
it has {#count} triangles, and needs {>need}: die Figur hat {count} Dreiecke und braucht {need}
an even number from {#least} to {#most}, two for each tile:
  eine gerade Zahl von {least} bis {most}, zwei pro Kärtchen
no matching of the dots: die Punkte passen nicht
rhombi can fill it, but never with equal dots meeting:
  Rauten füllen die Figur, aber nie treffen sich überall gleiche Farben
none found: nichts gefunden
rhombi can fill it, but the search found no matching of the dots:
  Rauten füllen die Figur, aber die Suche fand keine Lösung mit passenden Punkten
'{>reason}, though there may be one': '{reason}, vielleicht gibt es trotzdem eine'
no cover: nicht zu legen
it cannot be covered by rhombi, whatever their dots:
  die Figur lässt sich nicht mit Rauten füllen, egal mit welchen Punkten
'{#up} triangles point up and {#down} down, but every tile covers one of each':
  '{up} Dreiecke zeigen nach oben und {down} nach unten, aber jedes Kärtchen deckt von beiden eins zu'
'{>cause}, so it cannot be covered': '{cause}, also lässt sich die Figur nicht füllen'
it overlaps another tile: es liegt auf einem anderen Kärtchen
it shares no whole side with another tile:
  es liegt mit keiner ganzen Seite an einem anderen Kärtchen an
dots that meet differ in colour: Punkte, die sich treffen, haben verschiedene Farben

# Choosing figures and tasks
more figures than the limit of {#most}: mehr Figuren als die erlaubten {most}
choose fewer: wähle weniger
the id '{id}' is mistyped: in der Kennung '{id}' ist ein Tippfehler
compare it with the printed one: vergleiche sie mit der gedruckten
the folder {path} holds no figure file (.yaml): im Ordner {path} liegt keine Figur (.yaml)
no figure here is of the kind '{kind}': keine Figur hier ist von der Art '{kind}'
new figures take {#least} to {#most} tiles: neue Figuren bestehen aus {least} bis {most} Kärtchen
write one of those: wähle eine dieser Zahlen
figures of {#count} tiles have no grade: Figuren aus {count} Kärtchen haben keine Stufe
leave the grade out: lass die Stufe weg
week {#week} is past the limit of {#most} figures in a series:
  Woche {week} braucht mehr als die erlaubten {most} Figuren einer Reihe
week {#week} is past the limit of {#most} tasks in a series:
  Woche {week} braucht mehr als die erlaubten {most} Aufgaben einer Reihe
the generator found only {#count} such figures of the {#needed} {>asked}:
  nur {count} solche Figuren wurden gefunden, aber {needed} sind {asked}
needed up to week {#week}: bis Woche {week} nötig
asked for: gewünscht
the last whole week is {#week}: die letzte volle Woche ist Woche {week}
ask for fewer: wähle weniger
ask for fewer, or for others: wähle weniger oder andere
no figure has that grade, kind and number of tiles:
  keine Figur hat diese Stufe, Art und Zahl von Kärtchen
see 'rsprint figures list': sieh in der Galerie nach
clues cannot be proved above {#most} tiles:
  bei mehr als {most} Kärtchen lassen sich keine sicheren Vorgaben finden
those show outlines: diese Figuren zeigen Umrisse
'{figure} has {#count} solutions': '{figure} hat {count} Lösungen'
'{>count}, and the limit for listing them is {#most}':
  '{count}, und höchstens {most} lassen sich auflisten'
ask for one solution only: wähle nur eine Lösung
'{#count} solutions are more than the limit of {#most}':
  '{count} Lösungen sind mehr als die erlaubten {most}'
choose fewer figures, or one solution each: wähle weniger Figuren oder nur eine Lösung pro Figur
"'{figure}' is no first puzzle of {#least} to {#most} tiles":
  "'{figure}' ist keine erste Aufgabe aus {least} bis {most} Kärtchen"
print it with 'rsprint tangram --mats': drucke die Figur als Tangram-Aufgabe mit Legevorlage
first puzzles: erste Aufgaben
with tiles of {#side} mm, the book has no room for {figures}:
  mit Kärtchen von {side} mm ist im Heft kein Platz für {figures}
with tiles of {#side} mm, {paper} has no room for {figures}:
  mit Kärtchen von {side} mm ist auf {paper} kein Platz für {figures}
no first puzzle fits {paper} with tiles of {#side} mm:
  mit Kärtchen von {side} mm passt keine erste Aufgabe auf {paper}
'{#count} challenges a page would be too small on {paper}, so a page holds {#fitting}':
  '{count} Aufgaben pro Seite wären auf {paper} zu klein, deshalb sind es {fitting}'
the mat of {figure} would take more than {#most} pages:
  die Legevorlage für {figure} bräuchte mehr als {most} Seiten
there is no figure for '{letter}': für '{letter}' gibt es keine Figur
write it with A to Z and 0 to 9: schreibe das Wort mit A bis Z und 0 bis 9
write a word of 1 to {#most} letters or digits:
  schreibe ein Wort aus 1 bis {most} Buchstaben oder Ziffern
'{>sign} is laid as {letters}': '{sign} wird als {letters} gelegt'
'{>sign} is left out': '{sign} wird ausgelassen'
a space: ein Leerzeichen
this has no effect on tasks that are named by their ids:
  das wirkt nicht bei Aufgaben, die du mit ihrer Kennung nennst
"'{id}' is no task's id": "'{id}' ist keine Kennung einer Aufgabe"
compare it with the corner of the printed task, which reads like D1-00042-13:
  vergleiche mit der Ecke der gedruckten Aufgabe, dort steht etwas wie D1-00042-13
there are only {#count} such tasks of the {#needed} needed:
  es gibt nur {count} solche Aufgaben, aber {needed} sind nötig

# Score pads and tournaments
columns: Spalten
rows: Zeilen
'{#count} are more than the limit of {#most}': '{count} sind mehr als die erlaubten {most}'
their names need a column: ihre Namen brauchen eine Spalte
"add one with 'content: name'": füge eine Spalte für Namen hinzu
scores.entrants has no effect without scores.each or a template that lists them:
  wer teilnimmt, zählt nur mit „Ein Blatt pro Person“ oder einem Blatt, das alle auflistet
the score table is split over {#count} sheets: die Tabelle ist auf {count} Blätter verteilt
for fewer, take a larger size or fewer {>what}:
  für weniger Blätter nimm ein größeres Format oder weniger {what}
the score sheet has no room for {>what}: auf dem Wertungsblatt ist kein Platz für {what}
the reminder: die Merkhilfe
the fields: die Felder
the labels of the columns' parts: die Beschriftung der Teilspalten
a larger size leaves more room: ein größeres Format lässt mehr Platz
the score sheet's columns are narrow: die Spalten des Wertungsblatts sind schmal
a larger size leaves more room to write: ein größeres Format lässt mehr Platz zum Schreiben
'{size} does not fit {paper}': '{size} passt nicht auf {paper}'
write full, half or quarter: wähle eine ganze, eine halbe oder eine Viertelseite
'{#count} sheets are more than the limit of {#most}':
  '{count} Blätter sind mehr als die erlaubten {most}'
print fewer: drucke weniger
the score table's {>fault} for such a sheet: für so ein Blatt sind {fault}
columns are too wide: die Spalten zu breit
heading and rows are too high: Kopf und Zeilen zu hoch
choose a larger size, or change the template: wähle ein größeres Format oder ändere das Blatt
one entrant is too few for a tournament: eine Person ist zu wenig für ein Turnier
'{#count} entrants do not pair up, so table 1 seats three in each round':
  '{count} Personen gehen nicht in Paaren auf, deshalb sitzen an Tisch 1 in jeder Runde drei'
a tournament's sheets do not fit {paper}: die Blätter für ein Turnier passen nicht auf {paper}
'{#count} rounds do not fit a slip on {paper}':
  '{count} Runden passen auf {paper} nicht auf einen Laufzettel'
