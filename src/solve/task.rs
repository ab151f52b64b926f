//! Choosing a solver for a puzzle, and running it.

use serde::{Deserialize, Serialize};

use super::{
    Ending, Impossible, Observer, Outcome, Reason, Search, Solution, backtrack, table, warnsdorff,
};
use crate::board::{Puzzle, Size};

/// The most squares that a search may store.
pub const MAX_SEARCH_SQUARES: u64 = 25_000_000;

/// Restarts after which `auto` gives up on Warnsdorff's rule.
const AUTO_PASSES: u32 = 36;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Solver {
    #[default]
    Auto,
    Backtrack,
    Warnsdorff,
}

impl Solver {
    pub const ALL: [Self; 3] = [Self::Auto, Self::Backtrack, Self::Warnsdorff];

    /// The name on the command line and in files.
    pub fn key(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Backtrack => "backtrack",
            Self::Warnsdorff => "warnsdorff",
        }
    }

    /// Whether another seed can give another tour.
    pub fn uses_seed(self) -> bool {
        self != Self::Backtrack
    }
}

/// How to solve. The same method on the same puzzle always gives the same answer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Method {
    pub solver: Solver,
    /// 0 follows each solver's rule as written; other seeds break the last ties at random.
    pub seed: u64,
    /// Search even where the answer is known to be no.
    pub search_anyway: bool,
}

/// Why a solver does not take a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    TooLarge { solver: Solver, size: Size, limit: u64 },
}

/// A puzzle and a method that is able to take it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    pub(super) puzzle: Puzzle,
    pub(super) method: Method,
}

impl Task {
    pub fn new(puzzle: Puzzle, method: Method) -> Result<Self, Refusal> {
        let size = puzzle.board.size();
        if size.area() > MAX_SEARCH_SQUARES {
            return Err(Refusal::TooLarge {
                solver: method.solver,
                size,
                limit: MAX_SEARCH_SQUARES,
            });
        }
        Ok(Self { puzzle, method })
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn method(&self) -> &Method {
        &self.method
    }

    pub fn run(&self, observer: &mut impl Observer) -> Solution {
        let Puzzle { board, start, closed, .. } = &self.puzzle;
        let known =
            board.is_plain().then(|| table::refute(board.size(), *start, *closed)).flatten();
        if let (Some(known), false) = (&known, self.method.search_anyway) {
            let outcome = Outcome::Impossible(known.clone());
            return Solution {
                outcome,
                solver: self.method.solver,
                counters: Default::default(),
                longest: None,
            };
        }

        let (solver, Search { ending, walk, counters }) = self.search(observer);
        let (outcome, longest) = match (ending, walk) {
            (Ending::Found, Some(tour)) => (Outcome::Found(tour), None),
            (Ending::Exhausted, longest) => {
                let tried_all =
                    || Impossible { reason: Reason::Exhausted, advice: None, board: board.clone() };
                (Outcome::Impossible(known.unwrap_or_else(tried_all)), longest)
            }
            (_, longest) => (Outcome::Undecided, longest),
        };
        Solution { outcome, solver, counters, longest }
    }

    fn search(&self, observer: &mut impl Observer) -> (Solver, Search) {
        let Self { puzzle, method } = self;
        let leaper = puzzle.board.leaper();
        let search = match method.solver {
            Solver::Backtrack => backtrack::search(puzzle, &leaper.classic_leaps(), observer),
            Solver::Warnsdorff => warnsdorff::search(
                puzzle,
                &leaper.clockwise_leaps(),
                method.seed,
                u32::MAX,
                observer,
            ),
            Solver::Auto => {
                let can_close =
                    puzzle.is_plain() && table::has_tour(puzzle.board.size(), puzzle.start, true);
                let puzzle = puzzle.clone().closed(puzzle.closed || can_close);
                let search = warnsdorff::search(
                    &puzzle,
                    &leaper.clockwise_leaps(),
                    method.seed,
                    AUTO_PASSES,
                    observer,
                );
                return (Solver::Warnsdorff, search);
            }
        };
        (method.solver, search)
    }
}
