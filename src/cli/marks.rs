//! The marks of a class as a spreadsheet: `verify --format csv`.

use csv::{Terminator, WriterBuilder};

use crate::files::FoundTours;
use crate::messages::{finding, paragraph};

const COLUMNS: [&str; 9] =
    ["file", "status", "tours", "valid", "rows", "cols", "closed", "step", "reason"];

/// The first line. Its byte-order mark tells Excel that the file is UTF-8.
pub fn header() -> String {
    format!("\u{feff}{}\r\n", COLUMNS.join(","))
}

/// The line for one `file`, from its `tours` or the reason why it could not be read.
pub fn row(file: &str, tours: &Result<FoundTours, String>) -> String {
    let mut cells = vec![as_text(file)];
    cells.extend(match tours {
        Ok(tours) => cells_of_tours(tours),
        Err(cause) => cells_of_unreadable(cause),
    });
    debug_assert_eq!(cells.len(), COLUMNS.len());
    // Writing to memory does not fail.
    let mut writer = WriterBuilder::new().terminator(Terminator::CRLF).from_writer(Vec::new());
    let bytes = writer.write_record(cells).ok().and_then(|()| writer.into_inner().ok());
    debug_assert!(bytes.is_some());
    String::from_utf8_lossy(&bytes.unwrap_or_default()).into()
}

/// The cells after the file's name. From `rows` on, they describe the first invalid tour, or else
/// the first.
fn cells_of_tours(tours: &FoundTours) -> Vec<String> {
    let Some(leading) = tours.leading() else { return cells_of_unreadable("") };
    let verdict = &leading.verdict;
    let properties = verdict.properties();
    let size = verdict.puzzle.board().size();
    let mut reasons = Vec::new();
    if !leading.is_valid() {
        reasons.push(finding(verdict, &properties));
        reasons.extend(leading.remarks.iter().map(ToString::to_string));
    }
    vec![
        if leading.is_valid() { "valid" } else { "invalid" }.into(),
        tours.found.len().to_string(),
        tours.found.iter().filter(|tour| tour.is_valid()).count().to_string(),
        size.rows().to_string(),
        size.cols().to_string(),
        properties.closed.to_string(),
        verdict.faulty_step().map(|step| step.to_string()).unwrap_or_default(),
        as_text(&paragraph(reasons)),
    ]
}

/// The cells after the file's name: a status, blanks, and `cause` as the reason.
fn cells_of_unreadable(cause: &str) -> Vec<String> {
    let mut cells = vec!["unreadable".to_owned()];
    // All but the file's name and the reason.
    cells.resize(COLUMNS.len() - 2, String::new());
    cells.push(as_text(cause));
    cells
}

/// An apostrophe keeps a spreadsheet from taking a text for a formula. Some begin a new cell at a
/// semicolon or a tab, so what follows those is guarded too.
fn as_text(text: &str) -> String {
    let guard = |piece: &str| {
        let is_formula =
            piece.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        if is_formula { format!("'{piece}") } else { piece.to_owned() }
    };
    text.split_inclusive([';', '\t']).map(guard).collect()
}
