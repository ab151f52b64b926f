_version: 1
title: "Knight's Tour"
sentence_gap: " "

count:
  placements: { one: "%{n} placement", other: "%{n} placements" }
  backtracks: { one: "%{n} backtrack", other: "%{n} backtracks" }
  flashes: { one: "%{n} flash", other: "%{n} flashes" }
time:
  milliseconds: "%{n} ms"
  seconds: "%{n} s"
  minutes: "%{n} min"
  hours: "%{n} hours"
  days: "%{n} days"
  years: "%{n} years"

# Why there is no tour, and what would have one.
colour: { light: "light", dark: "dark" }
lines: { rows: "rows", columns: "columns" }
reason:
  single_square: "On a board of one square there is no move by which to return."
  no_way_in: "No move leads to or from %{square}."
  colours:
    closing: "Every move changes colour, so a closed tour needs as many light squares as dark. Here %{more} are %{colour} and only %{fewer} are not."
    start: "Every move changes colour. With %{more} %{colour} squares and only %{fewer} others, a tour must start and end on a %{colour} one."
  two_lines: "On a board two wide, every move goes two squares along it, so from %{square} most squares are out of reach."
  four_lines:
    open: "The two outer %{lines} hold half the squares and lead only to the inner ones. From an inner start the knight must go inner, outer, inner, outer, and so meets outer squares of one colour only."
    closed: "The two outer %{lines} hold half the squares and lead only to the inner ones. A closed tour must go inner, outer, inner, outer, and so meets outer squares of one colour only."
  four_by_four: "Without the four centre squares the board falls into six pieces, and four squares can link only five."
  exhausted: "Every possibility was tried."
advice:
  start: "From %{square} there is a tour."
  open: "There is a tour that does not return to the start."
  size: "On %{size} there is one."
outcome:
  impossible: "No tour. %{reason}"
  undecided: "Undecided: the search ended before it knew (%{counters}). Allow more time, or try another solver or seed."
  longest: "The longest path visits %{length} of %{squares} squares."

bad:
  not_a_size: "%{text} is not a size. Write 8, or rows by columns: 6x8."
  zero_side: "A board needs at least one row and one column."
  side_too_long: "A side can be at most %{limit} squares long."
  not_a_square: "%{text} is not a square. Write it as in chess (c2) or as row,column (5,3)."
  off_board: "%{text} is not on the %{size} board. Use a1 to %{last}, or 1,1 to %{rows},%{cols}."
  still_leaper: "A 0,0 leaper never moves. Make one of the numbers at least 1; the knight is 1,2."
  leap_too_long: "A leap can be at most %{limit} squares long."
  custom_too_large: "Holes, an end square and other pieces work on up to %{limit} squares, and %{size} has more. Use a smaller board, or a full one with the knight."
  empty_board: "The board has no squares, only holes."
  start_on_hole: "The start, %{square}, is a hole. Choose another square."
  end_on_hole: "The end, %{square}, is a hole. Choose another square."
  end_is_start: "%{square} cannot be both start and end. To come back to the start, ask for a closed tour."
  too_large_to_search: "The %{solver} solver takes up to %{limit} squares, and %{size} has more. Use a smaller board."
  too_large_to_show: "The window shows up to %{limit} squares a side. `knights-tour solve` takes larger boards."
  number: "%{text} is not a number from %{min} to %{max}."
  whole_number: "%{text} is not a whole number from %{min} to %{max}."
  choice: "%{text} is not one of: %{choices}."
  write_file: "Could not write %{path}: %{cause}. Check that its folder exists, may be written to and has room."
  write_stdout: "Could not write the output: %{cause}. Check that there is room where it goes."
  no_display: "There is no display to open a window on. `knights-tour solve` prints a tour without one."
  no_window: "The window could not be opened: %{cause}. `knights-tour solve` prints a tour without one."

# The window.
menu:
  view: "View"
  help: "Help"
view:
  knight: "Knight on the current square"
  path: "Path"
  star: "Star on the start"
  closing_move: "Closing move"
  labels: "Files and ranks"
  chequer: "Chequer"
  reduce_flashing: "Reduce flashing"
  reduce_flashing_tip: "One fade from blue to red in place of the flashes"
  system: "Light or dark as the system"
  light: "Light"
  dark: "Dark"
board:
  title: "Board"
  size: "Size"
  rows: "Rows"
  cols: "Columns"
  start: "Start"
  start_square: "Start square"
  random: "Random"
  closed: "Must return to start"
  closed_tip: "The last square must be one move from the first"
