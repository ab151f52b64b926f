//! The pace at which the knight writes a text or a picture.

use crate::board::Board;
use crate::draw::Timing;

/// How long the knight takes over a shape. At the usual speed it would take minutes.
const WRITING_SECONDS: f64 = 20.0;

/// A timing that is lent to one board. The user's own stays as it is, for every other board.
pub struct WritingPace {
    pub board: Board,
    pub timing: Timing,
}

impl WritingPace {
    pub fn new(board: &Board, own_timing: Timing) -> Self {
        let timing = own_timing.fitted(board.square_count(), WRITING_SECONDS);
        Self { board: board.clone(), timing }
    }
}
