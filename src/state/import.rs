//! What came from a file or the clipboard, by the document that it is for.

use std::path::Path;

use super::{BoardImport, Listing};
use crate::board::Leaper;
use crate::files::{NumberPuzzle, ReadError, read_number_puzzle};

#[derive(Clone, Debug)]
pub enum Import {
    Board(BoardImport),
    /// A puzzle with given numbers, and the same text as a tour, if it can be that.
    Numbers(Box<NumberPuzzle>, Option<BoardImport>),
}

impl Import {
    /// A text seldom says which piece it is for, so `leaper` is tried first.
    pub fn read_for(text: &str, leaper: Leaper, file: Option<&Path>) -> Result<Self, ReadError> {
        let for_board = BoardImport::read_for(text, leaper, file);
        Self::choose(text, &[leaper, Leaper::KNIGHT, Leaper::WAZIR], for_board)
    }

    /// Takes the text as a puzzle for one of `pieces` if it is one, and else as it was read
    /// `for_board`.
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

    /// The tours in it, if there are any.
    pub fn listing(&self) -> Option<&Listing> {
        match self {
            Self::Board(import) | Self::Numbers(_, Some(import)) => import.listing(),
            Self::Numbers(_, None) => None,
        }
    }
}