solver:
  title: "Solver"
  auto: { name: "Automatic", tip: "Picks the solver that answers at once, and closes the tour where it can" }
  backtrack: { name: "Backtracking", tip: "Tries every move in a fixed order. It can take very long" }
  warnsdorff: { name: "Warnsdorff", tip: "Always goes to the square with the fewest moves onward" }
  another: "Another tour"
  another_tip: "Solve the same puzzle with a new seed"
animation:
  title: "Animation"
  delay: "Delay"
  delay_tip: "How long a square stays blue, and then red"
  frequency: "Frequency"
  frequency_tip: "How many times each square flashes"
  speed: "Speed"
  speed_tip: "Runs the whole animation faster or slower"
  rate: "%{n} steps a second"
  rate_one: "1 step a second"
  left: "%{time} left"
  total: "%{time} in all"
  fit: "Fit in 20 s"
  fit_tip: "Set the speed so that the whole tour takes 20 seconds"
  reset: "Reset"
  reset_tip: "Back to 50 ms, 2 flashes and 1×"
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
status:
  click: "Click a square to start"
  welcome: "The knight will visit every square exactly once."
  crosses: "No tour starts on a square marked ×. Click one to see why."
  refused: "This cannot be solved as it stands"
  solving: "Searching from %{square}…"
  stop: "Stop"
  closed_tour: "Closed tour from %{square}, %{effort}"
  open_tour: "Open tour from %{square}, %{effort}"
  no_backtracking: "found with no backtracking"
  after_backtracks: { one: "found after %{n} backtrack", other: "found after %{n} backtracks" }
  no_tour: "No tour from %{square}"
  no_closed_tour: "No closed tour from %{square}"
  undecided: "Undecided"
  undecided_detail: "The search ended before it knew (%{counters})."
  crashed: "The solver failed, which is a bug"
remedy:
  start: "Start at %{square}"
  open: "Allow open"
  size: "Use %{size}"
facts:
  title: "This tour"
  empty: "Its figures and moves will appear here."
  kind: "Kind"
  solving: "searching"
  closed: "closed"
  open: "open"
  impossible: "impossible"
  undecided: "undecided"
  seed: "Seed"
  placements: "Placements"
  backtracks: "Backtracks"
moves:
  title: "Moves"
  row: "Step %{step}: %{square}"
square:
  board: "Board, %{size}"
  step: "%{square} · step %{step}"
  hopeless: "%{square} · no tour starts here"
keys:
  title: "Keys"
  play: { key: "Space", does: "Play or pause" }
  step: { key: "←  →", does: "One step back or forward" }
  ends: { key: "Home  End", does: "To the start or the end" }
  speed: { key: "+  −", does: "Twice or half the speed" }
  focus: { key: "Tab  Esc", does: "Focus the next control or the board, or none" }
  cursor: { key: "←  ↑  →  ↓", does: "On the board: move the cursor" }
  pick: { key: "Enter", does: "On the board: pick the square" }
  sheet: { key: "?", does: "Show or hide this list" }

# The command line.
progress:
  writing: "Writing: %{percent}%"
help:
  about: "Watch, explain and solve knight's tours. With no command, the window opens."
  solve: "Print a tour, or the reason why there is none"
  size: "8, or rows by columns: 6x8 [default: 8]"
  start: "As in chess (c2), or row,column from the top left (5,3) [default: 1,1]"
  closed: "The last square must be one move from the first"
  solver: "auto, backtrack or warnsdorff [default: auto]"
  seed: "Another seed gives another tour [default: 0]"
  search_anyway: "Search even where the answer is known to be no"
  time_limit: "Give up after this long, with the longest path so far"
  format: "grid, csv, moves, coords or json [default: the extension of --output, or grid]"
  output: "Write to this file instead of standard output"
  delay: "How long a square stays blue, and then red: 1 to 2000 [default: 50]"
  frequency: "Flashes for each square: 1 to 10 [default: 2]"
  speed: "Multiplies the clock, from 0.1 [default: 1]"
  examples: |-
    Examples:
      knights-tour                                Open the window
      knights-tour --size 12 --start c2           Open it and play at once
      knights-tour --delay 200 --frequency 1      One slow flash for each square
      knights-tour solve --size 6x8 --start c2    Print a tour
  solve_examples: |-
    Examples:
      knights-tour solve --size 6x8 --start c2
      knights-tour solve --closed --format moves
      knights-tour solve --size 6 --start 3,4 --solver backtrack --format json
      knights-tour solve --size 100 --seed 7 --output tour.csv

    Exit codes: 0 found, 1 impossible, 2 bad input or a failed write, 3 undecided
