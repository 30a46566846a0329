language_name: English
studio.language: Language of the studio
gone: The studio has ended. Start it again in the terminal.
too_large: That file is larger than the limit of {limit} MB.
studio: Studio
make: Start something new
start.game: Game
start.game.about: Tiles, rules, puzzles and box
start.book: Puzzle book
start.book.about: Figures to lay
start.worksheets: Worksheets
start.worksheets.about: Tasks for a pencil
start.scores: Score pad
start.scores.about: Sheets to keep score
start.more: More
start.present: Present
start.present.about: With names, a book and a case
start.class: Class
start.class.about: A sheet a week for each pupil
start.club: Club evening
start.club.about: A tournament with its sets
start.machines: For a machine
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
names.paste: Type a name, or paste a whole list
player: Name {number}
player.of: Player {number}
player.add: Add a player
player.back: Tile back
player.colour: Own colour
player.usual: Usual colour
player.picture: Choose a picture
fault: Not yet right
labelled: "{label}: {text}"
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
download.one: "Get PDF: {file}"
download.all: Download all
download.done: '{file} is in your downloads'
download.print: "How to print it: {advice}"
download.zip: A zip of {count} files is in your downloads
download.failed: Nothing was downloaded
download.guide: "Open “start-here.pdf” in it first: that says what to print, and how."
notice.close: Close this message
save: Save
unsaved: Not saved
saved.files: Saved {files}
saved.in: In the folder {folder}
saved.faulty: Saved, but it cannot be printed yet
saved.all: Everything is saved
saved.not: Nothing was saved

ws_close: Close
ws_done: Done
ws_loading: Fetching the pictures …
ws_back: Back

ws_choose: Choose figures
ws_choose_first: Choose first puzzles
ws_chosen: "{count} figures chosen"
ws_one_chosen: 1 figure chosen
ws_none_chosen: With none chosen, you get the usual ones.
ws_held_back: "Left out by your choice of level, kind or tiles: {count}"
ws_unfilter: Print them all
ws_any: All
ws_collection: Collection
ws_collection_all: Nine or ten tiles
ws_collection_booklet: The booklet
ws_collection_starter: First puzzles
ws_collection_big: Big pictures
ws_collection_alphabet: Letters and digits
ws_collection_expert: For experts
ws_kind: Kind
ws_kind_animal: Animals
ws_kind_object: Things
ws_kind_shape: Shapes
ws_kind_letter: Letters
ws_level: Level
ws_only_chosen: Only chosen ones
ws_take_shown: Tick these
ws_drop_shown: Untick these
ws_nothing: No figure fits all of that.
ws_own: Your own
ws_tiles: "{count} tiles"

ws_draw: Draw your own
ws_board: Drawing board
ws_cell_up: Row {row}, triangle {column}, pointing up
ws_cell_down: Row {row}, triangle {column}, pointing down
ws_undo: Undo
ws_redo: Redo
ws_clear: Clear
ws_empty: Paint a figure
ws_empty_help: Two triangles make one tile. Twenty take a whole set.
ws_triangles: "{count} triangles"
ws_one_triangle: 1 triangle
ws_solved: It can be solved
ws_unsolved: Not yet
ws_bare: Red triangles stay bare. Rub them out, or paint a neighbour.
ws_solutions: "Solutions: {count}"
ws_sets: It takes {count} sets.
ws_any_nine: It works whichever tile is left out.
ws_solution: One solution
ws_figure_name: Name of the figure
ws_add_figure: Put it in the book

