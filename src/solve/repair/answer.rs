//! What a repair gives back.

use crate::board::{Board, Puzzle, Size, Square};
use crate::tour::Tour;

/// A board with a closed tour, and how it differs from the board that was given.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Repair {
    /// Asks for a closed tour of the repaired board, from the start of `tour`.
    pub puzzle: Puzzle,
    /// A closed tour of the repaired board.
    pub tour: Tour,
    /// The squares that were cut out, row by row, as the repaired board counts them.
    pub cut: Vec<Square>,
    /// The squares that were added, likewise. Most are stepping stones.
    pub added: Vec<Square>,
    /// How many of `added` lie along the shape's edge, to balance its colours.
    pub added_at_edge: usize,
    /// Where the given board's top left corner now lies. Stepping stones may need up to two more
    /// rows and columns on each side.
    pub origin: Square,
    /// Whether a stroke or a speck was too thin to keep.
    pub lost_thin_stroke: bool,
}

impl Repair {
    /// The repaired board.
    pub fn board(&self) -> &Board {
        self.puzzle.board()
    }
}

/// Why a board was not repaired. It displays as a sentence that says what to change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotRepaired {
    /// The board has no squares.
    Empty,
    /// The board has this many squares, which is past the limit.
    TooManySquares(u64),
    /// The board spans this rectangle, which is past the limit.
    TooWide(Size),
    /// Most of the shape would be lost.
    TooThin,
    /// The limits ended the work.
    Stopped,
}
