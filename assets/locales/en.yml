_version: 1
title: "Knight's Tour"
sentence_gap: " "
language: "English"

count:
  placements: { one: "%{n} placement", other: "%{n} placements" }
  backtracks: { one: "%{n} backtrack", other: "%{n} backtracks" }
  moves: { one: "%{n} move", other: "%{n} moves" }
  holes: { one: "%{n} hole", other: "%{n} holes" }
  squares: { one: "%{n} square", other: "%{n} squares" }
  givens: { one: "%{n} given number", other: "%{n} given numbers" }
  hints: { one: "%{n} hint", other: "%{n} hints" }
  take_backs: { one: "%{n} take-back", other: "%{n} take-backs" }
  files: { one: "%{n} file", other: "%{n} files" }
  tours: { one: "%{n} tour", other: "%{n} tours" }
unit: { milliseconds: "ms", flash: "flash", flashes: "flashes", times: "×", events: "events/s", per_second: "%{n}/s" }
time:
  seconds: "%{n} s"
  minutes: "%{n} min"
  hours: "%{n} hours"
  days: "%{n} days"
  years: "%{n} years"

# Why there is no tour, and what would have one.
kind: { light: "light", dark: "dark", larger_set: "in the larger set" }
list: { comma: ", ", and: "%{first} and %{last}", more: "%{n} more" }
lines: { rows: "rows", columns: "columns" }
reason:
  single_square: "On a board of one square there is no move by which to return."
  no_way_in: "No move leads to or from %{square}."
  colours:
    rule: "Every move changes colour."
    rule_of_sets: "This piece's moves go back and forth between two sets of squares."
    closing: "So a closed tour needs as many of each, but %{more} squares are %{kind} and only %{fewer} are not."
    gap: "So the counts can differ by one at most, but %{more} squares are %{kind} and only %{fewer} are not."
    rare: "As %{more} squares are %{kind} and only %{fewer} are not, the first and the last must be %{kind}, and %{square} is not."
    ends_alike: "With %{more} of each, the last square must differ from the first, and %{square} does not."
  dead_ends:
    one: "%{squares} has only one neighbour, so a tour that goes in cannot come out."
    other: "%{squares} have only one neighbour each, so a tour that goes in cannot come out."
    open: "It can end on only one of them."
    colour: "Nor can it end there: every move changes colour, so step %{n} is on the other colour."
    next: "That neighbour is %{square}, so it would have to be both the next square and the last."
    fixed: "But it must end on %{square}."
    only_start: "It can start on only one of them, and must end on %{square}."
    only_ends: "It can start on one of them and end on another, but no more."
    closed: "But a closed tour must."
  pieces: "The board falls into %{count} pieces with no move between them. One is %{squares}."
  end_too_early: "The tour must end on %{square}, which was visited while other squares were left."
  end_far_from_start: "A closed tour ends one move from its start, and %{end} is not one move from %{start}."
  crowded: "A square needs two moves, or one at an end of the tour. So %{squares} must have %{needed}, but the neighbours (%{neighbours}) can take only %{offered}."
  short_cycle:
    loop: "A square with just two moves left must use both. That forces a loop through %{squares} in turn, which leaves the rest out."
    path: "A square with no move to spare must use those it has. That forces a path through %{squares} in turn, which cannot go on, and leaves the rest out."
    causes: "The moves at %{squares} take the other choices away."
  two_lines: "On a board two wide, every move goes two squares along it, so from %{square} most squares are out of reach."
  four_lines:
    open: "The two outer %{lines} hold half the squares and lead only to the inner ones. From an inner start the knight must go inner, outer, inner, outer, and so meets outer squares of one colour only."
    closed: "The two outer %{lines} hold half the squares and lead only to the inner ones. A closed tour must go inner, outer, inner, outer, and so meets outer squares of one colour only."
    end: "The two outer %{lines} hold half the squares and lead only to the inner ones. To end on an inner square the knight must go outer, inner, outer, inner, and so meets outer squares of one colour only."
  four_by_four: "Without the four centre squares the board falls into six pieces, and four squares can link only five."
  exhausted_everywhere: "Every possibility was tried, from every square."
  exhausted: "Every possibility was tried."
symmetry:
  half: { name: "Half turn", noun: "half-turn symmetry" }
  quarter: { name: "Quarter turn", noun: "quarter-turn symmetry" }
  mirror: { name: "Mirror", noun: "mirror symmetry" }
motion:
  half_turn: "A half turn"
  quarter_turn: "A quarter turn"
  left_right: "The left–right mirror"
  top_bottom: "The top–bottom mirror"
  either_mirror: "Either mirror"
obstacle:
  not_square: "%{motion} needs squares that make a shape as wide as it is high."
  unmatched: "%{motion} does not keep the board: it takes %{squares} off it."
  unmoved: "%{motion} leaves %{squares} in place, but a tour can cross a mirror on only two squares."
  swaps: "%{motion} swaps the %{sides}, as every move does. So the moves in %{part} of the tour must be odd in number, but there are %{n}."
  keeps: "%{motion} keeps the %{sides}, and every move swaps them. So the moves in %{part} of the tour must be even in number, but there are %{n}."
  exhausted: "%{motion} changes every tour that would do: every possibility was tried."
  colours: "colours"
  sets: "two sets of squares between which this piece goes"
  half: "a half"
  quarter: "a quarter"
advice:
  start: "From %{square} there is a tour."
  open: "There is a tour that does not return to the start."
  size: "There is a tour on %{size}."
  sizes: "There is such a tour on %{a} and on %{b}."
outcome:
  impossible: "No tour. %{reason}"
  undecided: "Undecided: the search ended before it knew (%{counters}). Allow more time, or try another solver or seed."
  longest: "The furthest that this search got from its start is %{length} of %{squares} squares."
  other_start: "Starting on %{square}, since no tour was found from %{first}. --start chooses the square."

# A condition that an engine cannot keep to.
need:
  symmetry: { noun: "a symmetry", drop: "No symmetry" }
  end: { noun: "a fixed end", drop: "Free the end" }
  closed: { noun: "a return to the start", drop: "Allow open" }
  piece: { noun: "another piece than the knight", drop: "Use the knight" }
  holes: { noun: "holes", drop: "Fill the holes" }
