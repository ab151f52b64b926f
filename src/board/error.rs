use super::{Size, Square};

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
}
