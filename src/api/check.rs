//! Checks a path that the caller has made.

use std::error::Error;
use std::fmt;

use crate::board::{Puzzle, Square};
use crate::messages;
use crate::tour::{Claim, Fault, Tour, TourProperties, Verdict};

/// A path that does not solve its puzzle. It displays as a sentence about the first fault.
#[derive(Clone, Debug)]
pub struct Invalid(Box<Verdict>);

/// What is wrong with a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FaultKind {
    /// It begins on another square than the start.
    WrongStart,
    /// A step lands on a hole, or outside the board.
    OffBoard,
    /// A step is no move of the piece.
    IllegalMove,
    /// A step lands on a square that has been visited.
    VisitedTwice,
    /// Every step is legal, but squares are left out.
    Unfinished,
    /// It visits every square, but ends on another than the end.
    WrongEnd,
    /// It visits every square, but its last is not one move from its first.
    NotClosed,
    /// It is a closed tour, but lacks the symmetry.
    NotSymmetric,
    /// A step is not on the square that is given for it, or is on that of another.
    NotAsGiven,
}

/// Checks a path against every condition of a puzzle. A closed tour may repeat its first square.
///
/// ```
/// use knights_tour::{FaultKind, Puzzle, Size, Square, check};
///
/// let puzzle = Puzzle::new(Size::new(8, 8)?, Square::new(0, 0))?;
/// let path = [(0, 0), (1, 2), (1, 3)].map(|(row, col)| Square::new(row, col));
/// let invalid = check(&puzzle, path).unwrap_err();
/// assert_eq!((invalid.kind(), invalid.step()), (FaultKind::IllegalMove, Some(3)));
/// assert_eq!(invalid.to_string(), "Step 3 goes from c7 to d7, which is not a legal move.");
/// # Ok::<(), knights_tour::BadInput>(())
/// ```
pub fn check(puzzle: &Puzzle, path: impl IntoIterator<Item = Square>) -> Result<Tour, Invalid> {
    // A tour has a step for each square, and one more if it repeats its start. A longer path shows
    // its fault by the step after those, so even an endless one can be judged.
    let enough = usize::try_from(puzzle.board().square_count() + 2).unwrap_or(usize::MAX);
    let squares = path.into_iter().take(enough).collect();
    match Claim::new(puzzle.clone(), squares).judge() {
        Verdict { walk: Some(tour), fault: None, .. } => Ok(tour),
        verdict => Err(Invalid(Box::new(verdict))),
    }
}

impl Invalid {
    /// The first fault, for a program to act on.
    pub fn kind(&self) -> FaultKind {
        match self.0.fault {
            Some(Fault::WrongStart(_)) => FaultKind::WrongStart,
            Some(Fault::NotOnBoard(_)) => FaultKind::OffBoard,
            Some(Fault::IllegalMove { .. }) => FaultKind::IllegalMove,
            Some(Fault::VisitedTwice { .. } | Fault::NumberRepeated { .. }) => {
                FaultKind::VisitedTwice
            }
            Some(Fault::Unfinished | Fault::NumberMissing(_)) | None => FaultKind::Unfinished,
            Some(Fault::NotAsGiven { .. }) => FaultKind::NotAsGiven,
            Some(Fault::WrongEnd) => FaultKind::WrongEnd,
            Some(Fault::NotClosed) => FaultKind::NotClosed,
            Some(Fault::NotSymmetric(_)) => FaultKind::NotSymmetric,
        }
    }

    /// The first step that is not legal, counted from 1. `None` if all are.
    pub fn step(&self) -> Option<u64> {
        self.0.faulty_step()
    }
}

impl fmt::Display for Invalid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&messages::finding(&self.0, &TourProperties::default()))
    }
}

impl Error for Invalid {}