refusal:
  solver: "The %{solver} solver cannot keep to %{need}. Use the automatic solver (auto), or drop that condition."
  count: "A count cannot keep to %{need}. Drop that condition."
  estimate: "An estimate cannot keep to %{need}. Drop that condition."
  list: "A list cannot keep to %{need}. Drop that condition."
  sample: "A sample cannot keep to %{need}. Drop that condition."

cause:
  not_found: "there is no such file or folder"
  denied: "permission is denied"
  full: "the disk is full"
  folder: "it is a folder"
bad:
  missing_value: "%{text} needs a valid value. --help shows the usage."
  unexpected_argument: "%{text} cannot be used here. --help shows the usage."
  not_a_size: "%{text} is not a size. Write 8, or rows by columns: 6x8."
  zero_side: "A board needs at least one row and one column."
  side_too_long: "A side can be at most %{limit} squares long."
  not_a_square: "%{text} is not a square. Write it as in chess (c2) or as row,column (5,3)."
  off_board: "%{text} is not on the %{size} board. Use a1 to %{last}, or %{first},%{first} to %{rows},%{cols}."
  not_a_leaper: "%{text} is not a piece. Write the two lengths of its leap (1,2), or knight, camel, zebra, giraffe or wazir."
  still_leaper: "A 0,0 leaper never moves. Make one of the numbers at least 1; the knight is 1,2."
  leap_too_long: "A leap can be at most %{limit} squares long."
  custom_too_large: "Holes, an end square and other pieces work on up to %{limit} squares, and %{size} has more. Use a smaller board, or a full one with the knight."
  empty_board: "The board has no squares, only holes."
  start_on_hole: "The start, %{square}, is a hole. Choose another square."
  end_on_hole: "The end, %{square}, is a hole. Choose another square."
  end_is_start: "%{square} cannot be both start and end. To come back to the start, ask for a closed tour."
  too_large_to_search: "The %{solver} solver takes up to %{limit} squares, and %{size} has more. The auto and blocks solvers take any rectangle."
  too_large_to_watch: "A search can be watched on up to %{limit} squares. Use a smaller board, or the Tour view."
  not_a_move: "%{text} is not a move of this piece. Write each move once, as changes of row and column: 2,1 1,2 -1,2 …"
  repeated_move: "The move %{leap} comes twice. Write each move once."
  missing_move: "The move %{leap} is missing. Write each move once."
  not_a_range: "%{text} is not a range. Write FIRST..LAST, such as 1..100."
  backwards: "%{first}..%{last} runs backwards. Write %{last}..%{first}."
  steps_format: "--steps gives a list. Use --format moves, coords or json."
  step_at_alone: "--step-at prints one number, so it does not go with --steps."
  step_at_hole: "--step-at: %{square} is a hole, which no step visits."
  too_many_steps: "At most %{limit} steps are written at once. Ask for a part with --steps FIRST..LAST, or for one square with --step-at."
  svg_too_large: "An SVG can show at most %{limit} squares. A PNG gives an overview of any board."
  gif_too_long: "A GIF can have at most %{limit} frames. Raise the speed to %{speed}, or export a PNG."
  binary_to_terminal: "A %{format} is not text. Name a file for it with --output."
  foreign_extension: "This program cannot make a .%{extension} file. For a picture, end the name in svg, png, gif or pdf; for a table, in csv. --format writes to any name."
  size_and_file: "This file draws a board of its own, which is not the one that --size or --board gives. Leave that option out."
  size_and_board: "Give --size or --board, not both: a board file has its own size."
  number: "%{text} is not a number from %{min} to %{max}."
  whole_number: "%{text} is not a whole number from %{min} to %{max}."
  ordinal: "%{text} is not a whole number from %{min} up."
  too_large: "%{what} takes boards of up to %{limit} squares, holes included, and %{size} has more. Use a smaller board."
  list_solver: "list gives the tours in the order of backtrack, so it takes no other --solver. --move-order changes the order."
  tours_and_sample: "Give --tours or --sample, not both."
  sample_too_wide: "Tours can be drawn fairly only where they can be counted, and this board is too wide for that. `knights-tour solve --solver cover --seed N` gives another tour for each N."
  choice: "%{text} is not one of: %{choices}."
  write_file: "Could not write %{path}: %{cause}. Check that its folder exists and has room, and that the file and the folder may be written to."
  write_stdout: "Could not write the output: %{cause}. Check that there is room where it goes."
  no_display: "There is no display to open a window on. `knights-tour solve` prints a tour without one."
  no_library: "The window needs a system library that is missing: %{names}. Install the package that has it. `knights-tour solve` prints a tour without a window."
  no_opengl: "The window needs OpenGL 2.0 or later, which this computer lacks. Install the driver of its graphics card; on Linux, also libGL.so.1 or libEGL.so.1. `knights-tour solve` prints a tour without a window. The system said: %{cause}"
  built_without_window: "This copy was built without the window. Give a command, such as solve or verify; --help lists them."
  no_console: "This program only opens the window. For a command, run knights-tour.exe in a console."
  no_window: "The window could not be opened: %{cause}. `knights-tour solve` prints a tour without one."
  counts_from_zero: "%{text} has a 0, but rows and columns count from 1. To count from 0, add --from-zero, or choose that under View in the window."
  symmetric_too_large: "Symmetric tours are found on up to %{limit} squares, and %{size} has more. Use a smaller board."

