//! Where the knight begins to write a shape, and where it ends.

use crate::board::{Board, Square};

#[derive(Clone, Copy)]
pub struct ReadingOrder {
    pub lines: u32,
    pub is_right_to_left: bool,
}

impl ReadingOrder {
    pub const OF_A_PICTURE: Self = Self { lines: 1, is_right_to_left: false };

    /// The foremost square in the upper half of the first line, and the hindmost in the lower half
    /// of the last. `None` if the board has no squares.
    pub fn first_and_last(self, board: &Board) -> Option<(Square, Square)> {
        let size = board.size();
        let half_line = size.rows.div_ceil(2 * self.lines);
        let along = |square: &Square| {
            if self.is_right_to_left { size.cols - square.col } else { square.col }
        };
        let first =
            board.squares().min_by_key(|square| (square.row >= half_line, along(square)))?;
        let is_low = |square: &Square| square.row + half_line >= size.rows;
        let last = board.squares().max_by_key(|square| (is_low(square), along(square)))?;
        Some((first, last))
    }
}
