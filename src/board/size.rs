//! The rectangle that a board spans, and the order in which its squares are stored.

use super::Square;

/// The longest side of any board.
pub const MAX_SIDE: u32 = 1_000_000;

/// The most squares that a board with holes, a fixed end or another piece may span.
pub const MAX_CUSTOM_SQUARES: u64 = 1_000_000;

/// Rows by columns, each from 1 to 1,000,000. The default is 8×8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    pub(crate) rows: u32,
    pub(crate) cols: u32,
}

impl Size {
    /// The number of rows.
    pub const fn rows(self) -> u32 {
        self.rows
    }

    /// The number of columns.
    pub const fn cols(self) -> u32 {
        self.cols
    }

    pub(crate) const fn area(self) -> u64 {
        self.rows as u64 * self.cols as u64
    }

    pub(crate) const fn contains(self, square: Square) -> bool {
        square.row < self.rows && square.col < self.cols
    }

    pub(crate) const fn centre(self) -> Square {
        Square::new(self.rows / 2, self.cols / 2)
    }

    /// The square's place when the board is stored row by row.
    pub(crate) const fn index_of(self, square: Square) -> usize {
        square.row as usize * self.cols as usize + square.col as usize
    }

    /// The inverse of [`Self::index_of`], for boards small enough to store.
    pub(crate) const fn square_at(self, index: usize) -> Square {
        Square::new(index as u32 / self.cols, index as u32 % self.cols)
    }

    pub(crate) fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Square::new(row, col)))
    }
}

impl Default for Size {
    fn default() -> Self {
        Self { rows: 8, cols: 8 }
    }
}