read:
  only_holes: "The board from line %{line} on has only holes, since # and - are holes. Write . for each square."
  no_files: "There is no file directly in this folder. Open the folder that holds the tours."
  too_many_files: "A folder can have at most %{limit} files. Split it, or drop only some of them."
  in_file: "%{path}: %{cause}"
  io: "It could not be read: %{cause}. Check the path."
  folder: "This is a folder. Name a file in it."
  too_large: "A file can be at most %{limit} MiB. Use a smaller board."
  not_text: "This is a binary file, not a text file: line %{line} holds a zero byte. Save it as UTF-8 text or CSV."
  picture: "This is a picture (%{kind}), not a text file. Give the tour or the board as text or CSV."
  binary: "This is a binary file (%{kind}), not a text file. Save what is in it as UTF-8 text or CSV."
  trace: "The lines from line %{line} on trace a search that takes moves back. Print the finished tour too, as a grid or on one line."
  empty: "There is nothing in it to read."
  unknown_character: "On line %{line}, %{text} is not part of a board. Write . or 0 for a square, # or - or a blank for a hole, and 1 for the start."
  second_start: "There is a second start on line %{line}. Write 1 only once, and . or 0 for the other squares."
  no_tour: "No line holds a tour or a board. Write squares (a1 b3 …), pairs (1,1 2,3 …), or a grid of step numbers."
  interrupted: "Line %{line} has words or other signs among the cells of a grid. Write a step number in each cell, - for a hole, or . for a square not reached."
  rank_zero: "Line %{line} has a square on rank 0. Ranks count from 1."
  ragged: "Line %{line} has %{cells} cells, but line %{first} has %{wanted}. Write - for each hole, or separate the cells by commas."
  one_row: "From line %{line} on, the numbers are one flat run. Name the board with --size, or put each row of the grid on a line of its own."
  unclosed: "A bracket is still open on line %{line}: the file may be cut short."
  no_numbering: "The numbers from line %{line} on repeat too often, or are too high, to be steps. Write a grid, or a list with two numbers to a square."
  sparse: "The list has %{squares} but spans %{size}. Correct the outlying number, or name the board with --size."
  truncated: "The JSON stops on line %{line}: the file is cut short."
  json: "Line %{line} is not as this program saves it: %{cause}."
  newer: "It is of format version %{version}, from a newer release. Update this program to open it."
  board_not_tour: "This is a board, not a tour. `knights-tour solve --board FILE` solves it."
  no_path: "This is a saved puzzle without a tour."
  bad_encoding: "Line %{line} has bytes that are not UTF-8. Save the file as UTF-8."
  unclear_signs: "Line %{line} has %{b} in a board that also has %{a}, and either could be the square. Write . for every square and # for every hole."
  no_walk: "The numbers from line %{line} on could not be read as a tour. Print the squares in the order of the visit, as a1 b3 … or (0, 0) (1, 2) …, or a grid of step numbers with spaces between them."
  too_many_notes: "By line %{line}, more than %{limit} lines have numbers that are no part of a tour. Keep only the tours."
  too_many_tours: "At line %{line} there are more than %{limit} tours or blocks of numbers. Split the file."

# Someone else's tour.
verdict:
  line: "%{headline}. %{finding}"
  with_holes: "%{size} with %{holes}"
  valid: "Valid on %{board}"
  invalid: "Invalid on %{board}"
  unfinished: "Unfinished on %{board}"
  open: { one: "An open tour of %{n} square.", other: "An open tour of %{n} squares." }
  closed: { one: "A closed tour of %{n} square.", other: "A closed tour of %{n} squares." }
  symmetric: "It is symmetric."
  semi_magic: "It is semi-magic: all rows have the same sum, and so have all columns."
  at: "On %{lines}: %{verdict}"
  tours: "Valid tours: %{valid} of %{all}."
  unread: "Not read. %{cause}"
  files: "%{files}: %{valid} valid, %{invalid} invalid, %{unread} not read."
  has_symmetry: "It has %{symmetry}."
stretch: { one: "line %{first}", several: "lines %{first} to %{last}" }
listing: { title: "%{valid} of %{all} valid" }
remark:
  side_by_side: "It is grid %{n} from the left."
  snapshots: "It is taken from %{n} grids that are read as snapshots of one run."
  other_size: "It is a whole tour of %{size}."
  zero_first: "The 0 is read as step 1."
  zero_left_out: "The 0 is read as a square that was left out."
  row_and_column: "Pairs are read as row and column from %{first}."
  x_and_y: "Pairs are read as x and y from %{first}."
  flat_grid: "The numbers are read as a grid, row by row."
  square_numbers: "The numbers are read as squares, counted row by row from %{first}."
  valid_with_holes: "It is valid if the cells without a number are holes. If they are, add --blanks holes."
  invalid_without_holes: "It is unfinished if the cells without a number are squares; --blanks unvisited says that they are."
  passed_over: "Not read as part of a tour: %{lines}."
  many_passed_over: "Not read as part of a tour: many of %{lines}."
fault:
  illegal_move: "Step %{step} goes from %{from} to %{to}, which is not a legal move."
  twice: "Step %{step} visits %{square}, which step %{first} has already visited."
  hole: "Step %{step} lands on %{square}, which is a hole."
  off_board: "Step %{step} is off the board."
  wrong_start: "It starts on %{square}, but must start on %{start}."
  missing: "The number %{n} is missing."
  repeated: "The number %{n} is on both %{a} and %{b}."
  unfinished: { one: "Every move is legal, but %{n} square is left out.", other: "Every move is legal, but %{n} squares are left out." }
  wrong_end: "It visits every square, but must end on %{end}."
  not_closed: "It visits every square, but its last is not one move from its first."
  not_symmetric: "It is a closed tour, but lacks %{symmetry}."

# The window.
tab: { tour: "Tour", search: "Search", compare: "Compare", count: "Count", play: "Play" }
menu:
  file: "File"
  examples: "Examples"
  view: "View"
  help: "Help"
  more: "More"
  more_tabs: "More views"
file:
  new: "New board"
  open_folder: "Open a class's folder…"
  edit: "Edit"
  stored_damaged: "Your stored work was damaged. Whatever could be read is open, and the whole file is kept as %{path}"
  stored_later: "Your stored work is from a later release. Whatever this one understands is open, and the whole file is kept as %{path}"
  open: "Open…"
  paste: "Paste a tour or board"
  save: "Save…"
  copy_moves: "Copy the moves"
  copy_picture: "Copy the picture"
  export: "Export…"
  type_paths: "Type paths instead of browsing"
  path: "Path"
  quit: "Quit"
  path_field: "File path"
  exists: "This file exists:"
  confirm_open: "Open"
  confirm_save: "Save"
  replace: "Replace"
  cancel: "Cancel"
  dismiss: "Dismiss"
  writing: "Writing %{path}…"
  closing: "The window will close once %{path} is written."
  waiting: "Waiting for the file dialog…"
  dialog_is_open: "A file dialog is already open. Answer that one first."
  none_chosen: "The dialog closed without a file."
  type_path: "Type a path"
  not_stored: "Your work is not being stored for next time. %{cause}"
  working: "Working…"
  saved: "Saved %{path}."
  copied_moves: "The moves are on the clipboard."
  copied_picture: "The picture is on the clipboard."
  pasted: "The pasted text: %{cause}"
  nothing: "There is no tour yet. Click a square to make one."
  too_long_to_save: "A tour of more than %{limit} steps is too long to store. The same size, start and seed always give it again; or export a PNG of it."
  too_long_to_copy: "At most %{limit} moves can be copied. Export them to a file instead."
