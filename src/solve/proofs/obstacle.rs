//! Why a board has no tour with a symmetry.

use crate::board::{Motion, Square};

/// Why one turn or mirror leaves no tour unchanged.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Obstacle {
    pub motion: Motion,
    pub cause: Cause,
}

/// What stands in the way of one turn or mirror. Lists of squares are sorted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// A quarter turn does not fit.
    NotSquare,
    /// The images of these squares are holes.
    Unmatched(Vec<Square>),
    /// These squares are their own images, and a tour can have two such at most.
    Unmoved(Vec<Square>),
    /// A square and its image must be an odd number of moves apart if the motion swaps the
    /// colours, and an even number if not.
    Colours { swaps: bool },
    /// A search has tried everything.
    Exhausted,
}

impl Cause {
    /// Whether the board itself lacks the symmetry, whatever the piece.
    pub fn is_about_the_shape(&self) -> bool {
        matches!(self, Self::NotSquare | Self::Unmatched(_))
    }

    /// The squares that the argument is about.
    pub fn squares(&self) -> &[Square] {
        match self {
            Self::Unmatched(squares) | Self::Unmoved(squares) => squares,
            Self::NotSquare | Self::Colours { .. } | Self::Exhausted => &[],
        }
    }
}
