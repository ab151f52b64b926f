_version: 1
repair:
  stones: { one: "%{n} stepping stone", other: "%{n} stepping stones" }
  changed: "Cut %{cut} and added %{added}."
  at_edge: "Added %{squares} along the edge, to balance the colours."
  start_cut: "The start was cut, so the tour begins beside it, on %{square}."
  unchanged: "The shape has a closed tour as it is: 0 squares were cut, and 0 added."
  lost_stroke: "A stroke or a speck was too thin to keep. Make the shape larger or bolder to keep it."
  too_many: "A shape can have up to %{limit} squares, and this one has %{n}. Make it smaller."
  too_wide: "A shape can span a rectangle of up to %{limit} squares, and %{size} has more. Make it smaller."
  too_thin: "This shape is too thin or too small for a closed tour by this piece. Make it larger or bolder, or take another piece."
