//! Which tours exist and why, the solvers that find them, and how many there are.

mod backtrack;
mod bitboard;
mod blocks;
mod count;
mod cover;
mod depth_first;
mod effort;
mod graph;
mod grid;
mod impossible_starts;
mod list;
mod method;
mod observer;
mod partial_tour;
mod proofs;
mod reason;
mod reporter;
mod rules;
mod solver;
mod sweep;
mod symmetric;
pub mod table;
mod task;
mod thin;
mod ties;
mod warnsdorff;

pub use count::{Amount, Estimate, MOST_TO_ESTIMATE, Question, count_by_start, estimate};
pub use depth_first::completes;
pub use effort::effort_by_start;
pub use impossible_starts::ImpossibleStarts;
pub use list::{Draws, MOST_TO_LIST, Tours};
pub use method::Method;
pub use observer::{Counters, Impatient, Observer, Step, Unobserved};
pub use partial_tour::PartialTour;
pub use proofs::likely_start;
pub use reason::{Advice, ColourClash, Impossible, Lines, Mark, Reason};
use reporter::Reporter;
pub use solver::{MoveChoice, Refusal, Solver};
pub use sweep::{Budget, Memory, Stop, random_below};
pub use symmetric::{Cause, Obstacle};
pub use task::Task;
pub use ties::{TieBreak, TieRank, Ties};
pub use warnsdorff::{Plan, plans};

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
    /// For a tour that was listed or drawn, which no solver had to search for.
    pub fn given(tour: Tour) -> Self {
        let counters = Counters { placements: tour.len(), backtracks: 0, longest: tour.len() };
        Self { outcome: Outcome::Found(tour), solver: Solver::Auto, counters, longest: None }
    }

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
