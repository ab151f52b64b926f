//! Answering a puzzle: first by what is known beforehand, and then by a search.
//!
//! A *wider* puzzle is the same one with a condition dropped. If it has no tour then neither has the
//! puzzle, and that is often far quicker to show. So the two searches take turns.

use super::automatic::is_strip;
use super::{Outcome, Solution, Task};
use crate::board::{Conditions, Puzzle, Square, Symmetry};
use crate::solve::engines::{cover, symmetric};
use crate::solve::proofs::{self, table};
use crate::solve::{Engine, Impossible, Limits, Reason};

/// The first turn of a search that takes turns with another. Nearly every puzzle is decided within
/// it.
const REPORTS_IN_FIRST_TURN: u64 = 2000;

/// The first turn is longer by one report for each this many squares.
const SQUARES_PER_REPORT: u64 = 4;

/// Each turn is this many times as long as the last. A search begins anew in each turn, so the turns
/// must grow quickly for little work to be lost.
const TURN_GROWTH: u64 = 4;

/// The work for each size of board that might be advised in place of one without a symmetric tour.
const REPORTS_FOR_ADVICE: u64 = 2000;

/// The length of each turn, in reports. The turns never end.
pub fn turns(conditions: &Conditions) -> impl Iterator<Item = u64> + use<> {
    let first = first_turn(conditions);
    std::iter::successors(Some(first), |reports| Some(reports.saturating_mul(TURN_GROWTH)))
}

fn first_turn(conditions: &Conditions) -> u64 {
    if is_strip(conditions) {
        // A strip is swept in one go.
        return u64::MAX;
    }
    REPORTS_IN_FIRST_TURN + conditions.board.square_count() / SQUARES_PER_REPORT
}

impl Task {
    /// Finds a tour from the puzzle's start, or the reason why there is none.
    pub fn run(&self, limits: &Limits) -> Solution {
        let solution = match (self.puzzle.conditions.symmetry, self.wider()) {
            (Some(symmetry), Some(wider)) => self.solve_symmetric(symmetry, &wider, limits),
            (_, wider) => self.solve(wider, limits),
        };
        Solution { asked: Some(self.method.solver), ..solution }
    }

    /// The task for the wider puzzle, where that may be the quicker way to a "no".
    fn wider(&self) -> Option<Self> {
        let Puzzle { conditions, start } = &self.puzzle;
        // A depth-first search is there to be watched, and so runs alone.
        if conditions.is_plain() || self.is_depth_first() {
            return None;
        }
        Some(Self::automatic(Puzzle { conditions: conditions.wider()?, start: *start }))
    }

    fn solve(&self, wider: Option<Self>, limits: &Limits) -> Solution {
        let known = self.known_reason(limits);
        if let Some(reason) = &known
            && !self.searches_anyway()
        {
            return Outcome::Impossible(self.proof(reason.clone())).into();
        }
        let disprove = || {
            let reason = known.clone().or_else(|| cover::explain(&self.puzzle, limits));
            self.proof(reason.unwrap_or(Reason::Exhausted))
        };
        let search = |turn: &Limits| {
            let (engine, result) = self.search(turn);
            Solution::of_search(engine, result, disprove)
        };
        match wider {
            Some(wider) => take_turns_with(&wider, &self.puzzle.conditions, search, limits),
            None => search(limits),
        }
    }

    /// Whether the user wants a search even where the answer is known to be no, and can have one.
    fn searches_anyway(&self) -> bool {
        let most_squares = Engine::Warnsdorff.capabilities().most_squares;
        self.method.search_anyway
            && self.method.solver.searches()
            && self.puzzle.board().size().area() <= most_squares
    }

    /// The simplest argument against a tour that is worth looking for before the search.
    fn known_reason(&self, limits: &Limits) -> Option<Reason> {
        let puzzle = &self.puzzle;
        let at_a_glance = || proofs::at_a_glance(puzzle, &mut limits.clone());
        let from_table = reason_from_table(puzzle);
        match from_table {
            None if puzzle.conditions.is_plain() => None,
            // `cover` meets the harder arguments on its way. A depth-first search may never meet
            // them.
            None if !self.is_depth_first() => at_a_glance(),
            None | Some(Reason::Exhausted) => {
                at_a_glance().or_else(|| cover::explain(puzzle, limits)).or(from_table)
            }
            Some(reason) => Some(reason),
        }
    }

