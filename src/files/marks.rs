//! The marks of a class. `verify` and the window's Marks tab both judge and write them here.

use std::fmt;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use csv::{Terminator, WriterBuilder};

use super::{Expected, FoundTour, FoundTours, ParsedText, ReadError, parse_text, read_text};
use crate::messages::{finding, paragraph};

/// The byte-order mark tells Excel that this is UTF-8.
pub const CSV_HEADER: &str = "\u{feff}file,status,tours,valid,rows,cols,closed,step,reason\r\n";

/// The cells between the status and the reason, which are empty for a file that was not read.
const FIGURES_IN_A_ROW: usize = 6;

/// What one file of a class comes to.
#[derive(Debug)]
pub struct FileMark {
    pub file: PathBuf,
    pub tours: Result<FoundTours, NoVerdict>,
}

/// Why a file gets no verdict.
#[derive(Debug)]
pub enum NoVerdict {
    Unread(ReadError),
    IsBoard,
    IsPuzzle,
}

impl FileMark {
    pub fn of(file: &Path, expected: &Expected) -> Self {
        let tours = match read_text(file).and_then(|text| parse_text(&text, expected)) {
            Ok(ParsedText::Tours(tours)) => Ok(tours),
            Ok(ParsedText::Board(_)) => Err(NoVerdict::IsBoard),
            Ok(ParsedText::Puzzle(_)) => Err(NoVerdict::IsPuzzle),
            Err(error) => Err(NoVerdict::Unread(error)),
        };
        Self { file: file.to_owned(), tours }
    }

    pub fn unread(file: &Path, error: ReadError) -> Self {
        Self { file: file.to_owned(), tours: Err(NoVerdict::Unread(error)) }
    }

    /// Whether the file has tours, and all of them are valid.
    pub fn is_valid(&self) -> bool {
        self.tours.as_ref().is_ok_and(|tours| tours.found.iter().all(FoundTour::is_valid))
    }

    pub fn is_gone(&self) -> bool {
        matches!(
            &self.tours,
            Err(NoVerdict::Unread(ReadError::Io(error))) if error.kind() == ErrorKind::NotFound
        )
    }

    /// The tour that speaks for the file: the first invalid one, or else the first.
    pub fn leading(&self) -> Option<&FoundTour> {
        self.tours.as_ref().ok()?.leading()
    }

    /// The file's path, without the characters that would break a line of output.
    pub fn name_in_a_line(&self) -> String {
        self.file.to_string_lossy().replace(char::is_control, "\u{fffd}")
    }

    /// From `rows` on, the row describes the leading tour.
    pub fn csv_row(&self) -> String {
        let mut cells = vec![as_text(&self.name_in_a_line())];
        match &self.tours {
            Ok(tours) => cells.extend(cells_of(tours)),
            Err(cause) => {
                cells.push("unreadable".into());
                cells.extend([const { String::new() }; FIGURES_IN_A_ROW]);
                cells.push(as_text(&cause.to_string()));
            }
        }
        let mut writer = WriterBuilder::new().terminator(Terminator::CRLF).from_writer(Vec::new());
        let (Ok(()), Ok(bytes)) = (writer.write_record(cells), writer.into_inner()) else {
            unreachable!("writing to memory cannot fail")
        };
        String::from_utf8_lossy(&bytes).into()
    }
}

impl fmt::Display for NoVerdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unread(error) => error.fmt(f),
            Self::IsBoard => f.write_str(&t!("read.board_not_tour")),
            Self::IsPuzzle => f.write_str(&t!("read.no_path")),
        }
    }
}

/// The cells from `status` to `reason`.
fn cells_of(tours: &FoundTours) -> [String; FIGURES_IN_A_ROW + 2] {
    let Some(tour) = tours.leading() else { unreachable!("a text that was read has a tour") };
    let verdict = &tour.verdict;
    let properties = verdict.properties();
    let size = verdict.puzzle.board().size();

    let mut reason = Vec::new();
    if verdict.fault.is_some() {
        reason.push(finding(verdict, &properties));
    }
    if !tour.is_valid() {
        reason.extend(tour.remarks.iter().map(ToString::to_string));
    }
    [
        if tour.is_valid() { "valid" } else { "invalid" }.into(),
        tours.found.len().to_string(),
        tours.found.iter().filter(|tour| tour.is_valid()).count().to_string(),
        size.rows().to_string(),
        size.cols().to_string(),
        properties.closed.to_string(),
        verdict.faulty_step().map(|step| step.to_string()).unwrap_or_default(),
        as_text(&paragraph(reason)),
    ]
}

/// An apostrophe keeps a spreadsheet from taking a text for a formula. Some begin a new cell at a
/// semicolon or a tab, so what follows those is guarded too.
fn as_text(text: &str) -> String {
    let mut guarded = String::new();
    for piece in text.split_inclusive([';', '\t']) {
        if piece.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
            guarded.push('\'');
        }
        guarded.push_str(piece);
    }
    guarded
}
