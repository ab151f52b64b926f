//! The three ways in which people name a square.

use std::cell::Cell;

use serde::{Deserialize, Serialize};

use super::{Size, Square};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Naming {
    /// A letter for the column, and the rank from 1 at the bottom.
    #[default]
    Chess,
    /// Row and column from the top left.
    FromOne,
    FromZero,
}

thread_local! {
    static CURRENT: Cell<Naming> = const { Cell::new(Naming::Chess) };
}

impl Naming {
    pub fn current() -> Self {
        CURRENT.get()
    }

    /// This holds for every square that this thread names or reads. Like the language, it has to
    /// reach sentences that `Display` writes. Workers keep to chess, and so do the files they write.
    pub fn set_current(self) {
        CURRENT.set(self);
    }

    /// The number of the first row and column, where a square is written as a pair.
    pub fn origin(self) -> u32 {
        u32::from(self != Self::FromZero)
    }

    pub fn row_number(self, row: u32, size: Size) -> u32 {
        if self == Self::Chess { size.rows - row } else { row + self.origin() }
    }

    pub fn column_number(self, col: u32) -> u32 {
        if self == Self::FromOne { col + 1 } else { col }
    }

    /// The square that has the same name on a board of another size, if it has that row.
    pub fn same_square(self, square: Square, old: Size, new: Size) -> Option<Square> {
        let row = if self == Self::Chess {
            (square.row + new.rows).checked_sub(old.rows)?
        } else {
            square.row
        };
        Some(Square::new(row, square.col))
    }
}
