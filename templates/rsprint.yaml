# yaml-language-server: $schema=rsprint.schema.json
## Settings for rsprint. Every key is optional, and none is in use yet.
## To use one, remove the "# " before it, and before the section that it stands in.
## Indent with spaces. `rsprint check` finds mistakes.
## Lengths: 35mm, 3.5cm, 3,5cm or 1.5in. Paths start from this file's folder.
## A job (`rsprint init --job class`) takes only printer, look and language from this file.
format: 2

# language: en                # en, de, or a language file
# paper: A4                   # A3, A4, A5, A6, Letter, Legal, or 200x280mm
# margin: 15mm 6mm            # what your printer cannot reach: at the short edges, and the long
# dpi: 200                    # of PNG pages
# back_order: same            # same, reverse: where you turn the sheets by hand
# theme: bright               # bright, classic, light-ink
# palette: colour             # colour, black-white
# font: fonts/mine.ttf        # in place of Open Sans: .ttf, .otf or .ttc
# bold_font: fonts/mine-bold.ttf
# fallback_fonts: [fonts/arabic.ttf] # for letters that the font lacks

# title: The Foxes play       # on box, covers and rules
# dedication: For your first day at school
# picture: foxes.jpg          # on box and covers
# picture_crop: 25            # fills the lid: 0 keeps the picture's top, 100 its bottom

# players: [Foxes, Owls]      # or a number from 1 to 6
## A player can also be {name: Owls, colour: "#0072b2", pattern: waves, picture: owl.png}.
## Patterns: stars, waves, honeycomb, rings, stripes, diamonds

# tiles:
#   side: 35mm
#   layout: shared            # shared: neighbours share a cut; spaced: gaps and bleed
#   corner_radius: 0mm        # rounds the corners of spaced tiles
#   sets: 28                  # for a class; default: one set a player
#   only: [3]                 # just these sets, by number or name, to replace lost ones
#   backs: duplex-long        # duplex-long, duplex-short, manual, fold, separate, none
#   back_offset:              # read these off the sheet from `rsprint calibrate`
#     x: 0mm
#     y: 0mm
#     angle: 0
#   orientation: auto         # auto, portrait, landscape
#   cut: [svg, dxf]           # files for a cutter
#   cutter: none              # none, silhouette, silhouette-4, cricut, laser
#   kerf: 0mm                 # the width that a laser's beam burns away
#   sheet: 600x300mm          # the wood in a laser; without it, the paper's size
#   names: no                 # the players' names on the backs
#   owners: yes               # a named set for each of scores.entrants

# starter:
#   figures: [starter]        # all first puzzles; default: twelve
#   step: rising              # rising, tiles, dots, outlines, silhouette

# tangram:
#   figures: [swan, mine/boat.yaml] # ids, files, all, big, expert; default: a booklet of 24
#   grade: [1, 2]             # only these levels
#   kind: [animal]            # animal, object, letter, shape, any-nine
#   tiles: 9                  # only figures of so many tiles
#   generate: 12              # new figures
#   seed: 1                   # another seed gives other figures
#   week: 2                   # goes on through the pictures, or through the new figures
#   count: 6                  # pictures in a week
#   word: ROT                 # spells a name in figures
#   title: Class 3b
#   cover: yes
#   order: level              # level, given
#   per_page: 6               # 1, 2, 4 or 6; default: 6, and 4 in the book
#   hints: grid               # silhouette, grid, outlines, clues, rising; the book rises
#   name_line: no             # a line for name and date
#   mats: no                  # outlines at the tiles' true size
#   steps: no                 # three growing hints for each figure
#   solutions: cases          # cases, one, all

# worksheets:
#   kind: [dots, score]       # dots, score, move; default: all three
#   count: 10                 # tasks in all; default: six of each kind
#   grade: 1                  # 1, 2 or 3; default: rising through all three
#   seed: 1                   # another seed gives other tasks
#   week: 1                   # goes on where the week before ended
#   tiles: 10                 # in a dot task; from 3
#   mixed: no                 # all kinds on one page
#   instructions: yes
#   title: Class 2b
#   tasks: [D1-00042-13]      # ids of printed tasks, to print those again

# scores:
#   template: game            # game, race, solo, tournament, progress, or a file
#   rows: 12                  # in place of the template's number
#   plain: no                 # for any game: without this one's name, credit, backs and reminder
#   size: full                # full, half, quarter, or a size such as A6
#   copies: 40                # sheets in the pad; default: one page
#   numbered: no              # numbers the sheets so that the cut piles stack in order
#   colour: teal              # of the title and the lines
#   cover: no                 # also a cover, a backing, and a guide to the pad
#   sides: 1                  # 2 prints a score sheet on each back too
#   binding: 0mm              # kept free for staples or glue
#   binding_edge: top         # top, left
#   entrants: [Foxes, Owls]   # up to 240 names, a number, or a file such as class.xlsx
#   column: Name              # of that file, if it is not clear
#   list_rows: 3-8,10         # the rows of that file that hold names, if they are not clear
#   sheet: 3b                 # of that file, if it has several
#   absent: [Owls]            # names on that list to leave out this time
#   each: no                  # a named sheet for each entrant
#   title: Club night         # in place of the template's title
#   weeks: 6                  # of a series, on the progress chart
#   logo: club.png            # for the top right corner

# tournament:                 # seats scores.entrants
#   rounds: 4                 # 1 to 20
#   table_size: 4             # 2 to 6
#   seed: 1                   # another seed gives another plan
#   certificates: all         # all, winners
#   results: out/tournament.xlsx # with the points typed in; several make a season

# rules:
#   cards: 0                  # short rule cards, one for each table

# book:
#   size: half                # of the paper, or quarter
#   duplex: short             # the edge that the printer flips on: short, long, manual
#   first_puzzles: no         # default: yes, unless figures are chosen

# box:
#   style: hexagon            # hexagon; case also holds book, rules and pad
#   thickness: 0.4mm          # of one finished tile
#   cut: [svg, dxf]           # files to score and cut

# models:                     # for a 3D printer
#   bed: 180mm                # its shorter side
#   thickness: 3mm            # of a tile
#   slicer: prusa             # or other; default: files of both kinds

# pack:                       # for `rsprint pack class`
#   weeks: 6
#   first_week: 1             # 7 goes on after a course of six weeks
#   age: 7                    # 6 to 12
