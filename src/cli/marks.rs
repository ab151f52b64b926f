//! The marks of a class as a spreadsheet: `verify --format csv`.

use csv::{Terminator, WriterBuilder};

use crate::files::FoundTours;
use crate::messages::{finding, paragraph};

/// The byte-order mark tells Excel that this is UTF-8.
pub fn header() -> String {
    "\u{feff}file,status,tours,valid,rows,cols,closed,step,reason\r\n".into()
}

/// From `rows` on, it describes the first invalid tour, or else the first.
pub fn row(file: &str, tours: &Result<FoundTours, String>) -> String {
    let mut cells = vec![as_text(file)];
    match tours.as_ref().map(|tours| (&tours.found, tours.leading())) {
        Ok((found, Some(tour))) => {
            let (verdict, properties) = (&tour.verdict, tour.verdict.properties());
            let (size, fault) = (verdict.puzzle.board().size(), verdict.fault);
            let fault = fault.map(|_| finding(verdict, &properties));
            let remarks = tour.remarks.iter().filter(|_| !tour.is_valid()).map(ToString::to_string);
            cells.extend([
                if tour.is_valid() { "valid" } else { "invalid" }.into(),
                found.len().to_string(),
                found.iter().filter(|tour| tour.is_valid()).count().to_string(),
                size.rows().to_string(),
                size.cols().to_string(),
                properties.closed.to_string(),
                verdict.faulty_step().map(|step| step.to_string()).unwrap_or_default(),
                as_text(&paragraph(fault.into_iter().chain(remarks))),
            ]);
        }
        unread => {
            cells.push("unreadable".into());
            cells.resize(8, String::new());
            cells.push(as_text(unread.err().map_or("", String::as_str)));
        }
    }
    let mut writer = WriterBuilder::new().terminator(Terminator::CRLF).from_writer(Vec::new());
    let bytes = writer.write_record(cells).ok().and_then(|()| writer.into_inner().ok());
    String::from_utf8_lossy(&bytes.unwrap_or_default()).into()
}

/// An apostrophe keeps a spreadsheet from taking a text for a formula. Some begin a new cell at a
/// semicolon or a tab, so what follows those is guarded too.
fn as_text(text: &str) -> String {
    let guard = |piece: &str| {
        let is_formula =
            piece.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{piece}", if is_formula { "'" } else { "" })
    };
    text.split_inclusive([';', '\t']).map(guard).collect()
}
