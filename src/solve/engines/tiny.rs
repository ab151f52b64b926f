//! Boards of one or two squares. They make no cycle, and have one path from each start.

use crate::board::{Puzzle, Question, Square};
use crate::tour::Claim;

pub const MOST_SQUARES: u64 = 2;

pub fn tour(puzzle: &Puzzle) -> Option<Vec<Square>> {
    let others = puzzle.board().squares().filter(|&square| square != puzzle.start);
    let path = Vec::from_iter([puzzle.start].into_iter().chain(others));
    Claim::new(puzzle.clone(), path.clone()).judge().fault.is_none().then_some(path)
}

/// The start of each tour.
pub fn starts(Question { conditions, start }: &Question) -> impl Iterator<Item = Square> {
    let has_tour = |start| conditions.starting_at(start).is_ok_and(|it| tour(&it).is_some());
    conditions.board.squares().filter(move |&it| start.unwrap_or(it) == it && has_tour(it))
}
