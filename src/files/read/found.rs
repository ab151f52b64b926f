//! What the reader finds in a text.

use super::{Blanks, BoardFile, Lines};
use crate::board::{Size, Square};
use crate::files::json::SavedPuzzle;
use crate::solve::{Counters, Engine, Goal, Method, Solver};
use crate::tour::Verdict;

/// The number of squares in the smallest knight's tour, the ring `1 4 7 ⏎ 6 - 2 ⏎ 3 8 5`.
pub const SMALLEST_TOUR: usize = 8;

/// A text with more tours than this is refused.
pub const MOST_TOURS: usize = 100_000;

/// What a text turned out to hold.
#[derive(Clone, Debug)]
pub enum ParsedText {
    Board(BoardFile),
    Puzzle(SavedPuzzle),
    Tours(FoundTours),
}

#[derive(Clone, Debug, Default)]
pub struct FoundTours {
    /// The tours in the order of the text. There is at least one.
    pub found: Vec<FoundTour>,
    /// Lines that could be part of a tour, and were not read as one.
    pub passed_over: Vec<Lines>,
}

/// A tour in a text, valid or not.
#[derive(Clone, Debug)]
pub struct FoundTour {
    pub verdict: Verdict,
    pub lines: Lines,
    pub remarks: Vec<Remark>,
    /// The step numbers that the text has from the fault on, as it writes them.
    pub after_fault: Vec<(Square, u32)>,
    /// Only a tour that this program saved as JSON has a provenance.
    pub provenance: Option<Provenance>,
}

/// How a tour was read, where that could have been otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    ZeroIsFirstStep,
    ZeroIsLeftOut,
    Pairs {
        from_zero: bool,
        column_first: bool,
    },
    /// A run of numbers was cut into the rows of the given board.
    FlatGrid,
    /// Each number names a square of the given board, counted row by row.
    SquareNumbers {
        from_zero: bool,
    },
    /// The tour is one of several grids side by side. `number` counts from 1 at the left.
    SideBySide {
        number: usize,
    },
    /// The tour stands for a run of `count` snapshots.
    Snapshots {
        count: u64,
    },
    /// The text is a whole tour of this size, which is not the size that was given.
    OtherSize(Size),
    /// The grid lacks enough numbers to be a puzzle.
    Puzzle,
    /// The verdict would change if the cells without a number had this meaning.
    OtherBlanks(Blanks),
}

/// How a saved tour was found.
#[derive(Clone, Debug, Default)]
pub struct Provenance {
    pub method: Method,
    pub engine: Option<Engine>,
    pub asked: Option<Solver>,
    pub counters: Counters,
    /// The goal, if the tour came from a search for a best path.
    pub goal: Option<Goal>,
}

impl FoundTour {
    pub fn is_valid(&self) -> bool {
        self.verdict.fault.is_none()
    }

    /// Whether the legal run is at least as long as the smallest tour.
    pub(super) fn is_long(&self) -> bool {
        self.verdict.legal_steps >= SMALLEST_TOUR as u64
    }
}

impl FoundTours {
    /// The tour that speaks for all: the first invalid one, or else the first.
    pub fn leading(&self) -> Option<&FoundTour> {
        self.found.iter().find(|tour| !tour.is_valid()).or(self.found.first())
    }

    /// Sorts the stretches that were passed over, and joins those that touch.
    pub(super) fn join_passed_over(&mut self) {
        self.passed_over.sort_unstable();
        self.passed_over.dedup_by(|next, kept| {
            let is_adjacent = next.first <= kept.last + 1;
            if is_adjacent {
                kept.last = kept.last.max(next.last);
            }
            is_adjacent
        });
    }
}
