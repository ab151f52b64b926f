//! Answering a puzzle: what is known beforehand, which solver runs, and what its result means.

use super::solver::MAX_SEARCH_SQUARES;
use super::{
    Counters, Ending, Impossible, Method, MoveChoice, Observer, Outcome, Reason, Refusal, Reporter,
    Search, Solution, Solver, backtrack, blocks, cover, proofs, symmetric, table, thin, warnsdorff,
};
use crate::board::{Conditions, Puzzle};

/// On more squares than this, Warnsdorff's rule takes longer than a frame.
const MOST_FOR_WARNSDORFF: u64 = 90_000;

/// Warnsdorff's rule finishes every rectangle whose sides are at least this long.
const WIDE_ENOUGH_FOR_WARNSDORFF: u32 = 6;

/// As many as it makes in a few seconds.
const BACKTRACKS_OF_A_STRUGGLE: u64 = 60_000_000;

/// A puzzle and a method that is able to take it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    pub(super) puzzle: Puzzle,
    pub(super) method: Method,
}

impl Task {
    pub fn new(puzzle: Puzzle, method: Method) -> Result<Self, Refusal> {
        method.solver.admits(&puzzle.conditions)?;
        if let Some(order) = &method.move_order {
            puzzle.board().leaper().check_order(order).map_err(Refusal::MoveOrder)?;
        }
        Ok(Self { puzzle, method })
    }

    /// `auto` takes every puzzle.
    pub fn automatic(puzzle: Puzzle) -> Self {
        Self { puzzle, method: Method::default() }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn method(&self) -> &Method {
        &self.method
    }

    /// Whether Warnsdorff's rule has worked for long on a kind of puzzle at which it is poor.
    pub fn is_struggling(&self, counters: Counters) -> bool {
        self.method.solver == Solver::Warnsdorff
            && counters.backtracks >= BACKTRACKS_OF_A_STRUGGLE
            && (self.is_thin() || !self.puzzle.conditions.is_plain())
    }

    /// Whether the board is too narrow for Warnsdorff's rule.
    pub fn is_thin(&self) -> bool {
        let size = self.puzzle.board().size();
        size.rows.min(size.cols) < WIDE_ENOUGH_FOR_WARNSDORFF
    }

    pub fn run(&self, observer: &mut impl Observer) -> Solution {
        if let Some(symmetry) = self.puzzle.conditions.symmetry {
            return symmetric::solve(&self.puzzle, symmetry, self.method.seed, observer);
        }
        let known = self.known_reason(observer);
        let can_search = self.method.solver.description().searches
            && self.puzzle.board().size().area() <= MAX_SEARCH_SQUARES;
        if let (Some(reason), false) = (&known, self.method.search_anyway && can_search) {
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
        let Puzzle { conditions: Conditions { board, end, closed, symmetry: _ }, start } = puzzle;
        let obstacle =
            |start| board.is_plain().then(|| table::obstacle(board.size(), start, *closed))?;
        // Walked backwards, a tour starts on its end.
        let from_end = || obstacle((*end)?).filter(|it| matches!(it, Reason::FourLines(_)));
        let listed = obstacle(*start).or_else(from_end);
        match listed {
            None if puzzle.conditions.is_plain() => None,
            // `cover` meets the harder arguments on its way; a depth-first search could take for ever to.
            None if method.solver.description().move_choice.is_none() => {
                proofs::at_a_glance(puzzle, &mut Reporter::new(observer))
            }
            None | Some(Reason::Exhausted) => {
                proofs::at_a_glance(puzzle, &mut Reporter::new(observer))
                    .or_else(|| cover::explain(puzzle, observer))
                    .or(listed)
            }
            Some(_) => listed,
        }
    }

    fn impossible(&self, reason: Reason) -> Outcome {
        let puzzle = self.puzzle.clone();
        let advice = puzzle
            .conditions
            .is_plain()
            .then(|| table::advise(puzzle.board().size(), puzzle.start, puzzle.must_close()));
        Outcome::Impossible(Impossible {
            reason: reason.into(),
            advice: Vec::from_iter(advice.flatten()),
            puzzle,
        })
    }

    fn search(&self, observer: &mut impl Observer) -> (Solver, Search) {
        let Self { puzzle, method } = self;
        let search = match method.solver {
            Solver::Auto => return self.search_automatically(observer),
            Solver::Backtrack => {
                let order = method.order(MoveChoice::FirstInOrder, puzzle.board().leaper());
                backtrack::search(puzzle, &order, observer)
            }
            Solver::Warnsdorff => warnsdorff::search(puzzle, method, usize::MAX, observer),
            Solver::Cover => cover::search(puzzle, method.seed, observer),
            Solver::Blocks => blocks::search(puzzle, method.seed),
        };
        (method.solver, search)
    }

    fn search_automatically(&self, observer: &mut impl Observer) -> (Solver, Search) {
        let (puzzle, seed) = (&self.puzzle, self.method.seed);
        if !puzzle.conditions.is_plain() {
            return match thin::suits(puzzle) {
                true => thin::search(puzzle, seed, observer),
                false => (Solver::Cover, cover::search(puzzle, seed, observer)),
            };
        }
        let has_tour = |closed| table::has_tour(puzzle.board().size(), puzzle.start, closed);

        if !has_tour(puzzle.must_close()) {
            // Searching anyway: what is wanted is the longest path.
            return (
                Solver::Warnsdorff,
                warnsdorff::search(puzzle, &self.method, usize::MAX, observer),
            );
        }
        if puzzle.board().size().area() <= MOST_FOR_WARNSDORFF {
            let search = warnsdorff::search(
                &puzzle.clone().closed(has_tour(true)),
                &self.method,
                1,
                observer,
            );
            if search.ending == Ending::Found {
                return (Solver::Warnsdorff, search);
            }
        }
        (Solver::Blocks, blocks::search(puzzle, seed))
    }
}
