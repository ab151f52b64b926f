use super::{Size, Square};

/// One of the eight ways to turn or mirror a board onto itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Transform {
    pub(super) flips_rows: bool,
    pub(super) flips_cols: bool,
    /// After the flips. Only a square board allows it.
    pub(super) transposes: bool,
}

impl Transform {
    /// Those that keep the rectangle, the one that changes nothing included.
    pub fn all(size: Size) -> impl Iterator<Item = Self> {
        (0..if size.rows == size.cols { 8 } else { 4 }).map(|bits: u8| Self {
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
