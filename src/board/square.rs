//! A square, and the leap from one to another.

/// One move of a piece, as a change of row and column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leap {
    pub down: i32,
    pub right: i32,
}

/// A place on a board, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    pub(crate) row: u32,
    pub(crate) col: u32,
}

impl Square {
    /// The square in this row and column, both counted from 0.
    pub const fn new(row: u32, col: u32) -> Self {
        Self { row, col }
    }

    /// The row, counted from 0 at the top.
    pub const fn row(self) -> u32 {
        self.row
    }

    /// The column, counted from 0 at the left.
    pub const fn col(self) -> u32 {
        self.col
    }

    /// Whether the square has the colour of the top left corner.
    pub(crate) const fn is_light(self) -> bool {
        (self.row ^ self.col) & 1 == 0
    }

    /// How many rows plus how many columns away `other` is.
    #[inline]
    pub(crate) const fn manhattan_distance(self, other: Self) -> u32 {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }

    /// Where a leap lands. Past the top or left edge it wraps to a place far off any board.
    pub(crate) const fn after(self, leap: Leap) -> Self {
        Self::new(self.row.wrapping_add_signed(leap.down), self.col.wrapping_add_signed(leap.right))
    }
}
