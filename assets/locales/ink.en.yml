_version: 1
ink:
  blank_text: "The text has nothing to draw. Type at least one letter."
  blank_picture: "Nothing in the picture stands out from its ground. Use a dark shape on a light or transparent ground. In an SVG, turn text into paths."
  no_font: "No font on this computer can draw %{character} (%{code}). Leave it out, or install a font that has it."
  too_faint: "At a height of %{height}, the strokes are too thin to cover any square. Use a greater height or a bolder shape."
  too_large: "A shape can have up to %{squares} squares, within a rectangle of %{area}, and this one needs more. A height of %{height} fits."
  never_fits: "A shape can have up to %{squares} squares, within a rectangle of %{area}, and this one needs more at any height. Use a shorter text or a narrower picture."
  no_picture: "This is not a PNG, JPEG or SVG picture. Save it as one of those."
  damaged: "The picture cannot be read (%{cause}). Save it again as a PNG."
  too_many_pixels: "A picture can have up to %{limit} pixels, and this one has %{width}×%{height}. Scale it down."
