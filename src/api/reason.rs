//! Why there is no tour, in a form that a program can act on.

use crate::board::Square;
use crate::solve::proofs::NoPath;
use crate::solve::{Impossible, Mark, Reason};

/// The kind of argument that rules out every tour. A later release may find a simpler one for the
/// same puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReasonKind {
    /// Some squares cannot be reached from the others.
    Unreachable,
    /// Every move changes colour, and the counts of the colours do not allow it.
    Colours,
    /// More squares have only one neighbour than the tour has ends to spare.
    DeadEnds,
    /// A closed tour cannot return from where it has to end.
    CannotClose,
    /// Some squares need more moves than their neighbours can give.
    Crowded,
    /// Forced moves make a loop, or a path to the end, that leaves squares out.
    ShortLoop,
    /// One of the arguments about a board that is four squares wide.
    FourWide,
    /// No tour has the symmetry that was asked for.
    Symmetry,
    /// Every possibility was tried.
    Exhausted,
    /// The given numbers plainly cannot all be kept.
    Givens,
}

impl Impossible {
    /// The argument, for a program to act on.
    ///
    /// ```
    /// use knights_tour::{Outcome, Puzzle, ReasonKind, Size, Square, solve};
    ///
    /// let puzzle = Puzzle::new(Size::new(3, 3)?, Square::new(0, 0))?;
    /// let Outcome::Impossible(why) = solve(&puzzle) else { panic!("3×3 has no tour") };
    /// assert_eq!(why.kind(), ReasonKind::Unreachable);
    /// assert!(why.is_about(Square::new(1, 1)));
    /// assert!(why.to_string().starts_with("No move leads to or from b2."));
    /// # Ok::<(), knights_tour::BadInput>(())
    /// ```
    pub fn kind(&self) -> ReasonKind {
        match *self.reason {
            Reason::NoWayIn(_) | Reason::Components { .. } | Reason::TwoLines => {
                ReasonKind::Unreachable
            }
            Reason::Colours { .. } => ReasonKind::Colours,
            Reason::DeadEnds(_) => ReasonKind::DeadEnds,
            Reason::SingleSquare | Reason::EndFarFromStart(_) => ReasonKind::CannotClose,
            Reason::Crowded { .. } => ReasonKind::Crowded,
            Reason::ShortCycle { .. } | Reason::EndTooEarly => ReasonKind::ShortLoop,
            Reason::FourLines(_) | Reason::FourByFour => ReasonKind::FourWide,
            Reason::Symmetry(_) => ReasonKind::Symmetry,
            Reason::Givens { .. } => ReasonKind::Givens,
            Reason::Exhausted | Reason::NoPath(NoPath::EveryOneCrosses) => ReasonKind::Exhausted,
            Reason::NoPath(NoPath::EndOutOfReach) => ReasonKind::Unreachable,
            Reason::NoPath(NoPath::EndFarFromStart | NoPath::NoLoop) => ReasonKind::CannotClose,
        }
    }

    /// Whether this is one of the squares that the argument is about.
    pub fn is_about(&self, square: Square) -> bool {
        self.puzzle.board().contains(square) && self.mark(square) == Some(Mark::Subject)
    }
}
