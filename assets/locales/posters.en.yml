_version: 1
help:
  annotate: "Give a poster in the Line style its knight, star and labels"
poster:
  ground: "Ground"
  weight: "Weight"
  thin: "Thin line"
  medium: "Medium line"
  bold: "Bold line"
  annotated: "Knight, star and labels"
  as_played: "As far as it has played"
  only_line: "--annotate is for a PDF, a PNG or an SVG with --style line."