recent:
  title: "Recent"
  empty: "Drawings, games and puzzles that you replace will be listed here."
  drawing: "Drawing: %{board}"
  drawing_with_end: "Drawing: %{board}, ending on %{end}"
  game: "Game: %{moves} from %{start} on %{board}"
  tour: "Opened tour: from %{start} on %{board}"
  order: "Move order: %{order}"
  bring_back: "Bring it back"
  just_now: "just now"
  minutes_ago: { one: "%{n} minute ago", other: "%{n} minutes ago" }
  hours_ago: { one: "%{n} hour ago", other: "%{n} hours ago" }
  days_ago: { one: "%{n} day ago", other: "%{n} days ago" }
  kept:
    drawing: "Your drawing is kept in File > Recent."
    game: "Your game is kept in File > Recent."
    tour: "The opened tour is kept in File > Recent."
    order: "Your move order is kept in File > Recent."
style: { classic: "Classic", gradient: "Gradient", line: "Line", print: "Print" }
view:
  knight: "Knight"
  path: "Path"
  numbers: "Numbers"
  style: "Style"
  theme: "Light or dark"
  naming: "Names of squares"
  chess: "As in chess: c2"
  from_one: "Row and column from 1"
  from_zero: "Row and column from 0"
  larger: "Larger interface"
  smaller: "Smaller interface"
  present: "Present"
  star: "Star on the start"
  closing_move: "Closing move"
  labels: "Row and column labels"
  chequer: "Chequer"
  reduce_flashing: "Reduce flashing"
  reduce_flashing_tip: "One fade from blue to red in place of the flashes"
  system: "As the system"
  light: "Light"
  dark: "Dark"
board:
  reset: "Reset"
  reset_tip: "Back to the plain 8×8 board. Undo brings this one back"
  title: "Board"
  options: "Options"
  size: "Size"
  rows: "Rows"
  cols: "Columns"
  start: "Start"
  more_rows: "More rows"
  fewer_rows: "Fewer rows"
  more_cols: "More columns"
  fewer_cols: "Fewer columns"
  start_square: "Start square"
  random: "Random"
  closed: "Must return to start"
  closed_tip: "The last square must be one move from the first"
  custom: "Holes, end, piece, symmetry"
  end: "End"
  end_square: "End square"
  anywhere: "any"
  piece: "Piece"
  leap: "Leap"
  leap_tip: "Any two lengths, such as 2,5"
  symmetry: "Symmetry"
  no_symmetry: "None"
  symmetry_tip: "Asks for a closed tour whose moves are unchanged by a turn or a mirror"
piece: { knight: "Knight", camel: "Camel", zebra: "Zebra", giraffe: "Giraffe", wazir: "Wazir", other: "Leaper" }
chip:
  remove: "Remove: %{name}"
  end: "Ends on %{square}"
  style: "%{style} style"
  layers: "Parts hidden"
welcome:
  legend: "How to read it"
  blue: "The knight just landed"
  red: "Visited, with its step"
  try: "Or try"
  backtracking: "How backtracking works"
present: { leave: "Leave", slower: "Half the speed", faster: "Twice the speed" }
guide:
  tour: "Click a square, and the knight visits every square once. Each flashes blue, then red, and keeps the number of its step. Delay is how long a colour lasts, and Frequency how many times each square flashes. Reset always brings back the plain board."
  search: "Click a square to watch a solver try moves and take them back. Pause, and use ← and → for one event at a time, with the reason for each. Dead end runs on to the next place where the knight is stuck."
  compare: "Two solvers search from the square that you click, one event each in turn. Give A and B different solvers or move orders, and see which needs fewer placements."
  count: "Each square shows how many tours start on it or, where that is estimated, its share of them all. Point at a square for the figure, and click it to leaf through its tours."
  play: "Click a start, and then each move, until every square is visited once. The coach says as soon as the tour can no longer be finished. Hint shows a move that is certain to work."
edit:
  holes: "Paint holes"
  holes_tip: "Click or drag on the board to cut squares out or put them back"
  holes_banner: "Click or drag to paint or erase holes"
  end: "Place"
  end_tip: "Click the square on which the tour must end"
  end_banner: "Click the end square, or again to free it"
  done: "Done"
  undo: "Undo"
  redo: "Redo"
  clear: "Clear"
  clear_tip: "Fill every hole and free the end"
  dropped: "This size is too large for holes, an end square or another piece. Undo brings them back."
example:
  with_tour: "Boards with a tour"
  without_tour: "Boards with no tour"
  cross: "Cross"
  ring: "Ring"
  diamond: "Diamond"
  heart: "Heart"
  chinese_chess: "Chinese chess board"
  zebra: "A zebra's board"
  two_corners: "Without two corners"
  corner_to_corner: "Corner to corner"
  camel: "A camel on the chessboard"
  dead_ends: "Two dead ends"
  crowded: "Too few neighbours"
  short_loop: "A loop too soon"
  clover: "Poster: clover"
  butterfly: "Poster: butterfly"
solver:
  title: "Solver"
  auto: { name: "Automatic", tip: "Picks the solver that answers at once, and closes the tour where it can" }
  backtrack: { name: "Backtracking", tip: "Tries every move in a fixed order. It can take very long" }
  warnsdorff: { name: "Warnsdorff", tip: "Always goes to the square with the fewest moves onward" }
  cover: { name: "Cycle cover", tip: "Exact and fast on any board: covers it with loops, then joins them" }
  blocks: { name: "Blocks", tip: "Builds the tour of any rectangle from a few small ones, without a search" }
  another: "Another tour"
  another_tip: "Solve the same puzzle with a new seed"
  ties: "Ties"
  ties_tip: "Which square is taken where several have equally few onward moves. The move order settles what is left"