    /// The proof that `reason` makes, with advice if the board is a plain rectangle.
    fn proof(&self, reason: Reason) -> Impossible {
        let puzzle = &self.puzzle;
        let mut proof = Impossible::new(reason, puzzle);
        if puzzle.conditions.is_plain()
            && let Some(advice) =
                table::advise(puzzle.board().size(), puzzle.start, puzzle.must_close())
        {
            proof.advice.push(advice);
        }
        proof
    }

    /// Where a full rectangle has no tour with `symmetry`, the proof advises sizes that have one.
    fn solve_symmetric(&self, symmetry: Symmetry, wider: &Self, limits: &Limits) -> Solution {
        let puzzle = &self.puzzle;
        let seed = self.method.seed;
        let mut solution = finish_symmetric(puzzle, symmetry, &[puzzle.start], seed, wider, limits);
        if let Outcome::Impossible(proof) = &mut solution.outcome {
            proof.advice = proofs::symmetric_sizes(puzzle, |resized| {
                soon_finds_symmetric_tour(&resized, symmetry, limits)
            });
        }
        solution
    }
}

/// What the table of rectangles has against a tour. `None` also if the board is not in the table.
fn reason_from_table(puzzle: &Puzzle) -> Option<Reason> {
    let board = puzzle.board();
    if !board.is_plain() {
        return None;
    }
    if let Some(reason) = table::obstacle(board.size(), puzzle.start, puzzle.must_close()) {
        return Some(reason);
    }
    // Walked backwards, a tour starts on its end.
    let from_end = table::obstacle(board.size(), puzzle.end()?, puzzle.must_close());
    from_end.filter(|reason| matches!(reason, Reason::FourLines(_)))
}

fn soon_finds_symmetric_tour(puzzle: &Puzzle, symmetry: Symmetry, limits: &Limits) -> bool {
    let start = puzzle.start;
    let conditions = puzzle.conditions.clone().with_symmetry(None);
    let wider = Task::automatic(Puzzle { conditions, start });
    let limits = limits.for_reports(REPORTS_FOR_ADVICE);
    let solution = finish_symmetric(puzzle, symmetry, &[start], 0, &wider, &limits);
    solution.outcome.tour().is_some()
}

/// Seeks a tour with `symmetry` that begins with the legal path `begun`. If the task `wider` has no
/// tour, there must be no such tour either.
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
    let has_wrong_shape = obstacles.iter().all(|obstacle| obstacle.cause.is_about_the_shape());
    if !has_wrong_shape {
        let turn = limits.for_reports(first_turn(&puzzle.conditions));
        if let Some(disproof) = disproof_from_wider(wider.run(&turn)) {
            return disproof;
        }
    }
    let disprove = || Impossible::new(Reason::Symmetry(obstacles.clone()), puzzle);
    let search = |turn: &Limits| {
        let result = symmetric::search(puzzle, begun, seed, turn);
        Solution::of_search(Engine::Symmetric, result, disprove)
    };
    take_turns_with(wider, &puzzle.conditions, search, limits)
}

/// Has `search` take turns with the task `wider`. Once that is known to have a tour, it can prove
/// nothing, and `search` runs alone.
fn take_turns_with(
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
        let wider_solution = wider.run(&limits.for_reports(reports));
        if wider_solution.outcome.tour().is_some() {
            break;
        }
        if let Some(disproof) = disproof_from_wider(wider_solution) {
            return disproof;
        }
    }
    search(limits)
}

/// The "no" of a wider puzzle, as the answer to the narrower one. The advice is left out, since it
/// may not help there.
fn disproof_from_wider(wider: Solution) -> Option<Solution> {
    let Outcome::Impossible(proof) = wider.outcome else { return None };
    Some(Outcome::Impossible(Impossible { advice: Vec::new(), ..proof }).into())
}
