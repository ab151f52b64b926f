_version: 1
moves_in_words: "one move|two moves|three moves|four moves|five moves|six moves|seven moves|eight moves|nine moves|ten moves"
grade: { easy: "Easy", medium: "Medium", hard: "Hard", expert: "Expert", fiendish: "Fiendish" }
need:
  givens: { noun: "given numbers", drop: "Drop the numbers" }
refusal:
  explain: "An explanation cannot keep to %{need}. Drop that condition."
  puzzle: "A new puzzle cannot keep to %{need}. Give it only a board."

# Given numbers that cannot be used, or cannot all be kept.
givens:
  too_large: "Numbers can be given on up to %{limit} squares, and %{size} has more. Use a smaller board."
  with_symmetry: "No solver can keep to given numbers and a symmetry at once. Drop the symmetry."
  on_hole: "%{n} is given on %{square}, which is a hole."
  out_of_range: "%{n} is given on %{square}, but this board's numbers run from 1 to %{last}. Correct it, or write . on every empty square: #, - and X are holes."
  several: "Another grid begins on line %{line}. Keep one puzzle to a file, with no empty line inside it."
  unknown: "On line %{line}, %{text} is not part of a puzzle. Write a number, or . for an empty square, or # for a hole."
  too_long: "Numbers can be given on up to %{limit} squares, and this grid has more. Use a smaller board."
  only_as_puzzle: "The window shows given numbers only in the Puzzle view, with no start or end. Leave those options out."
  with_tour: "The window cannot hold a tour to given numbers. `knights-tour verify FILE --board PUZZLE` does that."
  out_of_time: "The time ran out. Allow more with --time-limit, or give more numbers."
  looks_like: "It looks like a puzzle with some numbers given. `knights-tour solve --board FILE` solves it."
  unclear_hole: "By line %{line} the puzzle has both %{a} and %{b}. Either could be the hole, and the numbers do not show which. Write . for every empty square and # for every hole."
  unclear_dash: "On line %{line}, “-” could be a hole or an empty square, and the numbers do not show which. Write . for every empty square and # for every hole."
as_read:
  puzzle: "The puzzle was read as %{size}, with %{holes} and %{numbers}."
  no_holes: "no holes"
  empty_sign: "%{sign} is taken for an empty square."
  hole_sign: "%{sign} is taken for a hole."
  blanks_empty: "Blank cells are taken for empty squares."
  no_empty_square: "Every cell without a number is taken for a hole. Write . for an empty square."
  edges_kept: "Its blank outer rows or columns are taken for squares."
  edges_dropped: "Blank outer rows or columns are left out."
  size_line: "Line %{line} is taken for the size."
  row_line: "Line %{line} is taken for a row, since it is not the size."
  note_line: "Line %{line} is taken for a note."
  piece: "It is taken to be for the %{piece}, which fits its numbers."
  wazir_fits: "The numbers fit the wazir, which moves one square along a row or a column."
  wazir_option: "Try --leaper wazir."
  use_wazir: "Use the wazir"
clash:
  shared: "%{square} cannot have both %{a} and %{b}."
  no_move: "%{a} on %{from} and %{b} on %{to} are not %{moves} apart."
  same_colour: "Every move changes colour. %{a} on %{from} and %{b} on %{to} are %{moves} apart, so their colours must differ, but they do not."
  other_colour: "Every move changes colour. %{a} on %{from} and %{b} on %{to} are %{moves} apart, so they must have the same colour, but they do not."
  too_far: "%{a} on %{from} and %{b} on %{to} are too far apart: no path of %{moves} over empty squares joins them."
  out_of_reach: "No number can reach %{square}: no gap between the given numbers is long enough for the way there and on."
fault:
  not_as_given: "Step %{step} is on %{square}, but the puzzle has %{n} on %{given}."

answers:
  none: "It has no answer"
  one: "It has one answer"
  grade: "Its grade is %{grade}."
  several: "It has several answers"
  difference: "One has %{a} on %{square}, and another %{b}."
  rules_end: "No rule goes further."
setting:
  too_large: "A puzzle can be set on up to %{limit} squares, and %{size} has more. Use a smaller board."
  too_large_for_fiendish: "A fiendish puzzle can be set on up to %{limit} squares, and %{size} has more. Use a smaller board, or another grade."
  only: "No %{wanted} puzzle turned up on this board. The hardest that did is %{hardest}."
  none: "No puzzle turned up on this board that leaves enough to fill in. Use a larger board."
  one_picture: "A picture holds one puzzle. Ask for one grade without --count, or use pdf or a text format."
  progress: "Setting puzzles: %{percent}%"

# The steps of a solution.
pointer:
  number: "Where can %{n} go?"
  square: "Which number can go on %{square}?"
  two_squares: "%{n} has two squares left. Try one of them"
  two_numbers: "%{square} has two numbers left. Try one of them"

