//! Takes the borders off a table that is drawn with `|`, `+` and `-`.

/// Whether `line` is a horizontal border, such as `+---+---+` or Markdown's `|---|:-:|`.
pub fn is_ruled(line: &str) -> bool {
    (line.contains('+') || line.contains("--"))
        && line.chars().all(|character| "+-=|: ".contains(character))
}

/// `text` as a spreadsheet would save it: `|1| |7|` becomes `1,` + `blank` + `,7`. A ruled line
/// becomes an empty one, so that the lines keep their numbers.
pub fn without_borders(text: &str, blank: &str) -> String {
    text.lines().map(|line| line_without_borders(line, blank) + "\n").collect()
}

fn line_without_borders(line: &str, blank: &str) -> String {
    if is_ruled(line) {
        return String::new();
    }
    let Some(inside) = line.trim().strip_prefix('|').and_then(|rest| rest.strip_suffix('|')) else {
        return line.replace('|', ",");
    };
    // A frame around the whole row only: `| . . # |`.
    if !inside.contains('|') {
        return inside.strip_prefix(' ').unwrap_or(inside).into();
    }
    let cells: Vec<&str> =
        inside.split('|').map(|cell| if cell.trim().is_empty() { blank } else { cell }).collect();
    cells.join(",")
}
