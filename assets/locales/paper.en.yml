_version: 1
keys:
  export: { key: "%{command}+E", does: "Export" }
help:
  paper: "The paper of a PDF [default: that of the system's region]"
  width: "The width of a PNG, an SVG or a GIF"
  answers: "Add the answers at the end of a PDF"
  per_page: "Puzzles on a page of a PDF [default: 4]"
paper:
  name: { a4: "A4", a3: "A3", letter: "Letter" }
  no_tour: "No tour"
  only_pdf: "%{option} is for a PDF. Add --format pdf, or end the name in pdf."
  no_width: "--width is for a PNG, an SVG or a GIF. A PDF takes --paper."
  too_wide: "So many pixels are too many to make. A width of %{width} would fit."
  too_fine: "This board is too fine for %{paper}, which takes about %{side}×%{side} in this style. The Line style takes the most, and a PNG takes any board."
  too_fine_but: "This board is too fine for %{paper}, which takes about %{side}×%{side} in this style. It would fit on %{larger}."
excerpt:
  past_the_end: "--steps: the path that was found ends at step %{length}, so it has no step %{step}."
  left_out: "The path ends at step %{length}, and leaves out %{square}."
sheets:
  title: "Knight's tour puzzles"
  answers: "Answers"
  crowded: "So many of these puzzles on %{paper} leave no room to write. %{n} on a page would fit."
  too_large: "This puzzle leaves no room to write on %{paper}. Use larger paper, or a smaller board."
export:
  title: "Export"
  page: "Page to print (PDF)"
  picture: "Picture (PNG, SVG)"
  animation: "Animation (GIF)"
  text: "Text"
  format: "Format"
  as: { png: "PNG", svg: "SVG", grid: "Grid of numbers", csv: "Spreadsheet (CSV)", moves: "Moves", coords: "Coordinates", json: "JSON" }
  paper: "Paper"
  width: "Width"
  automatic: "to suit"
  pixels: "pixels"
  steps: "Steps"
  all: "all"
  caption: "Caption with the status line"
  worksheet: "Blank worksheet"
  puzzles: "Count"
  layout: "Layout"
  per_page: "%{n} on a page"
  answers: "Answers at the end"
  preview: "Preview"
  gif_length: "It lasts %{time}."
  gif_size: "It lasts %{time}, and takes about %{megabytes} MB."