animation:
  more: "More timings"
  title: "Animation"
  delay: "Delay"
  delay_tip: "How long a square stays blue, and then red"
  frequency: "Frequency"
  frequency_tip: "How many times each square flashes"
  speed: "Speed"
  speed_tip: "Runs the whole animation faster or slower"
  rate: "%{n} steps a second"
  rate_one: "1 step a second"
  events_tip: "How many placements and take-backs are shown in a second"
  flashes: "Delay and frequency"
  left: "%{time} left"
  total: "%{time} in all"
  fit: "Fit in 20 s"
  flash_warning: "Squares this large would flash more than three times a second, which can harm some people."
  fit_tip: "Set the speed so that the whole tour takes 20 seconds"
  reset: "Usual timing"
  reset_tip: "Back to 50 ms, 2 flashes and 1×"
camera:
  title: "Camera"
  whole: "Whole board"
  whole_tip: "Key F. The wheel zooms, and a drag pans"
  follow: "Follow"
  follow_tip: "Keep the knight in view"
  go_to: "Go to"
  square: "square"
  step: "step"
  go_to_square: "Go to square"
  go_to_step: "Go to step"
  overview: "Overview of the board"
transport:
  start: "To the start"
  back: "Step back"
  play: "Play"
  pause: "Pause"
  forward: "Step forward"
  end: "To the end"
  loop: "Loop"
  scrubber: "Position"
  count: "%{step} of %{last}"
  open_count: "event %{step}"
  long_count: "%{step}\nof %{last}"
status:
  click: "Click a square to start"
  welcome: "The knight will visit every square exactly once."
  crosses: "No tour starts on a square marked ×. Click one to see why."
  refused: "This cannot be solved as it stands"
  solving: "Searching from %{square}…"
  stop: "Stop"
  closed_tour: "A tour from %{square}, ending one move from its start"
  open_tour: "A tour from %{square}, ending on %{end}"
  built: "It was built from blocks."
  no_backtracking: "It was found with no backtracking."
  after_backtracks: { one: "It was found after %{n} backtrack.", other: "It was found after %{n} backtracks." }
  no_tour: "No tour from %{square}"
  no_start: "No tour from any square"
  no_closed_start: "No closed tour from any square"
  click_for_reason: "Click one to see why."
  no_closed_tour: "No closed tour from %{square}"
  undecided: "Undecided"
  undecided_detail: "The search ended before it knew (%{counters})."
  finished: "The tour is finished from step %{step} on"
  cannot_finish: "This path cannot be finished"
  crashed: "The solver failed, which is a bug"
  unread: "The last text could not be read"
  unread_detail: "The board still shows the tour from before."
  valid_with_holes: "It is valid if the cells without a number are holes."
  invalid_without_holes: "It is unfinished if the cells without a number are squares."
  symmetric_tour: "A tour from %{square}, with %{symmetry}"
  no_symmetric_tour: "No tour with %{symmetry}"
action:
  automatic: "Use Automatic"
  start: "Start at %{square}"
  search_anyway: "Search anyway"
  finish: "Finish it"
  size: "Use %{size}"
  blanks_are_holes: "They are holes"
  blanks_are_unvisited: "They are squares"
  as_line: "Show as a line"
facts:
  title: "This tour"
  kind: "Kind"
  closed: "closed"
  open: "open"
  show_seed: "Seed of this tour"
  seed: "Seed"
  squares: "Squares"
  legal_steps: "Legal steps"
  placements: "Placements"
  backtracks: "Backtracks"
why_not:
  drawing: "Press Done first."
  is_reset: "This is the plain board already."
  is_solved: "The puzzle is solved."
  is_typing: "You are typing one in."
  is_whole: "The whole board is in view."
  is_won: "The game is won."
  line_style: "The Line style always has the path, and never the numbers."
  no_answer: "This puzzle has no answer."
  no_entry: "Select a square that you have filled in."
  no_game: "Click a square to start a game."
  no_givens: "Type in a number first."
  no_such_lesson: "There is no further lesson this way."
  no_such_number: "There is no such tour."
  not_begun: "Nothing is filled in yet."
  nothing_drawn: "The board has no holes and no fixed end."
  nothing_to_play: "There is nothing to play. Click a square to start."
  nothing_to_redo: "Nothing has been undone in this view."
  nothing_to_undo: "There is nothing to undo in this view."
  search_is_over: "The search is at its end."
  seeking: "The best path is being sought. Stop keeps the best so far."
  solving: "The tour is still being sought."
  too_large: "This board is too large for a puzzle."
  undecided: "It is not known yet whether this puzzle has an answer."
  worksheet: "A worksheet or a blank board has no room for this."
moves:
  title: "Moves"
  row: "Step %{step}: %{square}"
square:
  rough: " (rough: it may be off by more than %{margin})"
  board: "Board, %{size}"
  step: "%{square} · step %{step}"
  hole: "%{square} · hole"
  candidate: "%{square} · a legal move"
  hopeless: "%{square} · no tour starts here"
order:
  title: "Move order"
  changed: "Move order (changed)"
  how: "Drag a number onto another to swap them, or click it to try that move first. The text gives changes of row and column."
  as_text: "Move order as text"
  move: "Move %{leap}, number %{n}"
preset:
  left_to_right: { name: "Left to right", tip: "The upward moves from left to right, then the downward ones. Backtracking's own order" }
  clockwise: { name: "Clockwise", tip: "From the top right. Warnsdorff's own order" }
  anticlockwise: { name: "Anticlockwise", tip: "From the bottom right, as most textbooks have it" }
tie_break: { centre: "Far from centre", edge: "Near an edge", order: "By move order" }
struggle:
  thin: "Warnsdorff's rule is poor on boards less than six wide, and may never finish here."
  custom: "Warnsdorff's rule is poor with holes, a fixed end or another piece, and may never finish here."
  use_auto: "--solver auto does not have that trouble."
