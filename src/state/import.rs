//! What came from a file or the clipboard, by the document that it is for.

use std::path::{Path, PathBuf};

use super::{BoardImport, Class};
use crate::board::Leaper;
use crate::files::{NumberPuzzle, ReadError, files_in, read_number_puzzle};

#[derive(Clone, Debug)]
pub enum Import {
    Board(BoardImport),
    /// A puzzle with given numbers, and the same text as a tour, if it can be that.
    Numbers(Box<NumberPuzzle>, Option<BoardImport>),
    /// A folder, or several files.
    Class(Class),
}

impl Import {
    /// Reads `text` as a board, tours or a puzzle. A text seldom says which piece it is for, so
    /// `leaper` is tried first.
    pub fn read_for(text: &str, leaper: Leaper, file: Option<&Path>) -> Result<Self, ReadError> {
        let for_board = BoardImport::read_for(text, leaper, file);
        Self::choose(text, &[leaper, Leaper::KNIGHT, Leaper::WAZIR], for_board)
    }

    /// The class of these files and folders, or else the path that is no use, and why.
    pub fn class(paths: &[PathBuf]) -> Result<Self, (PathBuf, ReadError)> {
        let mut folders = Vec::new();
        let mut files = Vec::new();
        for path in paths {
            // The class must be found again from any working directory.
            let path =
                std::path::absolute(path).map_err(|error| (path.clone(), ReadError::Io(error)))?;
            if path.is_dir() {
                files.extend(files_in(&path).map_err(|error| (path.clone(), error))?);
                folders.push(path);
            } else {
                files.push(path);
            }
        }
        Ok(Self::Class(Class::new(folders, files)))
    }

    /// Takes `text` as a puzzle with given numbers for one of `pieces`, if it is one. Otherwise the
    /// result is `for_board`, which is the same text read as a board or as tours.
    pub fn choose(
        text: &str,
        pieces: &[Leaper],
        for_board: Result<BoardImport, ReadError>,
    ) -> Result<Self, ReadError> {
        match read_number_puzzle(text, pieces)? {
            Some(puzzle) => {
                let as_tour = for_board.ok().filter(BoardImport::has_tour_without_givens);
                Ok(Self::Numbers(Box::new(puzzle), as_tour))
            }
            None => for_board.map(Self::Board),
        }
    }
}