tab: { puzzle: "Puzzle" }
guide:
  puzzle: "Click a number, and then a square a move away, to write the next. You can also drag, or type digits. A right-click writes the number before, or erases. Drag between two empty squares to link them. Pencil marks note what a square might be, and Try lets you follow a guess and take it back. Hint says where to look, then why, and then fills in."
keys:
  write: { key: "0–9, Delete", does: "In a puzzle: write a number, or erase it" }
  other: { key: "Shift+Enter", does: "In a puzzle: write the number before, or link two empty squares" }
puzzle:
  leave: "Plain board"
  size_tip: "The board of the next puzzle"
  drawn_board: "My board, %{size}"
  grade: "Grade"
  grade_tip: "Each grade needs one more way of reasoning than the one before"
  new: "New puzzle"
  today: "Today's puzzle"
  today_tip: "The same for everyone. It is easy on Monday and fiendish on Sunday"
  of_day: "Puzzle of %{date}"
  type_in: "Type one in"
  type_in_tip: "Copy a puzzle from a newspaper or a book, on a board of the size above"
  show_how: "Show me how"
  show_how_tip: "Plays the rest, reason by reason. + and − change the speed"
  stop_showing: "Stop showing"
  clock: "Show the clock"
  rule: "Fill in 1 to %{last}, each a knight's move from the one before."
  rule_for_wazir: "Fill in 1 to %{last}, each beside, above or below the one before."
  rule_for_leaper: "Fill in 1 to %{last}, each a leap of %{a} by %{b} from the one before."
  closing: "%{last} must be a move from 1."
  missing: "Still missing"
  erase: "Erase"
  check: "Check"
  why: "Say why"
  go_on: "Go on"
  fill_in: "Fill it in"
  take_out: "Take it out"
  solve_it: "Start solving"
  edit: "Edit the numbers"
  judge: "Judge it as a tour"
  looks_like: "It looks like a puzzle."
  next: "Next puzzle"
  reveal: "Show which"
  copy: "Copy the puzzle"
  copied: "The puzzle is on the clipboard."
  kept: "Your puzzle is kept in File > Recent."
  in_recent: "Puzzle: %{filled} of %{last} on %{board}"
  square_given: "%{square} · %{n}, given"
  square_written: "%{square} · %{n}"

  setting: "Setting a puzzle…"
  not_set: "No puzzle was set"
  select: "Click a number that has a missing one before or after it."
  write: "Click a square a move away to write %{n}."
  write_either: "Click a square a move away to write %{next}, or right-click it to write %{previous}."
  empty_selected: "Type its number, or drag to an empty square a move away to link the two."
  press_enter: "Type the next digit, or press Enter."
  typing: "Type in the given numbers"
  typing_detail: "Click a square or use the arrow keys, and type its number. You can also paste a whole puzzle."
  appraising: "Looking for answers…"
  too_open: "It is too open to decide quickly. Give more numbers."
  not_solved: "Every number is there, but this is not the answer"
  not_written: "Nothing was changed"
  out_of_range: "%{n} cannot be on %{square}, since the numbers run from 1 to %{last}."
  is_given: "The number on %{square} is given."
  no_move: "%{a} and %{b} are not a move apart."
  clash: "That cannot be right"
  thinking: "Thinking…"
  no_help: "The puzzle is too open to tell"
  all_right: "All is right so far"
  wrong: { one: "%{n} entry is wrong", other: "%{n} entries are wrong" }
  revealed: "Each is marked in red."
  pointer_detail: "Look at what is marked in amber."
  choose: "No rule goes further, so the next choice is yours."
  solved: "Solved in %{time}"
  no_hints: "You needed no hints."
  hints: "You used %{hints}."
  best: "Your best without hints, for this size and grade, is %{time}."

help:
  puzzle: "Set puzzles with some numbers given and one answer"
  grade: "easy, medium, hard, expert or fiendish, or several with commas [default: medium]"
  puzzle_seed: "The same seed gives the same puzzles [default: a new one each time]"
  puzzle_count: "How many to set of each grade, up to 1000 [default: 1]"
  puzzle_format: "grid, csv, json, svg, png or pdf [default: the extension of --output, or grid]"
  puzzle_examples: |-
    Examples:
      knights-tour puzzle
      knights-tour puzzle --size 6 --grade easy,medium,hard --count 4 --answers --output club.pdf
      knights-tour puzzle --size 9 --leaper wazir --grade hard --seed 7

    Exit codes: 0 set, 1 the board has no tour, 2 bad input or a failed write, 3 undecided
  explain: "Show how a person could solve a puzzle, and give its grade"
  explain_board: "The puzzle: a board file with numbers in it, or saved JSON"
  explain_time_limit: "Give up after this long"
  explain_examples: |-
    Examples:
      knights-tour explain --board puzzle.txt
      knights-tour puzzle --grade hard | knights-tour explain --board -

    Exit codes: 0 it has an answer, 1 it has none, 2 bad input, 3 undecided
