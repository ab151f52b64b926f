//! Reading boards from text.

mod board;
mod source;

pub use board::{Drawing, read_board};
pub use source::{MAX_FILE_BYTES, read_text};

use crate::board::BadInput;

/// Why a file could not be read. Lines count from 1.
#[derive(Debug)]
pub enum ReadError {
    Io(std::io::Error),
    Folder,
    TooLarge,
    NotText { line: usize },
    Empty,
    UnknownCharacter { line: usize, found: String },
    SecondStart { line: usize },
    Board(BadInput),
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
