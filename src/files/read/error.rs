//! Why a text is refused. The words for each cause are in `files/errors.rs`.

use crate::board::{BadInput, Size};

/// Why a file could not be read. Lines count from 1. These causes need more than their names:
///
/// - `UnclearSigns`: either of two signs of a board could be the square.
/// - `UnclearHole`: either of two signs of a puzzle could be the hole.
/// - `UnclearDash`: `-` could be a puzzle's hole or its empty square.
/// - `Trace`: the text follows a search through its take-backs, and has no tour beside that.
/// - `NoWalk`: the lines from `line` on are the most like a tour, and are not one.
/// - `Interrupted`: words stand among the cells of a grid.
/// - `NoNumbering`: too many numbers repeat, or are too high, for them to be steps.
/// - `Ragged`: `line` has `cells` cells, but `first_line` has `wanted`.
/// - `Sparse`: a list of `squares` squares spans a board of `size`, which is far too large for it.
#[derive(Debug)]
pub enum ReadError {
    Io(std::io::Error),
    Folder,
    NoFiles,
    TooManyFiles,
    TooLarge,
    NotText { line: usize },
    Picture { extension: &'static str },
    Binary { extension: &'static str },
    BadEncoding { line: usize },
    Empty,
    UnknownCharacter { line: usize, found: String },
    SecondStart { line: usize },
    UnclearSigns { line: usize, signs: [char; 2] },
    OnlyHoles { line: usize },
    NotInPuzzle { line: usize, found: String },
    UnclearHole { line: usize, signs: [&'static str; 2] },
    UnclearDash { line: usize },
    SecondGrid { line: usize },
    PuzzleTooLarge,
    Board(BadInput),
    NoTour,
    NoWalk { line: usize },
    Trace { line: usize },
    TooManyTours { line: usize },
    TooManyNotes { line: usize },
    Interrupted { line: usize },
    RankZero { line: usize },
    Ragged { line: usize, cells: usize, first_line: usize, wanted: usize },
    OneRow { line: usize },
    Unclosed { line: usize },
    NoNumbering { line: usize },
    Sparse { squares: u64, size: Size },
    Json(serde_json::Error),
    Newer { version: u64 },
}

impl From<BadInput> for ReadError {
    fn from(error: BadInput) -> Self {
        Self::Board(error)
    }
}