ws_sheet: Score sheet
ws_design: Design your own sheet
ws_sheet_preview: The sheet as it will be printed
ws_row_count: How many
ws_earlier: Move earlier
ws_later: Move later
ws_remove: Remove
ws_restart: Start again
ws_use_sheet: Use this sheet
ws_replace_figure: Keep the changes
ws_replace_sheet: Replace my sheet
ws_code: Start from a code
ws_share: "Its code, to share: {code}"
ws_too_large: That figure is larger than the board.
ws_new_sheet: Keep as a new sheet
ws_repair: Show shapes that work
ws_repair_by: "Triangles: add {added}, take away {removed}"
ws_no_repair: No small change makes it work.
ws_order: Put in order
ws_order_help: Drag a figure to its place, or use the arrows. The book keeps this order.
ws_tool: Tool
ws_tool_triangles: Triangles
ws_tool_eye: Eyes
ws_tool_line: Lines
ws_help_triangles: "Tap or drag to paint; start on a painted triangle to rub out. Keyboard: arrows move, Space paints or rubs out, Shift + arrow paints on the way, Ctrl + Z undoes."
ws_help_eye: "Tap to place an eye, and tap it again to take it away. Keyboard: arrows move, Space places or takes away."
ws_help_line: "Drag to draw a line or a bow, and tap one to take it away. Keyboard: arrows move, Space starts and ends a line, and Space twice takes one away."
ws_challenge: The figure in the book
ws_among: "Level: {level}"
ws_link: A link to its shape, with hints and solution
ws_usual: Back to the usual figures
ws_copy: Copy
ws_copied: Copied
ws_keep_figure: Keep it
ws_kept_figure: The figure is now under “My things”
ws_figure_colour: Colour
ws_colour_tomato: Red
ws_colour_darkorange: Orange
ws_colour_gold: Yellow
ws_colour_yellowgreen: Light green
ws_colour_forestgreen: Dark green
ws_colour_lightseagreen: Turquoise
ws_colour_dodgerblue: Blue
ws_colour_lightskyblue: Light blue
ws_colour_mediumpurple: Purple
ws_colour_hotpink: Pink
ws_colour_peru: Brown
ws_colour_slategrey: Grey
ws_colour_level: That of its level
ws_no_code: Only a figure of up to ten tiles has a code and a link. To share this one, send its file from “My things”.

# Where an `about` is left out, the settings model's own help is shown.
section.general: General
section.tiles: Tiles
section.starter: First puzzles
section.tangram: Tangram challenges
section.worksheets: Worksheets
section.scores: Score pad
section.tournament: Tournament
section.book: Puzzle book
section.box: Box
section.models: 3D printer
section.tiles.back_offset: Lining up the backs
section.rules: Rules
section.pack: Class
section.shared: Printer, look and language

part.tiles: Tiles
part.starter: First puzzles
part.tangram: Tangram challenges
part.worksheets: Worksheets
part.scores: Score pad
part.standings: Standings
part.tournament: Tournament
part.book: Puzzle book
part.box: Box
part.rules: Rules
part.triangles: Sheet for your own figures
part.models: Tiles for a 3D printer
part.calibrate: Printer test sheet
start.all: The kit, file by file
start.laser: Laser
start.silhouette: Silhouette
start.cricut: Cricut
start.models: 3D printer
start.standings: Season
start.standings.about: Evenings added up

label.language: Language of the pages
label.paper: Paper
label.margin: Margin
label.back_order: Order of the backs
label.theme: Look
label.palette: Colours
label.font: Font
label.bold_font: Font for headings
label.fallback_fonts: Spare fonts
label.title: Your title
label.dedication: Dedication
label.picture: Cover picture
label.players: Players
label.players.name: Name
label.players.colour: Colour
label.players.pattern: Pattern
label.players.picture: Picture
label.tiles.side: Tile size
label.tiles.layout: Spacing
label.tiles.corner_radius: Round corners
label.tiles.sets: Number of sets
label.tiles.backs: Printing the backs
label.tiles.back_offset.x: Move backs right
label.tiles.back_offset.y: Move backs down
label.tiles.back_offset.angle: Turn backs
label.tiles.orientation: Upright or sideways
label.tiles.cut: Files for a cutter
label.tiles.cutter: Cutting machine
label.tiles.names: Names on the backs
label.tiles.kerf: Width of the laser's cut
label.tiles.sheet: Sheet in the laser
label.tiles.owners: A named set for everyone
label.starter.figures: Figures
label.starter.step: Help shown
label.tangram.figures: Figures
label.tangram.grade: Levels
label.tangram.kind: Kinds of figure
label.tangram.generate: New figures
label.tangram.seed: Shuffle number
label.tangram.week: Week
label.tangram.tiles: Tiles in a figure
label.tangram.word: Word to spell
label.tangram.title: Title
label.tangram.cover: Cover
label.tangram.order: Order
label.tangram.per_page: Challenges on a page
label.tangram.hints: Help shown
label.tangram.name_line: Line for the name
label.tangram.mats: Mats to lay tiles on
label.tangram.steps: Hints step by step
label.tangram.solutions: Solutions
label.tangram.count: Pictures in a week
label.worksheets.kind: Kinds of task
label.worksheets.count: Number of tasks
label.worksheets.seed: Shuffle number
label.worksheets.grade: Levels
label.worksheets.week: Week
label.worksheets.title: Title
label.worksheets.tasks: Print tasks again
label.worksheets.tiles: Tiles in a dot task
label.worksheets.mixed: All kinds on one page
label.worksheets.instructions: Instructions
label.scores.template: Kind of sheet
label.scores.size: Sheet size
label.scores.copies: Number of sheets
label.scores.numbered: Number the sheets
label.scores.binding: Room for binding
label.scores.binding_edge: Bound edge
label.scores.entrants: Who takes part
label.scores.column: Column with the names
label.scores.sheet: Sheet with the names
label.scores.rows: Rows
label.scores.plain: For any game
label.scores.each: A sheet for everyone
label.scores.title: Title
label.scores.logo: Logo
label.scores.weeks: Weeks on the chart
label.scores.absent: Left out this time
label.tournament.rounds: Rounds
label.tournament.table_size: Players at a table
label.tournament.seed: Shuffle number
label.tournament.results: Points so far
label.tournament.certificates: Certificates
label.book.size: Book size
label.book.duplex: Printing the book
label.book.first_puzzles: Start with first puzzles
label.box.style: Kind of box
label.box.thickness: Thickness of a tile
label.box.cut: Files for a cutter
label.models.bed: Size of the bed
label.models.thickness: Thickness of a 3D tile
label.models.slicer: File for
label.rules.cards: Short rule cards
label.pack.weeks: Weeks
label.pack.age: Age
label.picture_crop: Crop on the lid
label.scores.list_rows: Rows with names
label.scores.colour: Colour
label.scores.cover: Cover and backing
label.scores.sides: Printed sides
label.tiles.only: Only these sets
label.pack.first_week: Begin with week
label.type_size: Large print

