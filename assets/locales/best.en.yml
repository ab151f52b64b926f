_version: 1
count:
  crossings: { one: "%{n} crossing", other: "%{n} crossings" }
  turns: { one: "%{n} turn", other: "%{n} turns" }
refusal:
  best: "The goal “%{goal}” cannot keep to %{need}. Drop that condition."
example:
  untangled: "Poster: untangled"
  uncrossed: "A path that never crosses"
help:
  best: "Seek the tour with the fewest crossings or turns, or the longest path: crossings, turns, length or uncrossed"
best:
  too_large: "The best path can be sought on up to %{limit} squares, within a rectangle of %{spanned}, and this %{size} board has more. Use a smaller board."
  own_solver: "--best has a solver of its own. Leave out --solver and --search-anyway."
  fewest_possible: "%{figure}, the fewest possible"
  fewest_found: "%{figure}, the fewest found"
  fewest_possible_closed: "%{figure}, the fewest possible for a closed tour"
  fewest_found_closed: "%{figure}, the fewest found for a closed tour"
  open_may_have_fewer: "It is proved that no closed tour has fewer. An open one may."
  none_has_fewer: "It is proved that no such tour has fewer."
  may_have_fewer: "A longer search may find a tour with fewer."
  kind: { path: "path", loop: "loop", uncrossed_path: "uncrossed path", uncrossed_loop: "uncrossed loop" }
  from_any_square: "from any square"
  from_square: "from %{square}"
  longest: "The longest %{kind} %{from} visits %{squares} of %{all} squares"
  longest_found: "The longest %{kind} found %{from} visits %{squares} of %{all} squares"
  makes: "It makes %{moves}."
  none_is_longer: "It is proved that none is longer."
  may_be_longer: "It is not proved that none is longer."
  no_tour: "No tour"
  no_such_path: "No such path"
  no_path:
    out_of_reach: "No moves lead from %{start} to %{end}."
    end_far_from_start: "A loop ends one move from its start, and %{end} is not one move from %{start}."
    no_loop: "No moves on this board make a loop."
    no_loop_through: "No loop passes through %{square}."
    no_loop_by: "No loop has the move from %{end} to %{start}."
    crosses: "Every path that meets the conditions crosses itself."
  undecided: "Undecided"
  undecided_detail: "The search ended before it found a first path. Allow more time, or drop a condition."
  left_out: "%{square} · left out"

  partial: "not a tour"
  crossings: "Crossings"
  turns: "Turns"
  untangle: "Untangle"
  untangle_tip: "Watch this tour change until it crosses itself as little as can be found"
  straighten: "Straighten"
  straighten_tip: "Watch this tour change until it turns as little as can be found"
  longest_path: "Longest path"
  keep_going: "Keep going"
  never_cross: "Never cross"
  never_cross_tip: "In the Tour view, seek the longest path that never crosses itself"
  never_cross_detail: "The knight will go as far as it can without crossing its own path."
  any_start: "Any start"
  untangling_begun: "Untangling: %{figure} to begin with"
  straightening_begun: "Straightening: %{figure} to begin with"
  untangling: "Untangling: %{figure}, down from %{first}"
  straightening: "Straightening: %{figure}, down from %{first}"
  lengthening: "Lengthening: %{figure} so far"
  beginning: "Seeking…"
  lull: "Nothing better has turned up for %{n} s."
  chart: { crossings: "Crossings over time", turns: "Turns over time" }
  kept: "The path that was found is kept in File > Recent."
  in_recent:
    crossings: "Untangled: %{figure}, from %{start} on %{board}"
    turns: "Straightened: %{figure}, from %{start} on %{board}"
    length: "Longest path: %{figure}, from %{start} on %{board}"
    uncrossed: "Uncrossed path: %{figure}, from %{start} on %{board}"