code: { title: "Code", running: "Running: %{line}" }
stack:
  title: "Call stack"
  empty: "Each call will appear here, with its moves."
  lost: "Amber: no tour begins with these steps"
  failed: "failed"
  being_tried: "being tried"
  still_to_try: "still to try"
search:
  depth: "Depth"
  counters: "%{counters} · depth %{depth}"
  chart: "Depth by event"
  tries: "Placements on a square"
  jump: "Jump to the next"
  to_record: "Longer path"
  to_record_tip: "Run until the path is longer than ever before"
  heat_map: "Heat map"
  heat_map_tip: "Colour each square by how often it was tried"
  order_legend: "Circles show the order in which the next moves will be tried."
  counts_legend: "Circles count the onward moves; the filled one is next."
  rotated: "It was walked from %{origin}, then rotated to begin at %{start}."
  depths: "Depth · longest"
  to_dead_end: "Dead end"
  to_dead_end_tip: "Run until the search next has to turn back"
  from_centre: "A closed tour is easiest from the centre, so the search begins on %{square}."
  stranded:
    one: "%{n} square, marked !, is out of reach."
    other: "%{n} squares, marked !, are out of reach."
  lost_since: "This path has been lost since step %{step}, on %{square}."
  hopeful: "This path can still become a tour."
step_reason:
  first_in_order: "Next is %{square}, the first free square from %{from} in the move order"
  next_choice: "%{failed} has failed, so %{square} is the next choice from %{from}"
  only_move: "Next is %{square}, the only move from %{from}"
  fewest: "Next is %{square}, with the fewest onward moves: %{n}"
  nearest_the_edge: "Next is %{square}: it ties on onward moves (%{n}) and is nearest an edge"
  furthest_out: "Next is %{square}: it ties on onward moves (%{n}) and is furthest from the centre"
  earlier_in_order: "Next is %{square}: it ties on onward moves (%{n}) and comes first in the move order"
  by_lot: "Next is %{square}: it ties on onward moves (%{n}) and is drawn by lot"
  dead_end: "%{square} is a dead end, so it must be taken back"
  wrong_finish: "%{square} does not lead to where the tour has to finish, so it must be taken back"
  goal_cut_off: "%{square} took the last way to the finish, so it must be taken back"
  all_moves_failed: "Every move from %{square} has failed, so it must be taken back too"
  restart: "Too many backtracks: the search begins anew, and breaks ties another way"
compare:
  solver: "Solver %{letter}"
  depths: "depth %{depth} · longest %{longest}"
  own_order: "Own move order"
  ties: "Ties: %{rule}"
  both_searching: "Both are searching"
  in_step: "Each makes one placement or take-back for every one of the other's."
  one_done: "%{name} is done after %{placements}"
  other_searching: "The other is still searching."
  even: "Both needed %{placements}."
  ratio: "%{winner} needed %{few} and %{loser} %{many}: %{ratio} times as many."
measure:
  tours: { name: "Its tours", tip: "How many tours start on each square" }
  placements: { name: "Backtracking's work", tip: "The placements that backtracking needs from each square" }
  backtracks: { name: "Warnsdorff's work", tip: "How often Warnsdorff's rule has to turn back from each square" }
counting:
  tours: { one: "%{n} tour on %{board}", other: "%{n} tours on %{board}" }
  closed_tours: { one: "%{n} closed tour on %{board}", other: "%{n} closed tours on %{board}" }
  from: "%{tours} from %{square}"
  to: "%{tours}, ending on %{square}"
  sentence: "%{text}."
  diagrams:
    each: "No reverse of a tour is counted, so there are as many diagrams."
    reversed: "That is %{n} if a tour and its reverse count as one."
    rotated: "That is %{n} if each loop counts once, whatever its start and direction."
  about: "about %{n}"
  shares: "Squares show roughly their share, in per cent."
  rounded: "%{n} (rounded)"
  more_than: "more than %{n}"
  margin: "Estimated: within %{margin}, 19 times in 20."
  rough: "This is a rough estimate: its runs differ so much that it may well be off by more than %{margin}, and is more likely too low."
  undecided: "Undecided. %{advice}"
  out_of_time: "The time ran out. Allow more with --time-limit, or use --estimate."
  out_of_memory: "The count needs more than %{had} MB. Try --memory %{more}, or count with --estimate."
  none_met: "The estimate met no tour in the time allowed, which does not mean that there is none. Allow more with --time-limit."
  no_figure: "From a square marked ? it has met no tour yet. Allow more time with --time-limit."
  estimate_out_of_memory: "The estimate needs more than %{had} MB. Allow more with --memory, or close other programs."
  list_out_of_time: "The time ran out after %{tours}. Allow more with --time-limit."
  refused: "These tours cannot be counted"
  too_wide: "%{board} is too wide for an exact count of these tours."
  try_estimate: "--estimate gives the number with a margin."
  no_estimate: "--estimate gives the number with a margin, on boards of up to %{limit} squares."
  no_such_tour: "No tour has that number. %{tours}."
  too_large: "This board is too large to count"
  working: "Counting the tours on %{board}…"
  stopped: "Stopped."
  did_not_fit: "The exact count did not fit into memory."
  none_met_here: "The estimate met no tour, which does not mean that there is none."
  exactly: "Count exactly (%{gigabytes} GB)"
  placements: "Backtracking needs from %{least} to %{most} placements"
  placements_detail: "Each square shows the placements from there until the first tour, or until all has been tried."
  backtracks: "Warnsdorff's rule needs no backtrack from %{n} of %{starts} starts"
  backtracks_detail: "Each square shows the backtracks from there, so 0 means that the plain rule works."
  square:
    tours: "%{square} · tours: %{n}"
    placements: "%{square} · placements: %{n}"
    backtracks: "%{square} · backtracks: %{n}"
  shows: "Each square shows"
  click: "Click a square to leaf through its tours."
  from_square: "This square's tours"
  previous: "Previous tour"
  next: "Next tour"
  number: "Number of the tour"
  random: "One at random"
  export: "Export all…"
  export_tip: "For tours that are counted exactly, and have at most 100 million steps together"
  back: "Back to all squares"
  tour_of: "Tour %{n} of %{all} from %{square}"
  tour: "Tour %{n} from %{square}"
  any_tour: "One of the tours from %{square}"
  in_order: "They are numbered in the order in which backtracking meets them."
  unnumbered: "They have not been counted, so this one has no number."
  looking: "Looking for it…"
  not_reached: "It was not reached: the search was stopped, or there are fewer tours."
