//! The turns and mirrors of a rectangle.

use super::{Size, Square};

/// One of the eight ways to turn or mirror a board onto itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Transform {
    pub(super) flips_rows: bool,
    pub(super) flips_cols: bool,
    /// Whether rows and columns change places, after the flips. Only a square board allows it.
    pub(super) transposes: bool,
}

impl Transform {
    /// The transforms that map a rectangle of `size` onto itself, the identity included.
    pub fn all(size: Size) -> impl Iterator<Item = Self> {
        let count: u8 = if size.rows == size.cols { 8 } else { 4 };
        (0..count).map(|bits| Self {
            flips_rows: bits & 1 != 0,
            flips_cols: bits & 2 != 0,
            transposes: bits & 4 != 0,
        })
    }

    pub fn image(self, square: Square, size: Size) -> Square {
        let row = if self.flips_rows { size.rows - 1 - square.row } else { square.row };
        let col = if self.flips_cols { size.cols - 1 - square.col } else { square.col };
        if self.transposes { Square::new(col, row) } else { Square::new(row, col) }
    }
}
