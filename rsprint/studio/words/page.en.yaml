gone: The studio has ended. Start it again in the terminal.
too_large: That file is larger than the limit of {limit} MB.
studio: Studio
make: What do you want to make?
view.game: Game
view.game.about: Tiles, rules, box and all
view.puzzles: Puzzle book
view.puzzles.about: Figures to lay
view.worksheets: Worksheets
view.worksheets.about: Tasks for a pencil
view.pads: Score pads
view.pads.about: Sheets to keep score
view.tournament: Tournament
view.tournament.about: Seats and certificates
view.more: More
view.more.about: Extras and helpers
settings: Settings
settings.common: Make it yours
settings.more: More settings
other: Something else…
other.label: '{label}: your own'
one_a_line: One on each line
unit.degrees: degrees
remove: Remove {name}
file.pick: Choose a file
file.drop: or drop it here
way.count: How many
way.names: Names
way.file: From a file
names.paste: Type or paste the names, one on each line
player: Name {number}
player.of: Player {number}
player.add: Add a player
player.back: Tile back
player.pattern: Pattern
player.colour: Own colour
player.usual: Usual colour
player.picture: Choose a picture
fault: Not yet right
note: Note
entry: Entry {number}
stalled: 'The preview waits until this is right:'
preview: Preview
document: Document
page: Page
page.alt: '{title}, page {number}'
page.previous: Previous page
page.next: Next page
pages: '{count} pages'
pages.one: 1 page
pages.all: The pages
zoom.in: Zoom in
zoom.out: Zoom out
no_pages: This has no pages to show. “Download all” gives you its files.
working: Working…
cancel: Cancel
cancelled: Cancelled. The preview is not up to date.
resume: Try again
true_size: at actual size (100%)
download.pdf: Get PDF
download.one: 'Get PDF: {file}'
download.all: Download all
download.done: '{file} is in your downloads'
download.print: 'Print it: {advice}'
download.zip: A zip of {count} files is in your downloads
download.failed: Nothing was downloaded
notice.close: Close this message
save: Save
unsaved: Not saved
saved.files: Saved {files}
saved.in: In the folder {folder}