play:
  title: "Game"
  counts: "Show onward moves"
  counts_tip: "On each legal move, how many moves lead on from there"
  coach: "Coach"
  coach_tip: "After each move, it knows for certain whether the tour can still be finished"
  too_large: "A game can have up to 1,000,000 squares. Use a smaller board."
  pick: "Click a square to start your own tour"
  pick_detail: "Then click each move or drag the knight, and visit every square exactly once."
  turn: "You are on %{square}, with %{left} to go"
  slip: "%{square} is not a legal move from %{here}"
  stuck: "No move is left from %{square}"
  not_closed: "Every square is visited, but %{square} does not lead back to the start"
  finishing: "The coach is finishing the tour…"
  won: "Done! Every square is visited"
  won_closed: "Done! It is a closed tour"
  skip: "The End key skips to the last move."
  help:
    none: "You needed no hints and no take-backs."
    some: "You used %{hints} and %{take_backs}."
    finished: "The coach finished it, after %{hints} and %{take_backs}."
  won_detail: "Replay it, or save or export it from the File menu."
  unknown: "The coach does not know yet whether it can be finished."
  winnable: "The tour can still be finished."
  ways: { one: "There is just %{n} way to do it.", other: "There are %{n} ways to do it." }
  hinted: "Go to %{square}: from there it is certain to work."
  lost: "The tour can no longer be finished"
  lost_since: "It could still be finished after step %{step}."
  hopeless: "No tour starts on %{square}"
  new_on: "New game on %{size}"
  new_from: "New game from %{square}"
  restart: "Restart"
  hint: "Hint"
  why: "Why not?"
  go_back: "Go back"
  replay: "Replay"
  not_symmetric: "The tour is closed, but lacks %{symmetry}"
lesson:
  heading: "Lessons"
  close: "Close"
  previous: "Previous"
  next: "Next"
  turn_tip: "%{title} (key %{key})"
  backtracking:
    title: "Backtracking on 5×5"
    text: "The knight takes the first free move until it is stuck, then takes one back and tries the next. Press Dead end, and step back with ←. The first square out of reach, marked !, shows at step 14, but the path has been lost since step 6. The search notices neither. Then raise the speed and play on, because it needs 31,693 placements."
  call_stack:
    title: "Through the call stack"
    text: "Press → for one event at a time. Each square of the path is a call of tour that waits for the one above it, and remembers which moves it has left. At a dead end the top call empties its square and returns False, and the one below goes on with its loop. After 62 calls, one returns True."
  warnsdorff_fails:
    title: "Where Warnsdorff's rule fails"
    text: "Most programs settle a tie by the move order. On 8×8 that works from 63 squares, but not from e3. Press Dead end: the knight is stuck at step 60. Step back to see where the path was lost. Then set Ties to Far from centre, and the same start works."
  half_fail:
    title: "Why half of the starts fail"
    text: "A tour of 25 squares changes colour 24 times, so it must begin on the colour that has 13. That one sentence settles the twelve starts marked ×. Press Search anyway to see backtracking learn the same about one of them in 1,829,421 placements."
  nine_million:
    title: "Nine million placements"
    text: "From this square of 6×6, backtracking needs 9,150,160 placements. The depth stays high throughout: an early mistake is found only after every ending has been tried. The heat map shows where the work goes."
  warnsdorff:
    title: "Warnsdorff's rule"
    text: "The same puzzle, but the knight always goes where the fewest moves lead on. It visits awkward squares while they can still be reached, and keeps the roomy ones for last. That takes 36 placements instead of nine million."
  move_order:
    title: "What move order does"
    text: "Both boards run the same backtracking; B only tries the eight moves in the order that most textbooks use. On this puzzle that makes it 74 times as slow. No order is best everywhere: try another start."
  rotation:
    title: "Closing a tour"
    text: "A closed tour is a loop, so it can be walked from any square. Warnsdorff's rule ends near the centre, so the walk begins there and keeps one way home free. At the end the numbers are rotated to begin at the star."
  counting:
    title: "How many tours?"
    text: "Each square shows how many tours start on it. Squares that a turn or a mirror swaps have the same number, so six counts are enough to know them all. Click the centre and leaf through its 64 tours: every one ends in a corner. Then try 6×6, and 8×8, where only an estimate is quick."
keys:
  jump: { key: "D  L", does: "In a search: to the next dead end, or longer path" }
  lesson: { key: "N  P", does: "In a lesson: the next or the previous one" }
  marks: { key: "↑ ↓", does: "In Marks: the file above or below" }
  title: "Keys"
  play: { key: "Space", does: "Play or pause" }
  step: { key: "←  →", does: "One step back or forward" }
  ends: { key: "Home  End", does: "To the start or the end" }
  speed: { key: "+  −", does: "Twice or half the speed" }
  zoom: { key: "PgUp  PgDn", does: "Zoom in or out; in Present, one step" }
  fit: { key: "F", does: "Show the whole board" }
  focus: { key: "Tab  Esc", does: "Focus the next control or the board, or none" }
  cursor: { key: "←  ↑  →  ↓", does: "On the board: move the cursor" }
  pick: { key: "Enter", does: "On the board: pick the square" }
  undo: { key: "%{command}+Z  %{command}+Y", does: "Undo or redo" }
  reset: { key: "%{command}+N", does: "Back to the plain board" }
  file: { key: "%{command}+O  %{command}+S", does: "Open or save" }
  clipboard: { key: "%{command}+C  %{command}+V", does: "Copy the moves, or paste" }
  quit: { key: "%{command}+Q", does: "Quit" }
  hint: { key: "H, Shift+H", does: "In a game or a puzzle: a hint, or back in its reason" }
  scale: { key: "%{command}+ + − 0", does: "A larger, smaller or usual interface" }
  present: { key: "F11", does: "Present on the full screen; Esc leaves" }
  sheet: { key: "?", does: "Show or hide this list" }