about.language: The language that is printed.
about.font: A font file of your own, for all text.
about.bold_font: A font file of your own, just for headings.
about.fallback_fonts: Fonts for letters that your font lacks. If these lack them too, the fonts on your computer are used.
about.players: How many play, or their names.
about.tiles.back_offset.angle: Turns the backs clockwise about the page's centre, before they are moved.
about.tiles.back_offset.x: To the right, as seen on the back page. Read it off the printer test sheet, which “My printer and language” shows.
about.tiles.sheet: The size of the wood, such as 600x300mm. If you leave it empty, the paper's size is used.
about.tiles.orientation: How the sheets lie. “Automatic” chooses whichever takes fewer sheets.
about.starter.figures: Small figures of a few tiles.
about.starter.step: How much help the puzzles show. “Harder and harder” goes through all four steps.
about.tangram.figures: Single figures, or whole collections.
about.tangram.seed: The same number gives the same figures.
about.tangram.mats: Also prints each outline at the tiles' true size.
about.tangram.steps: Also prints three hints for each figure, which reveal more and more.
about.tangram.solutions: Which solutions to print. “One for each case” prints ten for a figure where any tile may be left out.
about.tangram.hints: How much help a challenge shows. By default, the book shows less as the level rises.
about.tangram.per_page: With fewer on a page, the pictures are larger.
about.tangram.tiles: Prints only figures with this number of tiles.
about.tangram.title: A title for the cover and the top of each page. If you leave it empty, the cover takes the text of the field “Your title”.
about.worksheets.seed: The same number gives the same tasks.
about.worksheets.tasks: The codes in the corners of printed tasks, to print those again.
about.scores.template: A ready-made score sheet, or your own.
about.scores.entrants: Other jobs can use the same list. The ticks apply to this job only.
about.scores.copies: The sheets in the pad, or for each person if everyone gets their own. By default, as many as fill a page.
about.tournament.rounds: How many games each entrant plays. Until points are entered, a change here seats everyone anew.
about.tournament.seed: The same number gives the same plan.
about.tournament.results: They are kept in a workbook, which stays under “My things”. You can also drop in one that you filled in elsewhere.
about.palette: “Black and white” uses no colour and no grey.
about.title: Printed on the box, the covers and the rules, and on the papers of a class or a tournament.
about.picture_crop: "Fills the lid with the picture. 0 keeps its top or left, 50 its middle, and 100 its bottom or right. Leave it empty, and nothing is cut from the top."
about.book.first_puzzles: Starts the book with small figures. It is on by default, but off if you choose the figures yourself.
about.type_size: Type of 16 pt or more, larger pictures and larger tiles, on more pages.

