//! Boards of one or two squares. They make no cycle, and have one path from each start.

use crate::board::{Puzzle, Question, Square};
use crate::tour::Claim;

pub const MOST_SQUARES: u64 = 2;

/// The one path from the start, if it solves the puzzle.
pub fn tour(puzzle: &Puzzle) -> Option<Vec<Square>> {
    let mut path = vec![puzzle.start];
    path.extend(puzzle.board().squares().filter(|&square| square != puzzle.start));
    let fault = Claim::new(puzzle.clone(), path.clone()).judge().fault;
    if fault.is_none() { Some(path) } else { None }
}

/// The start of each tour that answers the question.
pub fn starts(question: &Question) -> impl Iterator<Item = Square> {
    let conditions = &question.conditions;
    conditions.board.squares().filter(move |&square| {
        let may_start = question.start.is_none_or(|start| start == square);
        may_start && conditions.starting_at(square).is_ok_and(|puzzle| tour(&puzzle).is_some())
    })
}