# The command line.
progress:
  counting: "Counting: %{percent}%"
  writing: "Writing: %{percent}%"
# What clap adds to the help, exactly as it words it.
clap: { usage: "Usage:", commands: "Commands:", arguments: "Arguments:", options: "Options:", help: "Print help", version: "Print version", help_command: "Print this message or the help of the given subcommand(s)" }
help:
  about: "Watch, explain and solve knight's tours. With no command, the window opens."
  solve: "Print a tour, or the reason why there is none"
  count: "Count the tours exactly, or estimate their number"
  list: "Print every tour from the start in backtracking's order, or some at random"
  count_start: "Count only the tours from this square: c2, or row,column from the top left (5,3)"
  verify_start: "The square on which each tour must start: c2, or row,column from the top left (5,3)"
  verify_size: "The board that each tour must fill: 8, or rows by columns: 6x8 [default: the tour's own]"
  by_start: "Also give the count from each square"
  estimate: "Estimate, with a 95% margin, where an exact count is out of reach"
  memory: "The most memory that counting may use [default: 2000]"
  count_time_limit: "Give up after this long; an estimate runs this long [default: none, or 5 for an estimate]"
  list_time_limit: "Stop after this long, and keep the tours so far"
  tours: "Print only the tours with these numbers, counted from 1"
  sample: "Print this many tours, each drawn at random from all"
  list_format: "grid, csv, moves, coords or json [default: the extension of --output, or grid]"
  count_examples: |-
    Without --start, or a start in the board's file, it counts from every square.

    Examples:
      knights-tour count --size 5 --by-start
      knights-tour count --size 6 --start a1
      knights-tour count --size 7x8 --closed
      knights-tour count --size 8 --estimate
      knights-tour count --size 8 --closed --memory 6000

    Exit codes: 0 counted or estimated, 2 bad input or too wide, 3 undecided
  list_examples: |-
    Examples:
      knights-tour list --size 5 --start c3
      knights-tour list --size 6 --output all.txt
      knights-tour list --size 20 --tours 1..10 --format moves
      knights-tour list --size 6 --closed --sample 5 --seed 1

    Exit codes: 0 listed, 1 no such tour, 2 bad input or a failed write, 3 undecided
  verify: "Check the tours in a program's output, and name the first fault of each"
  completions: "Print a completion script for a shell"
  lang: "en or zh [default: the system's]"
  file: "A tour to play and check, a board or a puzzle to solve, a picture to make a board of, or a folder of tours to mark"
  tour_file: "A program's output, with lists of squares or grids of step numbers, saved JSON, or a folder of such files; - is standard input"
  text_or_json: "text or json [default: text]"
  verify_format: "text, json, or csv with a row for each file [default: text]"
  verify_examples: |-
    Examples:
      knights-tour verify my-tour.txt
      knights-tour verify class --size 8 --start 0,0 --from-zero --format csv
      python my_solver.py | knights-tour verify - --size 8 --format json

    Exit codes: 0 valid, 1 invalid, 2 bad input
  size: "8, or rows by columns: 6x8 [default: 8]"
  start: "As in chess (c2), or row,column from the top left (5,3) [default: the first square, or else any with a tour]"
  closed: "The last square must be one move from the first"
  end: "The square on which the tour must end"
  board: "A file that draws the board (. a square, # a hole, 1 the start, any other number a given step), or saved JSON"
  leaper: "The piece's leap, or camel, zebra, giraffe or wazir [default: 1,2]"
  solver: "auto, backtrack, warnsdorff, cover or blocks [default: auto]"
  seed: "Another seed makes other random choices, and so gives another tour or estimate [default: 0]"
  search_anyway: "Search even where the answer is known to be no"
  move_order: "The order in which backtrack and warnsdorff try the moves, as changes of row and column: in pairs, or as two arrays"
  tie_break: "What warnsdorff does on a tie: take the square furthest from the centre, the one nearest an edge, or the first in the move order [default: centre]"
  view: "tour, search, compare, count, play, puzzle or marks [default: tour]"
  style: "classic, gradient, line or print: how the board is drawn [default: classic]"
  time_limit: "Give up after this long, with the longest path so far. With --best, search for this long"
  format: "grid, csv, moves, coords, json, svg, png, gif or pdf [default: the extension of --output, or grid]"
  output: "Write to this file instead of standard output"
  steps: "Print only these steps, counted from 1, as moves, coords or json"
  step_at: "Print only the step at this square"
  delay: "How long a square stays blue, and then red: 1 to 2000 [default: 50]"
  frequency: "Flashes for each square: 1 to 10 [default: 2]"
  speed: "Multiplies the clock, from 0.1 [default: 1]"
  examples: |-
    Examples:
      knights-tour                                Open the window
      knights-tour --size 12 --start c2           Open it and play at once
      knights-tour --delay 200 --frequency 1      One slow flash for each square
      knights-tour --view search --size 5         Watch backtracking at work
      knights-tour solve --size 6x8 --start c2    Print a tour
      knights-tour count --size 6                 Count the tours
      knights-tour verify my-tour.txt             Check one of your own
  solve_examples: |-
    Examples:
      knights-tour solve --size 6x8 --start c2
      knights-tour solve --closed --format moves
      knights-tour solve --size 6 --start 3,4 --solver backtrack --format json
      knights-tour solve --board cross.txt --end e5
      knights-tour solve --size 10 --leaper zebra
      knights-tour solve --size 100 --seed 7 --output tour.csv
      knights-tour solve --start d5 --output tour.gif
      knights-tour solve --text Anna --style line --output anna.pdf
      knights-tour solve --size 20 --best crossings --style line --output poster.pdf
      knights-tour solve --size 1000000 --steps 500000000000..500000000009

    Exit codes: 0 found, 1 impossible, 2 bad input or a failed write, 3 undecided
  blanks: "What the cells of a grid without a number are [default: - # _ and blanks are holes; . and x were not reached]"
  from_zero: "Count rows and columns from 0, in options and sentences"
  symmetry: "A closed tour whose moves are unchanged by a half turn, a quarter turn, or a left-right or top-bottom mirror"

library:
  too_wide: "This board is too wide for an exact count."
  stopped: "The work was stopped before it had the answer."
