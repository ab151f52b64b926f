//! What is refused, and the limits of a size.

use super::{MAX_CUSTOM_SQUARES, MAX_SIDE, Size, Square};

/// Why a size, square, piece or puzzle was refused. It displays as a sentence to act on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BadInput {
    #[doc(hidden)]
    NotASize(String),
    #[doc(hidden)]
    ZeroSide,
    #[doc(hidden)]
    SideTooLong,
    #[doc(hidden)]
    NotASquare(String),
    #[doc(hidden)]
    OffBoard(String, Size),
    #[doc(hidden)]
    CountsFromZero(String),
    #[doc(hidden)]
    NotALeaper(String),
    #[doc(hidden)]
    StillLeaper,
    #[doc(hidden)]
    LeapTooLong,
    #[doc(hidden)]
    NotAMove(String),
    #[doc(hidden)]
    RepeatedMove(String),
    #[doc(hidden)]
    MissingMove(String),
    #[doc(hidden)]
    CustomTooLarge(Size),
    #[doc(hidden)]
    SymmetricTooLarge(Size),
    #[doc(hidden)]
    EmptyBoard,
    #[doc(hidden)]
    StartOnHole(Square, Size),
    #[doc(hidden)]
    EndOnHole(Square, Size),
    #[doc(hidden)]
    EndIsStart(Square, Size),
    #[doc(hidden)]
    GivensTooLarge(Size),
    #[doc(hidden)]
    GivensWithSymmetry,
    #[doc(hidden)]
    GivenOnHole(u64, Square, Size),
    #[doc(hidden)]
    GivenOutOfRange { number: u64, square: Square, size: Size, last: u64 },
    #[doc(hidden)]
    TwoGivens([u64; 2], Square, Size),
}

impl Size {
    /// A size, if both sides are within the limits.
    pub fn new(rows: u32, cols: u32) -> Result<Self, BadInput> {
        if rows == 0 || cols == 0 {
            Err(BadInput::ZeroSide)
        } else if rows.max(cols) > MAX_SIDE {
            Err(BadInput::SideTooLong)
        } else {
            Ok(Self { rows, cols })
        }
    }

    /// Passes `square` on if it lies within this size.
    pub(crate) fn require(self, square: Square) -> Result<Square, BadInput> {
        if self.contains(square) {
            return Ok(square);
        }
        let text = format!("{},{}", u64::from(square.row) + 1, u64::from(square.col) + 1);
        Err(BadInput::OffBoard(text, self))
    }

    /// Fails if a board of this size is too large to have holes, a fixed end or another piece.
    pub(crate) fn allow_custom(self) -> Result<(), BadInput> {
        if self.area() > MAX_CUSTOM_SQUARES { Err(BadInput::CustomTooLarge(self)) } else { Ok(()) }
    }
}
