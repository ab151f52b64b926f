//! Choosing a solver for a puzzle, and running it.

use serde::{Deserialize, Serialize};

use super::{
    Counters, Ending, Impossible, Observer, Outcome, Reason, Search, Solution, backtrack, cover,
    proofs, table, warnsdorff,
};
use crate::board::{MAX_CUSTOM_SQUARES, Puzzle, Size};

/// The most squares that a search may store.
pub const MAX_SEARCH_SQUARES: u64 = 25_000_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Solver {
    #[default]
    Auto,
    Backtrack,
    Warnsdorff,
    Cover,
}

impl Solver {
    pub const ALL: [Self; 4] = [Self::Auto, Self::Backtrack, Self::Warnsdorff, Self::Cover];

    /// The name on the command line and in files.
    pub fn key(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Backtrack => "backtrack",
            Self::Warnsdorff => "warnsdorff",
            Self::Cover => "cover",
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
        let limit =
            if method.solver == Solver::Cover { MAX_CUSTOM_SQUARES } else { MAX_SEARCH_SQUARES };
        if size.area() > limit {
            return Err(Refusal::TooLarge { solver: method.solver, size, limit });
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
        let known = self.known_reason(observer);
        if let (Some(reason), false) = (&known, self.method.search_anyway) {
            let (outcome, solver) = (self.impossible(reason.clone()), self.method.solver);
            return Solution { outcome, solver, counters: Counters::default(), longest: None };
        }

        let (solver, Search { ending, walk, counters }) = self.search(observer);
        let (outcome, longest) = match (ending, walk) {
            (Ending::Found, Some(tour)) => (Outcome::Found(tour), None),
            (Ending::Exhausted, longest) => {
                let reason = known.or_else(|| cover::explain(&self.puzzle, observer));
                (self.impossible(reason.unwrap_or(Reason::Exhausted)), longest)
            }
            (_, longest) => (Outcome::Undecided, longest),
        };
        Solution { outcome, solver, counters, longest }
    }

    /// The simplest argument against a tour that is worth looking for before the search.
    fn known_reason(&self, observer: &mut impl Observer) -> Option<Reason> {
        let Self { puzzle, method } = self;
        let Puzzle { board, start, closed, .. } = puzzle;
        let listed =
            board.is_plain().then(|| table::obstacle(board.size(), *start, *closed)).flatten();
        match listed {
            None if puzzle.is_plain() => None,
            // `cover` meets the harder arguments on its way; the others could take for ever to.
            None if matches!(method.solver, Solver::Auto | Solver::Cover) => {
                proofs::at_a_glance(puzzle)
            }
            None | Some(Reason::Exhausted) => {
                proofs::at_a_glance(puzzle).or_else(|| cover::explain(puzzle, observer)).or(listed)
            }
            Some(_) => listed,
        }
    }

    fn impossible(&self, reason: Reason) -> Outcome {
        let puzzle = self.puzzle.clone();
        let advice = puzzle
            .is_plain()
            .then(|| table::advise(puzzle.board.size(), puzzle.start, puzzle.closed));
        Outcome::Impossible(Impossible { reason, advice: advice.flatten(), puzzle })
    }

    fn search(&self, observer: &mut impl Observer) -> (Solver, Search) {
        let Self { puzzle, method } = self;
        let leaper = puzzle.board.leaper();
        let search = match method.solver {
            Solver::Auto => return self.search_automatically(observer),
            Solver::Backtrack => backtrack::search(puzzle, &leaper.classic_leaps(), observer),
            Solver::Warnsdorff => warnsdorff::search(
                puzzle,
                &leaper.clockwise_leaps(),
                method.seed,
                u32::MAX,
                observer,
            ),
            Solver::Cover => cover::search(puzzle, method.seed, observer),
        };
        (method.solver, search)
    }

    fn search_automatically(&self, observer: &mut impl Observer) -> (Solver, Search) {
        let (mut puzzle, seed) = (self.puzzle.clone(), self.method.seed);
        if puzzle.is_plain() {
            let has_tour = |closed| table::has_tour(puzzle.board.size(), puzzle.start, closed);
            // A search for what cannot be found is wanted for its longest path.
            let passes = if has_tour(puzzle.closed) { 1 } else { u32::MAX };
            puzzle.closed |= has_tour(true);
            let search = warnsdorff::search(
                &puzzle,
                &puzzle.board.leaper().clockwise_leaps(),
                seed,
                passes,
                observer,
            );
            if search.ending == Ending::Found
                || passes > 1
                || puzzle.board.size().area() > MAX_CUSTOM_SQUARES
            {
                return (Solver::Warnsdorff, search);
            }
        }
        (Solver::Cover, cover::search(&puzzle, seed, observer))
    }
}
