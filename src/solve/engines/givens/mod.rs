//! The exact engine for boards with given numbers. It strikes out the numbers that a square cannot
//! have, places those that are certain, and tries a choice only where none is.

mod candidates;
mod cells;
mod filler;
mod lookahead;

use num_bigint::BigUint;

pub use candidates::{Candidates, DeadEnd};
pub use cells::{Cell, Cells, Number, Placement};
pub use filler::Filler;

use super::SearchResult;
use crate::board::{Conditions, Puzzle, Question, Square};
use crate::solve::{Limits, Method, Stop};

pub fn search(puzzle: &Puzzle, method: &Method, limits: &Limits) -> SearchResult {
    let mut limits = limits.clone();
    let found = answers(&puzzle.clone().into(), 1, method.seed, &mut limits);
    SearchResult::of(found.map(|mut it| it.pop()), puzzle.board().size(), limits.counters)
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
    Ok(Filler::new(candidates, 0, &mut limits.clone()).count()?.into())
}

/// So many different answers, or all if there are fewer.
pub fn answers(
    question: &Question,
    wanted: usize,
    seed: u64,
    limits: &mut Limits,
) -> Result<Vec<Vec<Square>>, Stop> {
    let cells = Cells::new(&question.conditions);
    let Ok(candidates) = Candidates::new(&cells, cells.givens_of(question)) else {
        return Ok(Vec::new());
    };
    let found = Filler::new(candidates, seed, limits).find(wanted)?;
    Ok(found.iter().map(|path| path.iter().map(|&cell| cells.square(cell)).collect()).collect())
}
