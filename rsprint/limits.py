"""The limits on the size of input, all well above real use.

Larger input is refused at once.
"""

FILE_BYTES = 200_000
FONT_BYTES = 30_000_000
FALLBACK_FONTS = 12
PICTURE_BYTES = 30_000_000
PICTURE_PIXELS = 25_000_000
PHOTO_PIXELS = 110_000_000  # a JPEG is decoded at a fraction of its size
UNDO_STEPS = 200
UPLOAD_BYTES = 30_000_000
UPLOADS_BYTES = 200_000_000  # together, until they are saved
PROJECT_FILES = 2000  # in a zip, which may hold as many bytes as all uploads
NESTING = 12
VALUES = 10_000  # in one file, with its aliases expanded
SHAPE_SIZE = 100  # rows, and columns
NAME_LETTERS = 120
TEXT_LETTERS = 600

SMALLEST_SIDE = 15  # of a tile, in millimetres
SIDE_PER_RADIUS = 8  # a rounder corner would cut into the dots
PLAYERS = 6
PAD_PLAYERS = 12  # on a plain score pad
SETS = 240
FIGURES = 1000
SERIES = 5000  # figures or tasks, over all weeks up to the one asked for
DETAILS = 80  # of a figure
DETAIL_POINTS = 40
LISTED_SOLUTIONS = 100_000
PRINTED_SOLUTIONS = 2000
WORD_LETTERS = 60
COPIES = 5000
ENTRANTS = 240
LIST_TEXT_BYTES = 500_000
LIST_PACKED_BYTES = 5_000_000
LIST_UNPACKED_BYTES = 10_000_000
LIST_CELLS = 200_000  # of a workbook, from each sheet's corner to its last value
LIST_LETTERS = 100_000_000  # its longest text times its filled cells
ROUNDS = 20
EVENINGS = 60  # of a season
SCHOOL_WEEKS = 40
PAGE_PIXELS = 300_000_000  # of a PNG page
TABLE_ROWS = 500
TABLE_COLUMNS = 30
PAD_SHEETS = 10_000
MARGIN = 30  # millimetres
