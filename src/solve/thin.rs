//! Boards up to four wide. They leave `cover` little room to merge its cycles, while the sweep
//! takes time in step with their length.

use fastrand::Rng;

use super::sweep::{Budget, Memory, Stop};
use super::{Counters, Ending, Impatient, Observer, Question, Search, Solver, cover};
use crate::board::Puzzle;
use crate::tour::Path;

const WIDEST: u32 = 4;

/// Reports of progress that `cover` is given before the sweep takes over.
const PATIENCE: u64 = 64;

pub fn suits(puzzle: &Puzzle) -> bool {
    let size = puzzle.board().size();
    size.rows.min(size.cols) <= WIDEST && puzzle.board().square_count() > 2
}

pub fn search(puzzle: &Puzzle, seed: u64, observer: &mut impl Observer) -> (Solver, Search) {
    let quick = cover::search(puzzle, seed, &mut Impatient::new(observer, PATIENCE));
    if quick.ending != Ending::Unfinished {
        return (Solver::Cover, quick);
    }
    let budget = Budget::new(Memory::USUAL, observer);
    let sweep = budget.proceed().and_then(|()| Question::from(puzzle.clone()).sweep(budget.memory));
    let found = sweep.and_then(|it| it.find(puzzle.start, &mut Rng::with_seed(seed), &budget));
    let (ending, walk) = match found {
        Ok(Some(squares)) => {
            (Ending::Found, Some(Path::from_squares(puzzle.board().size(), squares)))
        }
        Ok(None) => (Ending::Exhausted, None),
        Err(Stop::Cancelled) => (Ending::Unfinished, None),
        // A piece with a long leap makes even a thin board wide.
        Err(_) => return (Solver::Cover, cover::search(puzzle, seed, observer)),
    };
    let length = walk.as_ref().map_or(0, |walk| walk.len() as u64);
    let counters = Counters { placements: length, backtracks: 0, longest: length };
    (Solver::Auto, Search { ending, walk: walk.map(Into::into), counters })
}
