//! What a repair gives back.

use crate::board::{Board, Puzzle, Size, Square};
use crate::tour::Tour;

/// With fewer squares kept for each that is cut, strokes come apart.
const KEPT_PER_CUT: usize = 10;

/// A small drawing may need this many cuts, and still be itself.
const CUTS_OF_A_SMALL_BOARD: usize = 8;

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
    /// The squares that were added, likewise: stepping stones, and some along the edge.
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

    /// Whether so much was cut that the shape is hard to recognise.
    pub(crate) fn has_lost_much(&self) -> bool {
        let kept = self.tour.len() as usize - self.added.len();
        self.cut.len() > (kept / KEPT_PER_CUT).max(CUTS_OF_A_SMALL_BOARD)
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
