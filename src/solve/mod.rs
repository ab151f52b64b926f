//! Which tours exist and why, and the solvers that find them.

mod backtrack;
mod bitboard;
mod blocks;
mod commentary;
mod cover;
mod depth_first;
mod grid;
mod impossible_starts;
mod method;
mod observer;
mod partial_tour;
mod proofs;
mod reason;
mod reporter;
mod solver;
pub mod table;
mod task;
mod warnsdorff;

pub use commentary::{Candidate, SearchPosition, StepReason};
pub use impossible_starts::ImpossibleStarts;
pub use method::Method;
pub use observer::{Counters, Observer, Step, Unobserved};
pub use partial_tour::PartialTour;
pub use proofs::likely_start;
pub use reason::{Advice, ColourClash, Impossible, Lines, Mark, Reason};
use reporter::Reporter;
pub use solver::{MoveChoice, Refusal, Solver};
pub use task::Task;

use crate::tour::Tour;

/// The answer to a puzzle.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Outcome {
    /// A tour that meets every condition of the puzzle.
    Found(Tour),
    /// There is none.
    Impossible(Impossible),
    /// The search was stopped before it knew.
    Undecided,
}

impl Outcome {
    pub(crate) fn proof(&self) -> Option<&Impossible> {
        if let Self::Impossible(impossible) = self { Some(impossible) } else { None }
    }
}

/// An outcome, and how it was reached.
#[derive(Clone, Debug)]
pub struct Solution {
    pub outcome: Outcome,
    /// The solver that did the work, where `auto` chose one.
    pub solver: Solver,
    pub counters: Counters,
    /// The longest path of a search that found no tour.
    pub longest: Option<Tour>,
}

impl Solution {
    /// What there is to show: the tour, or else the longest path.
    pub fn walk(&self) -> Option<&Tour> {
        match &self.outcome {
            Outcome::Found(tour) => Some(tour),
            _ => self.longest.as_ref(),
        }
    }
}

/// What a solver returns.
struct Search {
    ending: Ending,
    /// The tour if one was found, or else the longest path if the solver keeps one.
    walk: Option<Tour>,
    counters: Counters,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Ending {
    Found,
    Exhausted,
    Unfinished,
}
