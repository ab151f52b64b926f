//! What can go wrong with a file, in words.

use std::path::Path;
use std::{fmt, io};

use super::{MAX_FILE_BYTES, MOST_FILES, MOST_NOTES, MOST_TOURS, Paper, ReadError, TooMuch};
use crate::board::MAX_SQUARES_WITH_GIVENS;
use crate::messages::{counted, grouped, memory, quoted, quoted_path};

impl ReadError {
    pub fn in_file(&self, path: &Path) -> String {
        t!("read.in_file", path = quoted_path(path), cause = self).into()
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Io(error) => t!("read.io", cause = cause(error)),
            Self::Folder => t!("read.folder"),
            Self::NoFiles => t!("read.no_files"),
            Self::TooManyFiles => t!("read.too_many_files", limit = grouped(MOST_FILES as u64)),
            Self::TooLarge => t!("read.too_large", limit = MAX_FILE_BYTES >> 20),
            Self::NotText { line } => t!("read.not_text", line = line),
            Self::Picture { extension } => t!("read.picture", kind = extension.to_uppercase()),
            Self::Binary { extension } => t!("read.binary", kind = extension.to_uppercase()),
            Self::Empty => t!("read.empty"),
            Self::UnknownCharacter { line, found } => {
                t!("read.unknown_character", line = line, text = quoted(found))
            }
            Self::SecondStart { line } => t!("read.second_start", line = line),
            Self::NotInPuzzle { line, found } => {
                t!("givens.unknown", line = line, text = quoted(found))
            }
            Self::UnclearHole { line, signs: [first, second] } => {
                t!("givens.unclear_hole", line = line, a = quoted(first), b = quoted(second))
            }
            Self::UnclearDash { line } => t!("givens.unclear_dash", line = line),
            Self::SecondGrid { line } => t!("givens.several", line = line),
            Self::PuzzleTooLarge => t!("givens.too_long", limit = grouped(MAX_SQUARES_WITH_GIVENS)),
            Self::NoTour => t!("read.no_tour"),
            Self::Interrupted { line } => t!("read.interrupted", line = line),
            Self::BadEncoding { line } => t!("read.bad_encoding", line = line),
            Self::OnlyHoles { line } => t!("read.only_holes", line = line),
            Self::UnclearSigns { line, signs: [first, second] } => {
                t!("read.unclear_signs", line = line, a = first, b = second)
            }
            Self::TooManyNotes { line } => {
                t!("read.too_many_notes", line = line, limit = grouped(MOST_NOTES as u64))
            }
            Self::NoWalk { line } => t!("read.no_walk", line = line),
            Self::Trace { line } => t!("read.trace", line = line),
            Self::TooManyTours { line } => {
                t!("read.too_many_tours", line = line, limit = grouped(MOST_TOURS as u64))
            }
            Self::RankZero { line } => t!("read.rank_zero", line = line),
            Self::Ragged { line, cells, first_line, wanted } => {
                t!("read.ragged", line = line, cells = cells, first = first_line, wanted = wanted)
            }
            Self::OneRow { line } => t!("read.one_row", line = line),
            Self::Unclosed { line } => t!("read.unclosed", line = line),
            Self::NoNumbering { line } => t!("read.no_numbering", line = line),
            Self::Sparse { squares, size } => {
                t!("read.sparse", squares = counted("count.squares", *squares), size = size)
            }
            Self::Json(error) if error.is_eof() => t!("read.truncated", line = error.line()),
            Self::Json(error) => {
                t!("read.json", line = error.line(), cause = quoted(&error.to_string()))
            }
            Self::Newer { version } => t!("read.newer", version = version),
            Self::Board(error) => error.to_string().into(),
        })
    }
}

impl fmt::Display for TooMuch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::Steps { limit } => t!("bad.too_many_steps", limit = grouped(limit)),
            Self::SavedSteps { limit } => t!("file.too_long_to_save", limit = grouped(limit)),
            Self::CopiedSteps { limit } => t!("file.too_long_to_copy", limit = grouped(limit)),
            Self::SvgSquares { limit } => t!("bad.svg_too_large", limit = grouped(limit)),
            Self::Pixels { width } => t!("paper.too_wide", width = width),
            Self::Memory { needed, free, width } => {
                memory::picture_lacks(free, needed, width).into()
            }
            Self::Fineness { paper, side, larger: Some(larger) } => {
                t!(
                    "paper.too_fine_but",
                    paper = paper_name(paper),
                    side = side,
                    larger = paper_name(larger)
                )
            }
            Self::Fineness { paper, side, larger: None } => {
                t!("paper.too_fine", paper = paper_name(paper), side = side)
            }
            Self::WorksheetEvents { limit } => t!("worksheet.too_many_events", limit = limit),
            Self::Crowding { paper, fewer: Some(fewer) } => {
                t!("sheets.crowded", paper = paper_name(paper), n = fewer)
            }
            Self::Crowding { paper, fewer: None } => {
                t!("sheets.too_large", paper = paper_name(paper))
            }
            Self::GifFrames { limit, speed } => {
                t!("bad.gif_too_long", limit = grouped(limit), speed = speed)
            }
        })
    }
}

pub fn paper_name(paper: Paper) -> String {
    t!(format!("paper.name.{}", paper.key())).into()
}

/// The message for a failed write to the file, or to standard output if there is no path.
pub fn write_failure(path: Option<&Path>, error: &io::Error) -> String {
    match path {
        Some(path) => t!("bad.write_file", path = quoted_path(path), cause = cause(error)).into(),
        None => t!("bad.write_stdout", cause = cause(error)).into(),
    }
}

/// The common causes in the user's language, and the rest in the system's own words.
fn cause(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => t!("cause.not_found").into(),
        io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => {
            t!("cause.denied").into()
        }
        io::ErrorKind::StorageFull => t!("cause.full").into(),
        io::ErrorKind::OutOfMemory => t!("cause.memory").into(),
        io::ErrorKind::IsADirectory => t!("cause.folder").into(),
        _ => error.to_string(),
    }
}
