_version: 1
keys:
  pencil: { key: "P", does: "In a puzzle: pencil marks on or off" }
  try: { key: "T", does: "In a puzzle: begin a try" }
  keep: { key: "K, B", does: "In a puzzle: keep the try, or take it back" }
  gap: { key: "G, Shift+G", does: "In a puzzle: the next gap, or the one before" }
solving:
  in_hand: "This puzzle"
  another: "Another puzzle"
  givens: { one: "%{n} given number", other: "%{n} given numbers" }
  set: "Set with %{numbers}"
  opened: "Opened with %{numbers}"
  typed: "Typed in with %{numbers}"
  being_typed: "You are typing it in"
  gap_tip: "Selects the number before this gap, and lights the one after (G)"
  dead_end: "No empty square is a move away, so %{n} has nowhere to go."

  pencil: "Pencil marks"
  pencil_tip: "Note in small what a square might be (P)"
  select_to_mark: "Click a number, or click an empty square and type what it might be."
  type_mark: "Type a number that it might be. Type that again to rub it out."
  mark: "Click each square a move away that might be %{n}."
  mark_either: "Click each square a move away that might be %{next}, or right-click it for %{previous}."
  is_filled: "%{square} has a number, so it takes no pencil marks."
  is_placed: "%{n} is on %{square} already."
  no_corner: "%{square} has %{most} pencil marks already. Type one again to rub it out."
  square_marked: "%{square} · perhaps %{numbers}"

  try: "Try"
  try_tip: "Follow a guess. One press then keeps all that you wrote, or takes it back (T)"
  keep: "Keep"
  keep_tip: "Makes the tried numbers ordinary entries (K)"
  take_back: "Take back"
  take_back_tip: "Puts the puzzle back as it was when the try began (B)"
  trying: "Trying"
  tried: { one: "Trying %{n} number", other: "Trying %{n} numbers" }
  square_tried: "%{square} · %{n}, tried"
