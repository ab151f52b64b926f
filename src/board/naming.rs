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

    /// Chooses the naming for every square that this thread names or reads. It is no parameter
    /// because, like the language, it has to reach sentences that `Display` writes. Workers keep to
    /// chess, and so do the files they write.
    pub fn set_current(self) {
        CURRENT.set(self);
    }

    /// The number of the first row and column, where a square is written as a pair.
    pub fn origin(self) -> u32 {
        match self {
            Self::Chess | Self::FromOne => 1,
            Self::FromZero => 0,
        }
    }

    pub fn row_number(self, row: u32, size: Size) -> u32 {
        if self == Self::Chess { size.rows - row } else { row + self.origin() }
    }

    pub fn column_number(self, col: u32) -> u32 {
        if self == Self::FromOne { col + 1 } else { col }
    }

    /// The square of a board of size `new` that has the name which `square` has in size `old`.
    /// `None` if its rank lies above the new board.
    pub fn same_square(self, square: Square, old: Size, new: Size) -> Option<Square> {
        let row = if self == Self::Chess {
            (square.row + new.rows).checked_sub(old.rows)?
        } else {
            square.row
        };
        Some(Square::new(row, square.col))
    }
}