choice.Letter: US Letter
choice.Legal: US Legal
choice.same: First sheet first
choice.reverse: Last sheet first
choice.bright: Bright
choice.classic: Classic
choice.light-ink: Little ink
choice.colour: Colour
choice.black-white: Black and white
choice.stars: Stars
choice.waves: Waves
choice.honeycomb: Honeycomb
choice.rings: Rings
choice.stripes: Stripes
choice.diamonds: Diamonds
choice.shared: Edge to edge
choice.spaced: With gaps
choice.duplex-long: Both sides, long edge
choice.duplex-short: Both sides, short edge
choice.manual: Turn by hand
choice.fold: Fold and glue
choice.separate: Glue on board
choice.none: No backs
choice.auto: Automatic
choice.portrait: Upright
choice.landscape: Sideways
choice.svg: SVG
choice.dxf: DXF
choice.tiles.cutter.none: None, cut by hand
choice.tiles.cutter.silhouette: Silhouette, 3 marks
choice.tiles.cutter.silhouette-4: Silhouette, 4 marks
choice.cricut: Cricut
choice.laser: Laser
choice.starter: First puzzles
choice.rising: Harder and harder
choice.tiles: Whole tiles
choice.dots: Dots
choice.outlines: Outlines of the tiles
choice.silhouette: Only the shape
choice.grid: Grid of triangles
choice.clues: Some tiles shown
choice.all: All
choice.booklet: The booklet's selection
choice.big: Big pictures
choice.alphabet: Alphabet
choice.animal: Animals
choice.object: Things
choice.letter: Letters
choice.shape: Shapes
choice.any-nine: Any nine tiles
choice.level: From easy to hard
choice.given: As chosen
choice.cases: One for each case
choice.one: Only one
choice.score: Count the points
choice.move: Find the best place
choice.game: Game
choice.progress: Puzzles solved
choice.race: Tangram race
choice.solo: Puzzle diary
choice.tournament: Tournament
choice.other: Another slicer
choice.prusa: PrusaSlicer
choice.full: Whole page
choice.half: Half a page
choice.quarter: Quarter of a page
choice.top: Top
choice.left: Left
choice.winners: First three places
choice.short: Short edge
choice.long: Long edge
choice.hexagon: Hexagon for the tiles
choice.case: Case for everything
choice.expert: For experts
choice.dice: Five dice
choice.skat: Skat
choice.doppelkopf: Doppelkopf
choice.rummy: Rummy
choice.tricks: Bids and tricks
choice.categories: Categories
choice.minigolf: Minigolf
choice.quiz: Quiz
choice.normal: Normal
choice.large: Large
restored: Your unsaved work is back
restored.about: Save it, or choose “Undo” to go back to what is saved.
unsaved.unsafe: Not saved, and a restart would lose it
search: Search
search.settings: Search these settings
search.found: "Settings found: {count}"
things: My things
things.about: Everything here stays until you delete it. To rename something, type over its name.
things.none: Figures that you draw, sheets that you design and files that you drop in are kept here.
things.figure: Figures
things.pad: Score sheets
things.list: Lists of names
things.picture: Pictures
things.font: Fonts
things.rename: Name of {name}
things.used: "used by: {jobs}"
things.unused: not in use
things.use: Use for “{label}”
things.open: Open
things.copy: Copy
things.delete: Delete
things.refused: That file was not taken
things.results: Points of tournaments
things.language: Languages
line: "{file}, line {line}"
list.count: "{count} names"
list.one: 1 name
list.some: "{present} of {count} names"
list.none: Until you give names, it is made for {count}.
list.takes_part: "{name} takes part"
list.add: Add
list.add.label: Names to add
list.new: Make it a new list
list.waiting: These are not on the list yet.
list.drop: or drop a list here
list.other: Switch to {name}
list.pick: Columns and rows
list.pick.about: Tick the column with the names, and the rows of those who take part. For first and last names, tick both columns, in the order in which they are to be printed.
list.pasted: The pasted list
list.rows: The list's rows
list.column: Column {letter}
list.gives: "Names: {count} ({names})"
list.use: Use these names
list.new.short: New list
list.tick: Tick a column and its rows.
list.row: Row {line}
list.doubts: "Check the marked rows: they differ from the others, and start without a tick."
points: Type in the points
points.round: Round {number}
points.table: Table {number}
points.partly: Counts once everyone here has points.
points.counted: Counted
points.none: They appear with the first table's points.
points.place: Place
points.name: Name
points.stars: Stars
points.lead: Lead
points.points: Points
points.roster: Untick someone who leaves. Rounds without points are seated anew.
points.newcomer: A latecomer's name
points.join: Join
points.print: Get the standings
points.changes: Get the papers for the new seating
points.without: "{names} did not play"
points.earlier: The earlier points count until all here have new ones.
points.finish: "Finish a table of this round first, or empty its boxes: until then, a change here would seat the round anew."
points.ranking: Stars come from the place at a table, and decide. The lead over the table's average breaks ties.
points.papers: Get the seating papers
points.print.certificates: Get the standings and certificates
jobs: "{count} print jobs"
jobs.one: 1 print job
jobs.title: What to print
jobs.mine: My jobs
jobs.none: Nothing here yet. Each present, class, evening or pad that you start is kept here, with its own settings.
jobs.refused: Nothing was changed
sheets.card: "{count} sheets of card"
sheets.card.one: 1 sheet of card
sheets.paper: "{count} sheets of paper"
sheets.paper.one: 1 sheet of paper
document.fronts: "{title}: fronts"
document.backs: "{title}: backs"
document.book: The book, page by page
document.book-print: The book's sheets, to print
document.book-print-backs: The backs of the book's sheets
document.solutions: Solutions to the challenges
document.tournament-changes: Papers for the new seating
pad.title: Title
pad.orientation: Upright or sideways
pad.logo: Logo
pad.logo.none: None
pad.fields: Fields above the table
pad.fields.one: Field {number}
pad.fields.add: Add a field
pad.columns: Columns, from left to right
pad.label: Heading
pad.width: Width, mm
pad.content: Its cells show
pad.repeat: How many of these
pad.repeat.count: A fixed number
pad.repeat.players: One for each player
pad.repeat.puzzles: One for each puzzle
pad.parts: Parts
pad.parts.one: Part {number}
pad.parts.add: Add a part within this column
pad.short: Short heading
pad.optional: Leave out if the table would be split
pad.rows: Rows
pad.rows.count: A fixed number
pad.rows.players: One for each player
pad.rows.entrants: One for each on the list
pad.rows.listed: With names of their own
pad.rows.one: Row {number}
pad.rows.add: Add a row
pad.row_height: Height, mm
pad.totals: Totals below the table
pad.totals.one: Total {number}
pad.totals.add: Add a total
pad.footer: Footer
pad.reminder: Show how angle and bridge score
pad.plain: For any game
pad.colour: Colour
pad.colour.unset: As usual
pad.colour.firebrick: Red
pad.colour.darkorange: Orange
pad.colour.gold: Gold
pad.colour.green: Green
pad.colour.teal: Teal
pad.colour.royalblue: Blue
pad.colour.purple: Purple
pad.colour.deeppink: Pink
pad.colour.dimgrey: Grey
pad.players: Usual players
pad.icons: Icons beside the title
pad.icons.one: Icon {number}
pad.icons.add: Add an icon
pad.icon: Icon
pad.icon.die-1: Die with 1
pad.icon.die-2: Die with 2
pad.icon.die-3: Die with 3
pad.icon.die-4: Die with 4
pad.icon.die-5: Die with 5
pad.icon.die-6: Die with 6
pad.icon.clubs: Clubs
pad.icon.spades: Spades
pad.icon.hearts: Hearts
pad.icon.diamonds: Diamonds
pad.icon.star: Star
pad.icon.coin: Coin
pad.icon.flag: Flag
pad.icon.tile: Tile
pad.columns.one: Column {number}
pad.columns.add: Add a column
pad.content.blank: Nothing
pad.content.number: 1, 2, 3 …
pad.content.name: Names
pad.cell: Cells are for
pad.cell.unset: As the column's
pad.cell.blank: Writing
pad.cell.tick: A tick
pad.cell.tally: A tally
pad.cell.split: Two numbers
pad.rows.puzzles: One for each chosen figure
pad.more: Hint, icon, total, section …
pad.hint: Hint
pad.value: Printed value
pad.total: This is a total
pad.section: Section heading
pad.rule_every: Heavier line after every
pad.notes: Rules below the table
pad.notes.one: Line {number}
pad.notes.add: Add a line
pad.totals_span: Their names run across so many columns
pad.cell.corner-1: A box in the corner
pad.cell.corner-2: Two boxes in the corner
pad.cell.corner-3: Three boxes in the corner
shared.question: Puzzle
shared.hint: Hint {number}
shared.solution: Solution
shared.show: What to show
shared.edit: Open in the editor
shared.unknown: This link opens nothing
shared.lay: Fill the shape with tiles, so that dots that meet have the same colour.
shared.about: What you choose here applies to this job only.
shared.own: Chosen for this job alone.
shared.back: Follow “My printer and language”
site.title: Print a game of dots and diamonds
site.pitch: Lay tiles so that red meets red and black meets black. For one to six players from age six, with puzzles, rules and a box. All you need is a printer, card, scissors and glue.
site.picture: "Printed sheets: tiles, a score sheet, puzzles, the rules and a box"
site.ready: Ready to print
site.ready.about: The whole game as three PDF files. The first says how to print the other two.
site.ready.others: In other languages
site.file.start-here: Start here
site.file.1-card: To print on card
site.file.2-paper: To print on paper
site.own: Make your own
site.own.about: A present with names and a photo, six weeks for a class, a club's tournament, or your own puzzles.
site.enter: Open the studio
site.loading: Getting the studio ready …
site.offline: From now on, this page also works without the internet.
site.private: "Names, class lists and photos never leave this device: all is made here, in your browser."
site.no-script: The studio needs JavaScript, which is off here or too old. The ready files work without it.
site.no-wasm: The studio needs WebAssembly, which this browser lacks or has turned off. The ready files work without it.
site.too-old: "This browser is too old for the studio: update it. The ready files work all the same."
site.failed: "The studio could not start: the network failed, or this browser cannot run it. Reload the page to try again."
site.credit: Rot & Schwarz is a game by Eulenspiele. This project is unofficial.
site.licences: Licences
site.stopped: The studio has stopped, perhaps for lack of memory. Reload the page to go on from what was kept.
site.missing: A part of the studio could not be fetched. Check the network, and reload the page.
site.project: Project
site.kept: Kept in this browser
site.kept.about: Each change is kept in this browser at once, and the browser has agreed not to clear it by itself. Download a copy of what matters all the same.
site.full: This browser's storage is full, so your latest work is not kept. Download the project before you close this tab.
site.forbidden: This browser does not let the studio keep your work. Download the project before you close this tab.
site.overtaken: Another tab has changed the project, and the latest work in this one is not kept. Download it, or reload to go on from the other tab's.
site.download: Download the project
site.download.about: "A zip with your settings, lists, points, drawings and original photos: to keep, or to open on another device."
site.open: Open a project
site.open.about: Opening a downloaded project replaces the present one. “Undo” brings that back.
site.opened: "{file} is open"
site.opened.about: “Undo” goes back to the project before.
site.refused: Nothing was changed.
site.forget: Delete everything
site.forget.about: To start afresh, or before you leave a shared computer.
site.forget.sure: Delete all names, pictures and settings from this browser? This cannot be undone.
site.keeping: Not kept yet …
site.ready.question: Can your printer print on both sides?
site.ready.duplex: "Yes"
site.ready.simplex: No, or not sure
site.kept.for_now: Kept in this browser, but it may delete it
site.kept.for_now.about: Each change is kept in this browser at once, but the browser has not agreed to keep it for good. Safari deletes it after seven days without a visit, and a private window when it closes. So download a copy of what matters. Adding this site to your home screen helps too. On an iPhone or iPad it starts empty there, so open your copy in it.
site.copy: Download a copy
site.copy.about: This browser may delete your work. Safari does after seven days without a visit.
site.copy.decline: No copy for now
site.shared: Someone has sent you a puzzle. It opens here in a moment.
job: The open job
job.name: Name of this job
job.kind: Kind of job
job.rename: Rename
job.next: Next evening
job.next.done: “{name}” is ready
job.next.about: It has the same list and settings, new seats, no points yet, and everyone is ticked.
job.deleted: “{name}” is deleted
job.deleted.about: “Undo” brings it back. Its lists and pictures are still under “My things”.
printer: My printer and language
printer.about: These apply to every job that has no choice of its own. The preview shows the tiles and the printer test sheet.
others.title: This changes other jobs too
others.about: "The pages of these jobs would change:"
others.change: Change them too
others.keep: Only for this job
turn.title: This project is open in another tab
turn.about: Only one tab edits it at a time, so that neither overwrites the other. You can go on here, with all that you did there.
turn.take: Go on in this tab
turn.waiting: Waiting for the other tab to finish …
stale: Please look again
season.none: No evening has points yet. Type some in for a club evening, or drop its workbook here.
season.evening: Evening {number}
