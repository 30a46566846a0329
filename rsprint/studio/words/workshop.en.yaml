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
ws_board_help: "Tap or drag to paint; start on a painted triangle to rub out. Keyboard: arrows move, Space paints or rubs out, Shift + arrow paints on the way, Ctrl + Z undoes."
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
ws_own_sheet: "Your own sheet: {file}"
ws_design: Design your own sheet
ws_sheet_preview: The sheet as it will be printed
ws_title: Title
ws_rows: Rows
ws_rows_count: A fixed number
ws_rows_players: One for each player
ws_rows_entrants: One for each on the list
ws_rows_listed: The template's names
ws_row_count: How many
ws_columns: Columns, from left to right
ws_column: Column {number}
ws_heading: Heading
ws_width: Width, mm
ws_content: Holds
ws_content_blank: Space
ws_content_number: 1, 2, 3 …
ws_content_name: Names
ws_repeat: "{count} times, numbered"
ws_repeat_players: One for each player
ws_repeat_puzzles: One for each puzzle
ws_earlier: Move earlier
ws_later: Move later
ws_remove: Remove column
ws_add_column: Add a column
ws_restart: Start again
ws_use_sheet: Use this sheet
