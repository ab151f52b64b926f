//! Answering a puzzle: what is known beforehand, the search, and the wider puzzle beside it.

use super::automatic::is_strip;
use super::{Outcome, Solution, Task};
use crate::board::{Conditions, Puzzle, Square, Symmetry};
use crate::solve::engines::{cover, symmetric};
use crate::solve::proofs::{self, table};
use crate::solve::{Engine, Impossible, Limits, Reason};

/// The first turn of a search that takes turns with another: this, and one more for every few
/// squares. Nearly every puzzle is decided within it.
const REPORTS_IN_FIRST_TURN: u64 = 2000;
const SQUARES_PER_REPORT: u64 = 4;

/// For which each size is tried that might be advised.
const REPORTS_FOR_ADVICE: u64 = 2000;

/// The reports in each turn. A search begins anew in each, so they grow quickly. A strip is swept
/// in one go.
pub fn turns(conditions: &Conditions) -> impl Iterator<Item = u64> + use<> {
    let first = match is_strip(conditions) {
        true => u64::MAX,
        false => REPORTS_IN_FIRST_TURN + conditions.board.square_count() / SQUARES_PER_REPORT,
    };
    std::iter::successors(Some(first), |reports| Some(reports.saturating_mul(4)))
}

impl Task {
    pub fn run(&self, limits: &Limits) -> Solution {
        let solution = match (self.puzzle.conditions.symmetry, self.wider()) {
            (Some(symmetry), Some(wider)) => self.solve_symmetric(symmetry, &wider, limits),
            (_, wider) => self.solve(wider, limits),
        };
        Solution { asked: Some(self.method.solver), ..solution }
    }

    /// One that asks less, where that may be the quicker way to a "no". A depth-first search is
    /// there to be watched, and so runs alone.
    fn wider(&self) -> Option<Self> {
        let Puzzle { conditions, start } = &self.puzzle;
        let runs_alone = conditions.is_plain() || self.method.solver.move_choice().is_some();
        let conditions = conditions.wider().filter(|_| !runs_alone)?;
        Some(Self::automatic(Puzzle { conditions, start: *start }))
    }

    fn solve(&self, wider: Option<Self>, limits: &Limits) -> Solution {
        let known = self.known_reason(limits);
        let can_search = self.method.solver.searches()
            && self.puzzle.board().size().area() <= Engine::Warnsdorff.capabilities().most_squares;
        if let (Some(reason), false) = (&known, self.method.search_anyway && can_search) {
            return Outcome::Impossible(self.proof(reason.clone())).into();
        }
        let search = |turn: &Limits| {
            let (engine, search) = self.search(turn);
            Solution::of_search(engine, search, || {
                let reason = known.clone().or_else(|| cover::explain(&self.puzzle, limits));
                self.proof(reason.unwrap_or(Reason::Exhausted))
            })
        };
        match wider {
            Some(wider) => beside(&wider, &self.puzzle.conditions, search, limits),
            None => search(limits),
        }
    }

    /// The simplest argument against a tour that is worth looking for before the search.
    fn known_reason(&self, limits: &Limits) -> Option<Reason> {
        let (puzzle, board) = (&self.puzzle, self.puzzle.board());
        let obstacle = |start| {
            board.is_plain().then(|| table::obstacle(board.size(), start, puzzle.must_close()))?
        };
        // Walked backwards, a tour starts on its end.
        let from_end = || obstacle(puzzle.end()?).filter(|it| matches!(it, Reason::FourLines(_)));
        let at_a_glance = || proofs::at_a_glance(puzzle, &mut limits.clone());
        match obstacle(puzzle.start).or_else(from_end) {
            None if puzzle.conditions.is_plain() => None,
            // `cover` meets the harder arguments on its way; a depth-first search could take for ever to.
            None if self.method.solver.move_choice().is_none() => at_a_glance(),
            listed @ (None | Some(Reason::Exhausted)) => {
                at_a_glance().or_else(|| cover::explain(puzzle, limits)).or(listed)
            }
            listed => listed,
        }
    }

    fn proof(&self, reason: Reason) -> Impossible {
        let puzzle = &self.puzzle;
        let advise = || table::advise(puzzle.board().size(), puzzle.start, puzzle.must_close());
        let advice = puzzle.conditions.is_plain().then(advise).flatten();
        Impossible { advice: Vec::from_iter(advice), ..Impossible::new(reason, puzzle) }
    }

    /// With the sizes that would do, where a full rectangle has no such tour.
    fn solve_symmetric(&self, symmetry: Symmetry, wider: &Self, limits: &Limits) -> Solution {
        let (puzzle, seed) = (&self.puzzle, self.method.seed);
        let mut solution = finish_symmetric(puzzle, symmetry, &[puzzle.start], seed, wider, limits);
        if let Outcome::Impossible(proof) = &mut solution.outcome {
            proof.advice = proofs::symmetric_sizes(puzzle, |other| {
                let Puzzle { conditions, start } = other.clone();
                let (wider, limits) =
                    (conditions.with_symmetry(None), limits.for_reports(REPORTS_FOR_ADVICE));
                let wider = Self::automatic(Puzzle { conditions: wider, start });
                finish_symmetric(&other, symmetry, &[start], 0, &wider, &limits)
                    .outcome
                    .tour()
                    .is_some()
            });
        }
        solution
    }
}

/// A symmetric tour that begins with a legal path. It can have none if `wider` has none.
pub fn finish_symmetric(
    puzzle: &Puzzle,
    symmetry: Symmetry,
    begun: &[Square],
    seed: u64,
    wider: &Task,
    limits: &Limits,
) -> Solution {
    let obstacles = symmetric::obstacles(puzzle.board(), symmetry);
    // The simplest reason comes first: the board's shape, then whatever rules out all closed tours.
    if !obstacles.iter().all(|it| it.cause.is_about_the_shape())
        && let Some(reports) = turns(&puzzle.conditions).next()
        && let Some(no) = ruled_out(wider.run(&limits.for_reports(reports)))
    {
        return no;
    }
    let search = |turn: &Limits| {
        let proof = || Impossible::new(Reason::Symmetry(obstacles.clone()), puzzle);
        Solution::of_search(Engine::Symmetric, symmetric::search(puzzle, begun, seed, turn), proof)
    };
    beside(wider, &puzzle.conditions, search, limits)
}

/// Has a search take turns with a wider puzzle, until that is known to have a tour.
fn beside(
    wider: &Task,
    conditions: &Conditions,
    search: impl Fn(&Limits) -> Solution,
    limits: &Limits,
) -> Solution {
    for reports in turns(conditions) {
        let solution = search(&limits.for_reports(reports));
        if !solution.outcome.is_undecided() || limits.check().is_err() {
            return solution;
        }
        let other = wider.run(&limits.for_reports(reports));
        if other.outcome.tour().is_some() {
            break;
        } else if let Some(no) = ruled_out(other) {
            return no;
        }
    }
    search(limits)
}

/// The "no" of a wider puzzle. Its advice is left out, since that may not help the narrower one.
fn ruled_out(wider: Solution) -> Option<Solution> {
    let Outcome::Impossible(proof) = wider.outcome else { return None };
    Some(Outcome::Impossible(Impossible { advice: Vec::new(), ..proof }).into())
}
