//! Why a puzzle has no tour, and what would have one.

use crate::board::{Board, Size, Square};

/// A puzzle without a tour. It displays as the reason and, where one is known, a way out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Impossible {
    #[doc(hidden)]
    pub reason: Reason,
    #[doc(hidden)]
    pub advice: Option<Advice>,
    pub(crate) board: Board,
}

/// An argument that rules out every tour, with the squares that it is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// A board of one square has no move with which to return.
    SingleSquare,
    /// No move leads to or from this square.
    NoWayIn(Square),
    /// Every move changes colour, and the counts do not allow it.
    Colours { light: u64, dark: u64, clash: ColourClash },
    /// On a board two wide, every move goes two squares along it. This square's piece is marked.
    TwoLines(Square),
    /// On a board four wide, the two outer lines lead only to the two inner ones.
    FourLines { lines: Lines, closed: bool },
    /// Without its four centre squares, 4×4 falls into six pieces.
    FourByFour,
    /// No shorter argument is known.
    Exhausted,
}

/// What the colours of the squares rule out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColourClash {
    /// A closed tour needs as many of each.
    Closing,
    /// The start has the rarer colour.
    Start,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lines {
    Rows,
    Columns,
}

impl Lines {
    /// Whether a square is on the first or last of four such lines.
    pub fn is_outer(self, square: Square) -> bool {
        let line = if self == Self::Rows { square.row } else { square.col };
        line == 0 || line == 3
    }
}

/// The smallest change that gives a tour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    Start(Square),
    /// Do not ask for a closed tour.
    Open,
    Size(Size),
}

/// The part that a square plays in an argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// What the sentence calls "marked".
    Subject,
}

impl Impossible {
    /// A function rather than a list, because half of a trillion squares may be marked.
    #[doc(hidden)]
    pub fn mark(&self, square: Square) -> Option<Mark> {
        let is_subject = match &self.reason {
            Reason::SingleSquare | Reason::Exhausted => false,
            Reason::NoWayIn(lonely) => square == *lonely,
            Reason::Colours { light, dark, .. } => square.is_light() == (light > dark),
            Reason::TwoLines(start) => {
                let lengthwise = self.board.size().rows == 2;
                let piece = |Square { row, col }| if lengthwise { col + 2 * row } else { row + 2 * col } % 4;
                piece(square) == piece(*start)
            }
            Reason::FourLines { lines, .. } => lines.is_outer(square),
            Reason::FourByFour => !Lines::Rows.is_outer(square) && !Lines::Columns.is_outer(square),
        };
        (is_subject && self.board.contains(square)).then_some(Mark::Subject)
    }
}
