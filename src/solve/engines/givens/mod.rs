//! The exact engine for boards with given numbers, by constraint propagation and backtracking. It
//! strikes out the numbers that a square cannot have, places those that are certain, and tries a
//! choice only where none is.

mod candidates;
mod cells;
mod filler;
mod lookahead;

use num_bigint::BigUint;

pub use candidates::{Candidates, DeadEnd};
pub use cells::{Cells, Number, Placement};
pub use filler::Filler;

use super::SearchResult;
use crate::board::{Conditions, Puzzle, Question, Square};
use crate::solve::{Counters, Limits, Method, Stop};

pub fn search(puzzle: &Puzzle, method: &Method, limits: &Limits) -> SearchResult {
    let question = Question::from(puzzle.clone());
    let (found, counters) = answers_and_counters(&question, 1, method.seed, &mut limits.clone());
    let tour = found.map(|mut answers| answers.pop());
    SearchResult::of(tour, puzzle.board().size(), counters)
}

pub fn find_start(conditions: &Conditions, limits: &Limits) -> Result<Option<Square>, Stop> {
    let found = answers(&conditions.clone().into(), 1, 0, &mut limits.clone())?;
    Ok(found.first().and_then(|answer| answer.first().copied()))
}

pub fn count(question: &Question, limits: &Limits) -> Result<BigUint, Stop> {
    let cells = Cells::new(&question.conditions);
    let Ok(candidates) = Candidates::new(&cells, cells.givens_of(question)) else {
        return Ok(BigUint::ZERO);
    };
    let count = Filler::new(candidates, 0, &mut limits.clone()).count()?;
    Ok(count.into())
}

/// Finds `wanted` different answers to `question`, or all if there are fewer.
pub fn answers(
    question: &Question,
    wanted: usize,
    seed: u64,
    limits: &mut Limits,
) -> Result<Vec<Vec<Square>>, Stop> {
    let (found, _) = answers_and_counters(question, wanted, seed, limits);
    found
}

/// Like [`answers`], with the work that was done, even if the limits ended it.
fn answers_and_counters(
    question: &Question,
    wanted: usize,
    seed: u64,
    limits: &mut Limits,
) -> (Result<Vec<Vec<Square>>, Stop>, Counters) {
    let cells = Cells::new(&question.conditions);
    let Ok(candidates) = Candidates::new(&cells, cells.givens_of(question)) else {
        return (Ok(Vec::new()), Counters::default());
    };
    let mut filler = Filler::new(candidates, seed, limits);
    let squares_of = |path: Vec<_>| path.into_iter().map(|cell| cells.square(cell)).collect();
    let paths = filler.find_with_restarts(wanted);
    let found = paths.map(|paths| paths.into_iter().map(squares_of).collect());
    (found, filler.counters())
}
