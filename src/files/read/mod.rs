//! Reading boards and tours from text, by a few general rules. What is ambiguous is refused.

mod board;
mod document;
mod grid;
mod list;
mod source;
mod table;
mod tokens;

use std::borrow::Cow;

pub use board::{BoardFile, read_board};
pub use document::{Document, Expected, Provenance, SavedPuzzle, read_document};
pub use source::{MAX_FILE_BYTES, read_text};

use crate::board::{BadInput, Board, Puzzle, Size, Square};
use crate::tour::Claim;

/// The lines that hold a tour, with their numbers.
type Lines<'a> = [(usize, Cow<'a, str>)];

/// Why a file could not be read. Lines count from 1.
#[derive(Debug)]
pub enum ReadError {
    Io(std::io::Error),
    Folder,
    TooLarge,
    NotText {
        line: usize,
    },
    Empty,
    UnknownCharacter {
        line: usize,
        found: String,
    },
    SecondStart {
        line: usize,
    },
    Board(BadInput),
    NoTour,
    /// Words stand between two parts of a tour.
    Interrupted {
        line: usize,
    },
    Mixed {
        line: usize,
    },
    RankZero {
        line: usize,
    },
    Ragged {
        line: usize,
        cells: usize,
        first_line: usize,
        wanted: usize,
    },
    OneRow {
        line: usize,
    },
    Unclosed {
        line: usize,
    },
    /// So many numbers repeat that they cannot be steps.
    NoNumbering {
        line: usize,
    },
    Sparse {
        squares: u64,
        size: Size,
    },
    Json(serde_json::Error),
    Newer {
        version: u64,
    },
}

impl From<BadInput> for ReadError {
    fn from(error: BadInput) -> Self {
        Self::Board(error)
    }
}

/// Lines with their numbers from 1, however the system that saved them ends one.
fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r')))
}

/// A plain list or grid claims no more than to be some tour of its board.
fn claim(board: Board, squares: Vec<Square>) -> Result<Claim, ReadError> {
    let start = squares
        .first()
        .copied()
        .filter(|&first| board.contains(first))
        .or_else(|| board.squares().next());
    Ok(Claim::new(Puzzle::new(board, start.unwrap_or_default())?, squares))
}
