# Every printed word. For another language, translate a copy (rsprint init --words en),
# keep what stands in {braces}, and name the file in your settings: language: fr.yaml
format: 1
code: en
words:
  # On every page
  credit: Rot & Schwarz is a game by Eulenspiele. This print-and-play edition is unofficial.
  credit_short: A game by Eulenspiele. Unofficial edition.
  decimal_mark: "."
  name: Name
  date: Date
  sheet_of: Sheet {number} of {count}
  ruler: This ruler must measure {length} mm
  made_for: Made for {paper}
  print_actual: Print at actual size (100%), not “fit to page”.

  # Tiles
  tiles: Tiles
  fronts: Fronts
  backs: Backs
  set_number: Set {number}
  feed: Feed direction
  print_duplex_long: Use card. Print on both sides, flipping on the long edge.
  print_duplex_short: Use card. Print on both sides, flipping on the short edge.
  print_manual: Print the fronts on card. Turn each sheet over and print its back, with the same short edge going in first. Both arrows must point the same way.
  back_order_advice: 'Which order? Put the printed pile back. If the printer takes the first sheet first, use “back_order: same”. If it takes the last sheet first, use “back_order: reverse”.'
  print_fold: Print on one side. Fold along the dashed line, with the print outside. Glue the halves together, and let them dry flat.
  print_separate: Print on one side. Glue fronts and backs to the two sides of a board, lined up with pins through the three targets.
  print_none: Use card. Print on one side.
  cut_shared: "Knife and ruler: cut from mark to mark, slanted lines first. Scissors: start by cutting out each block."
  cut_spaced: Cut out each tile along its thin line.
  cut_machine: Line the cut file up with the three targets.
  cut_from_front: Cut from the front. The pattern runs past the cuts on purpose.
  silhouette_marks: "Set {count} registration marks: length {length} mm, thickness 0.5 mm, inset {inset} mm on all sides."
  silhouette_marks_apart: "Set {count} registration marks: length {length} mm, thickness 0.5 mm, inset {inset} mm left and right, and {top} mm top and bottom."
  silhouette_cuts: Centre the cut file on the page. Its cuts measure {width} × {height} mm. This edge goes into the cutter first.
  cricut_all_backs: Print tiles-backs.pdf on card, at actual size. The picture goes on the other side of each sheet.
  cricut_times: Print and cut this picture {count} times in all.
  cricut_upload: Upload the picture to Design Space for Print Then Cut, and make it {size}. Do not turn it.
  cricut_bleed: Print from Design Space with its bleed on, then cut. The dark ground is transparent in the picture.
  cricut_other_side: Print {file} on the other side, with this edge at the bottom.

  # Calibration
  calibration: Calibration
  calibrate_print: Print both pages on one sheet of plain paper, at actual size (100%).
  calibrate_print_two: Print pages 1 and 2 on one sheet of plain paper, at actual size (100%).
  calibrate_steps_follow: The steps are on page 3.
  calibrate_duplex_long: Choose two-sided printing, flipping on the long edge. If you turn the sheet by hand, the same short edge goes in first again.
  calibrate_duplex_short: Choose two-sided printing, flipping on the short edge. If you turn the sheet by hand, the other short edge goes in first.
  calibrate_manual: Print page 1. Put the sheet back so that its blank side is printed and the same short edge goes in first. Print page 2. Both arrows must point to the same edge.
  calibrate_turn: Hold the sheet up to the light, with the scales facing you.
  calibrate_read: The cross on the other side shows through. Read x where its upright line meets the bottom scale, and y where its level line meets the right scale.
  calibrate_angle: Read the lines that show through at A and at B, and add the two numbers, minding their signs. That is the angle.
  calibrate_write: Write the lines below into rsprint.yaml. Print this sheet again to check that all readings are now 0.

  # Tangram
  tangram: Tangram
  challenges: Tangram challenges
  solutions: Solutions
  mats: Tangram mats
  one_puzzle: One puzzle to solve
  grade: Level {grade}
  tile_count: "{count} tiles"
  any_nine: any 9 tiles
  how_to_play: How to play
  tangram_rule: "Take one set: the ten tiles with the same back. Fill the figure with them, dots up. Leave no gaps, and lay no tile on top of another. Dots that meet must be the same colour. As we read the rules, that goes for tiles that touch only at a corner too."
  nine_tiles: Nine tiles
  nine_tiles_rule: Does it say “9 tiles”? Then one tile is left over, and often more than one will do. Does it say “any 9 tiles”? Then put away any tile you like. The other nine always work.
  alone_or_race: Alone or as a race
  race_rule: Puzzle on your own, or have a race. In a race, everyone takes a set and lays the same figure. The first to finish gets one point.
  grades_and_hints: Levels and hints
  hint_silhouette: Level 1 is easy and level 5 is hard. Stuck? Fill the shape first. Then swap tiles until the dots match.
  hint_grid: Level 1 is easy and level 5 is hard. The thin lines show triangles. Each tile covers two of them.
  hint_clues: Level 1 is easy and level 5 is hard. Start with the tiles in the picture. Then there is just one way to finish.
  solution_count: One of {count} solutions
  only_solution: The only solution.
  clue_stars: Start at the stars.
  solutions_in_all: "{count} solutions in all"
  see_page: "More ways: page {page}"
  ten_cases: Leave out any tile you like. Find that tile here. The picture next to it shows how to lay the other nine.
  mat_join: Trim along the dashed line and overlap the sheets so that targets with the same letter meet.
  first_puzzles: First puzzles
  first_solutions: Solutions to the first puzzles
  big_pictures: Big pictures
  tiles_of_sets: "{count} tiles from {sets} sets"
  hint_outlines: Level 1 is easy and level 5 is hard. The lines show where the tiles lie. Find out which tile goes where.
  scale_key: This is how big one tile is on this page.
  scaled: "Not at true size: lay your tiles beside the page."
  hole_key: Stripes show a hole.
  match_key: Dots that meet must match.
  first_advice: Take the tiles shown and lay them on the picture. Dots that meet must be the same colour.
  puzzle_rule: Fill the figure with tiles, dots up. Leave no gaps. Dots that meet must be the same colour. As we read the rules, that goes for tiles that touch only at a corner too.
  first_rule: These are small. Take just the tiles that are shown.
  big_rule: Each picture says how many sets it takes. Put them together. Some tiles may be left over.
  experts: For experts
  expert_rule: Swapping red and black turns any solution into another. So two is the fewest that a figure can have, and these have two or four. Effort counts the tiles that someone lays who just tries each in turn.
  expert_promise: No figure has more than four solutions. Can you find one?
  effort: Effort {effort}
  few_solutions: "{count} solutions"
  hint_rising: Level 1 shows where the tiles lie. At level 2, three tiles are laid for you. From level 3 on, you are on your own.
  by_author: by {author}
  week_of: Week {week} · {count} a week
  see_all: "All solutions: page {page}"
  one_way: One way to lay it
  any_spare: Any tile can be left over.
  other_spares: Other tiles can be left over too.
  steps: Hints
  step_of: Hint {number} of {count}
  blank: Your own figure
  blank_name: What is it called?
  blank_advice: Lay tiles on the triangles, then draw around them.
  family_mirror: Mirror
  family_whirl: Whirl
  family_pebble: Pebble
  # A generated figure's name takes one syllable from each of these lines.
  nickname_start: Ba Bo Da Do Fa Fe La Li Lu Ma Mi Mo Sa Su Ta Ti
  nickname_middle: be bi na le li lo lu ma mi ri ro va
  nickname_end: bo mo sa lo na no ra ti
  # No name may contain any of these, which are rude or grim in some language.
  nickname_unfit: anal biti bobera dolor dolos domin falo famin fanati felon lelo libi lolo lunati malo mama mamil morir morol moron moros obesa orin sumis urin

  # Score pads
  score_sheet: Score sheet
  race_sheet: Tangram race
  solo_sheet: Puzzle log
  tournament_sheet: Tournament
  progress_sheet: Puzzles solved
  progress_footer: Tick each puzzle that is solved. Rot & Schwarz is a game by Eulenspiele; this edition is unofficial.
  progress_footer_plain: Tick each puzzle that is solved.
  group: Class or group
  turn_column: Turn
  number_column: No.
  points: points
  running_total: total
  sum: Sum
  winner: Winner
  figure: Figure
  level: Level
  time: Time
  remarks: Notes
  game: Game
  place: Place
  event: Event
  race_footer: The first to finish a figure gets one point. Rot & Schwarz is a game by Eulenspiele; this edition is unofficial.
  race_footer_plain: The first to finish a figure gets one point.
  reminder_angle: "Angle: {score} points, one for each dot, if you close a corner."
  pad: Score pad
  pad_cover: Cover and backing
  pad_guide: "{title}: making the pad"
  pad_print_one: Print the score sheets on one side, at actual size.
  pad_print_long: Print the score sheets on both sides, at actual size. Flip on the long edge.
  pad_print_short: Print the score sheets on both sides, at actual size. Flip on the short edge.
  pad_print_cover: Print the cover and the backing on card.
  pad_cut: Cut each page into {count}, along its short marks. Cut a few pages at a time, and keep them in order. A knife and a ruler give the neatest edge.
  pad_stack: Pile the sheets up, all the same way round.
  pad_stack_numbered: Stack the small piles as you read, with the top left one uppermost. The numbers then run in order.
  pad_stack_cover: Put the backing underneath, printed side down, and the cover on top.
  pad_glue_top: Knock the pile square, and press it under a heavy book. Brush white glue on its top edge. Let it dry for half an hour, and glue it once more. A thin pad can be stapled instead.
  pad_glue_left: Knock the pile square, and press it under a heavy book. Brush white glue on its left edge. Let it dry for half an hour, and glue it once more. A thin pad can be stapled instead.
  reminder_bridge: "Bridge: {score} points, if just two opposite sides touch."

  # Rules
  rules: Rules
  tagline: Rules of the tile game for 1 to 6 players, from age 6
  aim: Red meets red, and black meets black. Close angles and build bridges to score. Who will get the most points?
  material: What you need
  material_text: |
    Each player takes a set: ten different tiles with the same back.
    Each corner has a black dot, or a red dot with a white middle.
    You also need a score sheet and a pencil.
  material_arcs: The arc around each dot will help you count.
  material_discs: The pale patch around each dot will help you count.
  setup: Getting ready
  setup_text: |
    Mix up your tiles and stack them face down. Choose who starts.
    Do you start? Lay your top tile face up in the middle.
    Is it all red or all black? Put it back anywhere in your stack and lay the new top tile. That one stays, whatever it shows. From now on, no tile goes back.
  turn: Your turn
  turn_text: |
    Take turns, going clockwise. Take the top tile from your stack.
    Lay it so that at least one whole side touches another tile. You may turn it, but not flip it over.
    Dots that meet must be the same colour.
    Did you score? Write down your points.
  turn_caption: The new tile fits.
  misfit_caption: No! Black meets red.
  our_reading: Our reading, where the published rules do not say
  our_reading_text: Dots must match even where only corners touch. No tile lies on top of another. Any move may leave a hole.
  angles: Closing an angle
  angles_text: |
    Does your tile fill the last gap around a corner? Then you close an angle.
    Count the dots that meet there: you score 3 to 6 points.
    One tile can close up to four angles. Add them up! You never have to close one.
  angles_arcs: The arcs there make a whole ring.
  angles_discs: The patches there make a disc.
  angle_caption: "One angle: {score} points"
  angles_caption: "Three angles: {score} points"
  bridge: Building a bridge
  bridge_text: |
    Does your tile touch others on just two sides, opposite each other? Then it joins two tiles that are not neighbours.
    That is a bridge. It scores {score} points.
    It may leave a hole with three corners, where no tile fits.
  bridge_caption: "A bridge: {score} points"
  hole: hole
  end: The end
  end_text: The game ends when the last tile is laid. Add up your points. Whoever has the most wins!
  first_game: A first game
  first_game_text: A game begins like this. The tile with the bold edge is new. Lay them too, and count the dots in each ring!
  first_game_foxes: Foxes
  first_game_owls: Owls
  first_game_turn: "Turn {turn}, {player}: {score} points"
  house_rule: Our house rule, not part of the published game
  house_rule_text: Does your tile fit nowhere? That seldom happens, and only early in a game. Leave it face up and draw until one fits. Does a waiting tile fit on a later turn? Lay it instead of drawing. If nothing fits, you pass. If everyone passes, the game ends.
  tangram_text: |
    Fill a puzzle figure with the ten tiles of one set. Some figures take fewer, and say so. Dots must match.
    Play alone, or race on the same figure. The first to finish gets one point.
  rule_cards: Rule cards
  rule_card_start: Mix your ten tiles, face down. Choose who starts. They lay their top tile. If it is all red or all black, they put it back and lay the new top one.
  rule_card_turn: "Take turns, clockwise. Lay your top tile so that a whole side touches another. Dots that meet must match. Turn it, but do not flip it. House rule: if it fits nowhere, draw until one does."

  # Box
  box: Box
  box_number: Box {number}
  box_players: 1 to 6 players, from age 6
  box_contents: "{count} tiles for a tile-laying game and for Tangram puzzles"
  lid: Lid
  tray: Tray
  cut: cut
  fold: fold
  glue: glue
  well: Insert
  box_tagline: Lay tiles, match dots, solve puzzles
  box_story: Red meets red, and black meets black. Take turns to lay your tiles and win points, or puzzle on your own and make animals, letters and shapes.
  box_case_contents: "{count} tiles, puzzle book, rules and score pad"
  box_players_up_to: 1 to {count} players, from age 6
  box_holds: Print on card. For tiles with sides of {side} mm, each up to {thickness} mm thick.
  box_step_score: Score first. Lay a ruler on two dashed marks, and score from corner to corner, as in the drawing. Score each tab beside its dashes.
  box_step_letters: Each letter is there twice, on a tab and beside an edge. Pencil the edge's letter on the back. Later, glue the tab behind that edge.
  box_step_cut: Cut just inside the solid line, so that the line falls away. The print runs past it on purpose.
  box_step_glue: Fold with the print outside. Glue each tab inside the next wall.
  box_step_insert: Fold the insert the other way, with its print inside, and glue its tabs on the outside. Glue it into the tray. The tiles go in it, and the papers on top.

  # The laser's guide
  laser: Tiles from a laser
  laser_facts: "Sheets needed: {count}, each {width} × {height} mm. The tiles have sides of {side} mm, and the cuts allow for a beam {kerf} mm wide."
  laser_layers: Open the files in the folder cut at their own size. Engrave the black areas first, then cut the red lines. Switch any blue line off. Try your settings on a scrap.
  laser_lightburn: "In LightBurn, set the black layer to Fill: it keeps its last mode. For DXF, set the import units to millimetres in the settings. Use File > Import for both faces. Drag and drop puts a file wherever the pointer is, and then they no longer meet."
  laser_box: For a box that holds them, give it the thickness of your wood.
  laser_fix: Tape the sheet to the bed by its outer 5 mm. From now on, move neither the sheet nor the laser's origin.
  laser_back: Run {back}. It engraves the backs, and cuts a panel out of the sheet.
  laser_turn: Lift the panel out, and turn it over like the page of a book, so that left and right change places. Lay it back in the middle of its hole.
  laser_front: Run {front} in the same place. It engraves the dots, and cuts out the tiles. Do the same with each further sheet.
  laser_front_only: Run {front}. It engraves the dots, and cuts out the tiles. Do the same with each further sheet.
  laser_dots: A ring is a red dot, and a full disc is a black one.
  models: Tiles from a 3D printer
  models_facts: "Files: {count}, each with a set of ten tiles. They have sides of {side} mm, and are {thickness} mm thick."
  models_prusa: In PrusaSlicer, open a file from the folder {folder}.
  models_other: In Bambu Studio, OrcaSlicer or another slicer, open a file from the folder {folder}.
  models_parts: It is one object with four parts. Load four filaments in the order shown, before you open it, or print all parts in one.
  models_slice: Slice with layers of 0.2 mm, the first one too, and no supports. The third layer bridges the pattern on the back.
  models_box: The usual box is too low for them. Make it for a side of {side} mm and a thickness of {thickness} mm.
  models_dots: A ring is a red dot, and a blunt point a black one. Fingers tell them apart, in one colour too.
  models_body: "{number}. “body”: white"
  models_red: "{number}. “red”: the red dots"
  models_black: "{number}. “black”: the black dots"
  models_back: "{number}. “back”: the set's own colour"

  # Worksheets
  worksheets: Worksheets
  worksheet_answers: Answers
  worksheet_example: Example
  worksheet_how: What to do
  worksheet_tasks: Tasks
  worksheet_reminder_dots: In each square, draw a full dot for black or a ring for red. Each tile shown is used once, and dots that meet match.
  worksheet_reminder_score: A star marks the new tile.
  worksheet_reminder_move: Draw your tile on the grid.
  worksheet_dots: Fill in the dots
  worksheet_dots_question: Fill in the dots.
  worksheet_dots_task: Draw a dot in each square. Dots that meet have the same colour. Each tile below the figure is in it just once. It may be turned, but not flipped. Tick off each tile that you find.
  worksheet_pencil_empty: "Empty: a dot is missing here."
  worksheet_pencil_black: "Black: draw a full dot."
  worksheet_pencil_red: "Red: draw a ring."
  worksheet_dots_used: Black? Then the bold tile would be one that is ticked off already.
  worksheet_dots_new: So the dot is red. The dot that meets it is red too.
  worksheet_rule_used: Already used
  worksheet_rule_used_text: Find a tile with one empty square. Would one colour make a tile that is ticked off, or not shown? Then take the other colour.
  worksheet_rule_place: Only place
  worksheet_rule_place_text: Pick a tile with no tick. Does it fit in just one place, just one way round? Then it goes there.
  worksheet_rule_pairs: Pairs
  worksheet_rule_pairs_text: Do two tiles look the same, each with one empty square? One gets red and one gets black. So those two tiles cannot be anywhere else.
  worksheet_needs: "Hardest rule: {rule}"
  worksheet_score: Score the move
  worksheet_score_question: How many points?
  worksheet_score_task: The tile with the star is new. How many points does it score? Write the number in the box. Stripes show a gap.
  worksheet_rule_angle: Angle
  worksheet_rule_angle_text: Look at each corner of the new tile. Are there tiles all the way round, with no gap? Then you have closed an angle. Count the dots that meet there. Add up all the angles that the new tile closes.
  worksheet_rule_bridge: Bridge
  worksheet_rule_bridge_text: Does the new tile touch other tiles on two opposite sides only? Then it joins two tiles that are not neighbours. That is a bridge, and it always scores 4 points.
  worksheet_points: "Points:"
  worksheet_angles: "{score} points"
  worksheet_bridge: "Bridge: {score} points"
  worksheet_move: Find the best place
  worksheet_move_question: Where does it score most?
  worksheet_move_task: Draw your tile where it scores most, and write its points in the box. You may turn it, but not flip it. One whole side must touch another tile. Dots that meet must have the same colour. For a red dot, draw a ring.
  worksheet_hand: "Your tile:"
  worksheet_no_flip: Turn your tile, but do not flip it.
  worksheet_move_example: The star shows the best place. Everywhere else your tile scores less, or does not fit.

  # The book
  book: Puzzle book
  puzzle_total: "{count} puzzles to solve"
  tick_off: What I have solved
  certificate: Certificate
  certificate_text: has puzzled with patience and solved _____ of {count} puzzles. Well done!
  signature: Signature
  book_blurb: Ten tiles, two colours and a whole book of pictures. Red must meet red, and black must meet black. Can you lay them all?
  book_guide: Making the book
  book_print_short: Print book-print.pdf on both sides, flipping on the short edge. Try the first sheet alone. If its back is upside down, choose the other edge.
  book_print_long: Print book-print.pdf on both sides, flipping on the long edge. Try the first sheet alone. If its back is upside down, choose the other edge.
  book_print_manual: Print book-print.pdf. Turn the sheets over so that the same short edge goes in first again, and print book-print-backs.pdf. Page 2 belongs behind the cover.
  book_pile: Pile the sheets up in order, with the first one on top and the cover showing.
  book_cut: Cut the pile in half, from mark to mark. Lay the half with the cover on top of the other, and take out any blank piece.
  book_fold: Fold the pile down the middle, with the cover outside. Leaf through it and check the page numbers.
  book_staple: Staple twice through the fold. If your stapler is too short, open it flat and press the staples into an eraser, or sew the fold with thread.

  # start-here.pdf
  start_here: Start here
  pack_game: The whole game
  pack_present: A present
  pack_class: For a class
  pack_club: For a tournament
  start_have: Have at hand
  start_card_sheets: "{count} sheets of {paper} card, 200 to 300 g/m²"
  start_card_sheet: One sheet of {paper} card, 200 to 300 g/m²
  start_paper_sheets: "{count} sheets of plain {paper} paper"
  start_paper_sheet: One sheet of plain {paper} paper
  start_time: About {minutes} minutes for the handiwork
  start_minutes: about {minutes} min
  start_wood: "Sheets of wood for the laser, {width} × {height} mm: {count}"
  start_cricut: A Cricut that can print and then cut, with its program Design Space
  start_filament: "Filament for the 3D printer: white, red, black and a colour for each set's back, or one colour for all"
  start_tools: "Tools: {tools}"
  tool_scissors: scissors
  tool_ruler: a ruler
  tool_pen: an empty ballpoint pen
  tool_glue: glue
  tool_stapler: a stapler
  tool_pencil: a pencil
  tool_envelopes: an envelope for each set
  start_print: Print, or hand this to a copy shop
  start_any: Print every file on {paper} at actual size (100%), not “fit to page”.
  start_blank_pages: Some pages are blank on purpose, so do not skip them.
  start_ruler: Before you cut, check a printed ruler against a real one.
  start_by_hand: "Print each file of backs right after its fronts: turn the printed pile over, and put it back with the same short edge going in first. Try that on two sheets of plain paper. If their backs change places, make the files again with the backs in reverse order."
  start_file: File and contents
  start_page: "{title}: page {page}"
  start_pages: "{title}: pages {pages}"
  start_stock: Stock
  start_sides: Sides
  start_copies: Copies
  start_sheets: Sheets
  start_card: card
  start_paper: paper
  start_one_side: one side
  start_flip_long: both, flip on long edge
  start_flip_short: both, flip on short edge
  start_backs: on their backs
  start_like: "{count} files"
  start_make: Cut, fold and glue
  start_machine: On the machine
  step_laser: Engrave and cut the tiles with the files in the folder cut. laser-guide.pdf has the steps.
  step_cricut: Print and cut the pictures in the folder cut with Design Space. tiles-guide.pdf has the steps and the sizes.
  step_models: Print the files in the folder models, one for each set. models-guide.pdf has the steps.
  step_machine: Cut the tiles out on your machine, with the files in the folder cut.
  step_sort: Sort the tiles by their backs, into sets of ten.
  step_owners: Sort the tiles by the name or number on their backs. Each set has ten, and fits in an envelope.
  step_first_puzzles: Cut the first puzzles apart between their frames. Pupils lay their tiles right on the picture.
  step_mats: Leave these sheets whole. They are mats, so lay the tiles right on the picture.
  step_pad: Cut each page of score sheets into {count}, along its short marks. Pile them up, and staple the top.
  step_two_sided_sheets: Cut each page of score sheets into {count}, along its short marks. Each piece serves for two games, one on each side.
  step_tournament: Cut the slips as one pile, and stack the small piles as you read, top left uppermost. Do the same with the score sheets. Cut the table cards apart, and fold them to stand.
  step_rule_cards: "Cut the rule cards apart: one for each table."
  start_then: And then
  start_then_game: Keep the solutions apart. Begin with the first puzzles, or lay the first game from the rules.
  start_then_present: Fold the loose sheets twice. In the case, they lie on the tiles with the book and the pad.
  start_rejoin: Some parts end in another file. Put their sheets together afterwards.
  start_then_class: Each week, read its page in the teacher's file, and hand out its sheet. Everything works in black and white.
  start_then_later_term: The pupils keep their tiles from the first term. Each week, read its page in the teacher's file, and hand out its sheet.
  start_then_club: "Hang up the seating plan and the standings, and hand out the slips. Each table needs a set for each player, no two with the same back: its score sheet suggests which."

  # A class
  week: Week {week}
  teacher: For the teacher
  teacher_aim: Aim
  teacher_labelled: "{label}: {text}"
  teacher_lesson: A way to spend 45 minutes
  teacher_new_rules: New today
  teacher_rules: The rules for the tasks
  lesson_tiles: Meeting the tiles
  lesson_tiles_aim: Pupils tell the ten tiles apart, and see that a turned tile is still the same tile.
  lesson_tiles_steps: |
    10 min. Hand out the sets. Ask for rows of tiles, by their number of red dots. The five rows hold 1, 2, 4, 2 and 1 tiles.
    10 min. Show two tiles side by side: dots that meet must match. Pairs try it on the cards of first puzzles.
    20 min. The sheet. Pupils lay each picture on the table and tick it. Do the first task on the back together, with the rule below: tick off the finished tiles, and see which are left.
    5 min. Everyone counts ten tiles back into their envelope. Tick the chart.
  lesson_matching: Shape first, dots second
  lesson_matching_aim: Pupils split a shape into rhombi, and mend a mismatch by turning or swapping a tile.
  lesson_matching_steps: |
    5 min. Hold up a tile. Who finds the same one first? Hold it a different way round each time.
    10 min. Lay the sheet's first picture together, face down: only the shape counts. Then turn the tiles over, and turn or swap them until the dots match.
    25 min. The sheet, front and back. Whoever is done lays a shape and draws around it for a neighbour to solve.
    5 min. Ask: where is the best place to start, and why? Tick the chart.
  lesson_angles: Closing an angle
  lesson_angles_aim: Pupils see when tiles go all the way round a corner, and count the dots there.
  lesson_angles_steps: |
    10 min. Ask for tiles all the way round one corner, with no gap. How few will do, and how many? It takes 3 to 6, and that is the score.
    10 min. Lay the first game from the rules together. Then show their bridge: two opposite sides touch, and it scores 4.
    20 min. The sheet. Where a tile has a star, it is new. Pupils look at each of its four corners, and circle every one that is closed.
    5 min. Compare the scores. Tick the chart.
  lesson_reasoning: Knowing, not guessing
  lesson_reasoning_aim: Pupils rule out what cannot be, and say why a dot must have its colour.
  lesson_reasoning_steps: |
    5 min. Recall “Already used”: take a tile with one empty square, and try both colours. Is one of the two tiles ticked off?
    15 min. Lay four tiles face up, and cover a dot on each with a counter. Draw one of the four on the board. Where could it be? If only one place is left, that is where it goes.
    20 min. The sheet, front and back. For each square, pupils tell a neighbour: “It must be red, because …”
    5 min. One pupil explains a task to the class. Tick the chart.
  lesson_best_place: Finding the best place
  lesson_best_place_aim: Pupils find several legal moves, score each, and choose the best.
  lesson_best_place_steps: |
    10 min. Lay five tiles, and hold up a sixth. Collect every place where it fits. It may be turned, but not flipped. What does each place score?
    20 min. The sheet. For a task on a grid, pupils lay the tiles on the table first, with a neighbour's set too, and then draw the best move.
    10 min. Pairs take turns to add any tile of theirs to the table, and say their score aloud.
    5 min. Sort the tiles back by their backs. Tick the chart.
  lesson_game: A whole game
  lesson_game_aim: Pupils play by the rules, keep a running score, and look one move ahead.
  lesson_game_steps: |
    5 min. Read out “Getting ready”, “Your turn” and the house rule from the rules in this file. Recall that an angle scores its dots, and a bridge 4.
    20 min. Groups of three or four play a game, each with their own set. Everyone notes their points on scrap paper and adds them up.
    15 min. Sort the tiles back by their backs. Then the sheet; what is left of it can go home.
    5 min. Look at the chart together. Which picture was the hardest?
  lesson_hidden: The hidden tile
  lesson_hidden_aim: Pupils work out which tile is missing from those that they can see.
  lesson_hidden_steps: |
    5 min. Everyone lays their set in rows, by the number of red dots: 1, 2, 4, 2 and 1 tiles.
    15 min. In pairs: one hides a tile and mixes the rest. The other lays the rows again, finds the gap, and draws the hidden tile. Then they swap.
    20 min. The sheet. In a dot task, pupils first tick off each finished tile. The tiles with no tick are the hidden ones.
    5 min. Ask: how did you know which tile was missing? Tick the chart.
  lesson_sorting: Guess my rule
  lesson_sorting_aim: Pupils sort tiles by a feature, and tell sharp corners from wide ones.
  lesson_sorting_steps: |
    5 min. Everyone feels a tile's corners: two are sharp, and two are wide.
    15 min. Sort a set into two heaps by a secret rule, such as “both sharp corners are red”. The class guesses it. Then pairs set rules for each other.
    20 min. The sheet. Before they lay a picture, pupils point to its sharp tips: each takes a sharp corner.
    5 min. Collect the best rules. Tick the chart.
  lesson_mirror: In the mirror
  lesson_mirror_aim: Pupils tell a mirror image from a turned copy.
  lesson_mirror_steps: |
    10 min. Find the two tiles that have just two red dots, side by side. Can one be turned to look like the other? No: they are mirror images.
    10 min. In pairs, lay a ruler on the table. One lays three tiles on one side. The other lays their mirror image, dots and all.
    20 min. The sheet. Before they lay a picture, pupils decide whether its outline has a mirror line. Many have none.
    5 min. Ask: why does it matter that a tile is never flipped? Tick the chart.
  lesson_bridges: Building bridges
  lesson_bridges_aim: Pupils recognise a bridge, and tell it from a move that closes an angle.
  lesson_bridges_steps: |
    10 min. Lay the bridge from the rules together. Take the new tile away: the two tiles that it joined are not neighbours.
    10 min. Pairs build a table with room for a bridge, and keep the last tile in hand. Another pair finds its place, and says the score.
    20 min. The sheet. Where a tile has a star, pupils first trace the sides on which it touches others: is it a bridge, or not?
    5 min. Ask: when does an angle score more than a bridge? Tick the chart.
  lesson_inventing: Inventing a puzzle
  lesson_inventing_aim: Pupils make a puzzle of their own, and check that it can be solved.
  lesson_inventing_steps: |
    15 min. The sheet. Pupils who finish a picture move one tile, and look for a new picture in the shape.
    15 min. Everyone lays a figure on plain paper with matching dots, draws around it, and gives it a name. They note how many tiles it takes.
    10 min. Neighbours swap their puzzles and solve them. Did they find the same solution?
    5 min. Hang the puzzles up. What is left of the sheet can go home. Tick the chart.
  lesson_describing: Say where it goes
  lesson_describing_aim: Pupils describe a tile and its place in words alone.
  lesson_describing_steps: |
    5 min. Collect words on the board: sharp corner, wide corner, side, left, right, above and below.
    15 min. Pairs stand a book between them. One lays three tiles and describes them, and the other builds the same. Then they compare, and swap.
    20 min. The sheet. Pupils who are stuck may ask a neighbour for help, in words and without pointing.
    5 min. Ask: which words helped most? Tick the chart.
  lesson_race: The Tangram race
  lesson_race_aim: Pupils compare ways to start a figure, and check each other's solutions.
  lesson_race_steps: |
    5 min. Ask for tips: begin at a narrow end, and find places for the all-red and the all-black tile early.
    20 min. Groups of four race on each picture of the sheet. The first to finish gets one point, once the others have checked every dot.
    15 min. The back of the sheet, everyone at their own pace.
    5 min. The quickest show where they began. Tick the chart.
  lesson_festival: A class tournament
  lesson_festival_aim: Pupils run a game by themselves, keep the score, and settle doubts by the rules.
  lesson_festival_steps: |
    5 min. Make tables of three. Each table chooses someone to keep the score.
    20 min. Play two short games of five turns each. Between them, each winner moves on to the next table.
    15 min. Sort the tiles back by their backs. Then the sheet; what is left of it can go home.
    5 min. Ask for the best move of the day, and lay it for everyone. Tick the chart.
  lesson_counting: Why are there ten tiles?
  lesson_counting_aim: Pupils list all colourings in order, and see which of them are the same tile.
  lesson_counting_steps: |
    10 min. Four corners, two colours: pairs list all 16 colourings. Which become each other by a half turn? Six pairs do, and that leaves ten tiles. Hand out the sets to check.
    10 min. Show that dots which meet must match, and try it on a card of first puzzles. Then solve the sheet's first dot task together, with what is in the box below.
    20 min. The sheet. Pupils lay each picture on the table and tick it, and give a reason for each dot on the back.
    5 min. Everyone counts ten tiles back into their envelope. Tick the chart.
  lesson_proof: Only one place is left
  lesson_proof_aim: Pupils rule out places one by one, and write down why a dot must have its colour.
  lesson_proof_steps: |
    5 min. Recall “Already used”. Ask what to do when no tile has just one empty square.
    15 min. Lay five tiles face up, and cover two dots on each. Draw one of the five on the board. Pupils list where it could be, and strike out places, with a reason for each.
    20 min. The sheet. For one dot task, pupils number the squares in the order that they filled them, and name the rule for each.
    5 min. Compare two pupils' orders: the ways differ, but the answer does not. Tick the chart.
  lesson_pairs: Two places for two tiles
  lesson_pairs_aim: Pupils draw a sure conclusion from two things that are still open.
  lesson_pairs_steps: |
    10 min. Lay the all-black tile, and one with a single red dot. Cover that dot, and the same corner of the other. Which is which? Nobody can tell, but both tiles are used here.
    10 min. Add a third tile with one covered dot, which black would turn into one of those two. So its dot is red. Pairs build such a riddle for each other.
    20 min. The sheet. In a dot task, pupils try the easier rules first, and look for a pair only when they are stuck.
    5 min. One pupil explains the rule in their own words. Tick the chart.
  lesson_degrees: Once round the corner
  lesson_degrees_aim: Pupils find the tile's angles, and use them to explain what a closed angle can score.
  lesson_degrees_steps: |
    10 min. Six sharp corners close a full turn, and so do three wide ones: they have 60° and 120°. Find every mix. They have 3, 4, 5 or 6 dots, and that is the score.
    10 min. Lay the first game from the rules, and score it together. Then show their bridge: two opposite sides touch, and it scores 4.
    20 min. The sheet. Where a tile has a star, it is new. Pupils check each of its corners: do the angles there make a full turn?
    5 min. Ask: why can no closed angle score 2, or 7? Tick the chart.
  lesson_strategy: The best move
  lesson_strategy_aim: Pupils search for moves in a fixed order, so that they can be sure of the best one.
  lesson_strategy_steps: |
    10 min. Lay six tiles, and hold up a seventh. Walk once round the rim, and list each place where it fits, with its score. It may be turned, but not flipped.
    20 min. The sheet. For a task on a grid, pupils mark the gaps that one tile could close, and only then look at the colours.
    10 min. Pairs take turns to add any tile of theirs to the table. After each move, the other may show a better one.
    5 min. Ask: can the best move leave the next player an even better one? Tick the chart.
  lesson_match: A game with a plan
  lesson_match_aim: Pupils play a whole game, and weigh their own points against those that they give away.
  lesson_match_steps: |
    5 min. Read out “Getting ready”, “Your turn” and the house rule from the rules in this file. Then ask: which gaps should you never leave for the next player?
    20 min. Groups of three play a game, each with their own set. They note the points of each turn.
    15 min. Sort the tiles back by their backs. Then the sheet; what is left of it can go home.
    5 min. Each group works out its average points for a turn. Which plan paid off? Tick the chart.
  lesson_swapping: Swapping red and black
  lesson_swapping_aim: Pupils find a symmetry of the set, and use it to turn one solution into another.
  lesson_swapping_steps: |
    10 min. For each tile, find the one with red and black swapped. Eight tiles make four pairs. The other two are their own partners, after a half turn.
    10 min. One pupil solves the sheet's first picture. A neighbour lays it again, with each tile replaced by its partner. Why must the dots still match?
    20 min. The rest of the sheet, front and back.
    5 min. Ask: can a figure of ten tiles have exactly one solution? No: they come in pairs. Tick the chart.
  lesson_covers: Impossible figures
  lesson_covers_aim: Pupils show by counting that some shapes cannot be covered at all.
  lesson_covers_steps: |
    10 min. Draw a large triangle, made of four small ones. Can two tiles cover it? Let the class try.
    10 min. Shade the small triangles that point up. A tile always covers one that points up and one that points down, but here there are three and one. Pairs draw another impossible shape.
    20 min. The sheet. Pupils split one picture into triangles with a pencil, and count them: as many point up as down.
    5 min. Ask: how does “I found no way” differ from “there is no way”? Tick the chart.
  lesson_setting: Setting a dot task
  lesson_setting_aim: Pupils set a task, and check that it has exactly one answer.
  lesson_setting_steps: |
    20 min. The sheet. Pupils note which square of a dot task they could fill first.
    10 min. Everyone lays five tiles with matching dots, copies them onto paper, and leaves out the dots around two corners. They draw the five tiles below.
    10 min. Neighbours solve each other's tasks. If there are two answers, the setter puts one dot back.
    5 min. Ask: what makes a task hard? Tick the chart.
  lesson_chance: Will my tile fit?
  lesson_chance_aim: Pupils count the tiles that fit a gap, and give the chance of drawing one.
  lesson_chance_steps: |
    10 min. Lay a gap that one tile would close. How many of the ten tiles fit it? Write that as a chance, such as 3 in 10.
    10 min. Pairs mix a set, draw one tile and put it back, twenty times. Add up the whole class's results, and compare.
    20 min. The sheet, front and back.
    5 min. Ask: how does the chance change once you have laid half of your stack? Tick the chart.

  # A tournament
  tournament_plan: Seating plan
  tournament_slips: Entrants' slips
  tournament_score_sheets: Score sheets
  tournament_table_cards: Table cards
  tournament_standings: Standings
  tournament_certificates: Certificates
  tournament_round: Round {number}
  tournament_table: Table {number}
  tournament_round_column: Round
  tournament_table_column: Table
  tournament_seat_column: Seat
  tournament_stars_column: Stars
  tournament_lead: Lead
  tournament_order: Sit clockwise in this order. The arrow shows who starts.
  tournament_key: "Stars by place at a table of {size}: {stars}."
  tournament_level: Players who tie share the stars of their places equally.
  tournament_ours: Our ranking, not part of the published game
  tournament_ranking: "Write in each round's stars. Most stars wins. Tie-break: the greater lead, which is your points minus your table's average, added over all rounds. If that is level too, share the place."
  tournament_points_column: Points
  tournament_games: Games
  tournament_table_size: Players at a full table
  tournament_results: Results
  tournament_entrants: Entrants
  tournament_changes: Papers for the new seating
  tournament_new_seating: New seating {mark}
  tournament_replaces: Use only the slips and score sheets with this mark.
  season_evening: Evening {number}
  season_so_far: Standings so far
  season_ranked: "Each evening's column has its stars. Most stars wins. Tie-break: the greater lead, which is your points minus your table's average, added over all games."
  season_first: has won first place in the season. Congratulations!
  season_second: has won second place in the season. Congratulations!
  season_third: has won third place in the season. Congratulations!
  season_finished: has played in the season and finished in place {place} of {count}. Well done!
  workbook_number: No.
  workbook_has_left: Has left (x)
  workbook_seated_as: Name in the results
  workbook_former_name: Former name
  workbook_title: Title
  workbook_rounds: Rounds
  workbook_language: Language
  workbook_seed: Shuffle number
  workbook_reseated: Rounds seated anew
  workbook_check: Check of the seats
  tournament_after: Standings after round {number}
  tournament_final: Final standings
  tournament_sets: You need {count} sets of ten tiles, one for each player, with different backs at a table.
  tournament_ranked: "Each round's column has its stars. Most stars wins. Tie-break: the greater lead, which is your points minus your table's average, added over all rounds."
  tournament_finished: has played in the tournament and finished in place {place} of {count}. Well done!
  tournament_first: has won first place in the tournament. Congratulations!
  tournament_second: has won second place in the tournament. Congratulations!
  tournament_third: has won third place in the tournament. Congratulations!
  tournament_took_part: has played in the tournament and finished in place _____ of {count}. Well done!
