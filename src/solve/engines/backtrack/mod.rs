//! Plain depth-first search. Nothing is pruned: the counts are the lesson.

mod bitboard;

use super::depth_first::{Cell, DepthFirst, Directions, Grid, Rule};
use super::{Method, MoveChoice, SearchResult};
use crate::board::{Leap, Puzzle};
use crate::solve::Limits;

struct FirstOpen;

impl Rule for FirstOpen {
    #[inline]
    fn choose(&mut self, _: &Grid, _: Cell, untried: Directions) -> u32 {
        untried.trailing_zeros()
    }
}

pub fn search(puzzle: &Puzzle, method: &Method, limits: &Limits) -> SearchResult {
    let order = &method.order(MoveChoice::FirstInOrder, puzzle.board().leaper());
    match (puzzle.board().square_count() <= bitboard::MAX_SQUARES, limits.wants_steps()) {
        (true, true) => bitboard::search::<true>(puzzle, order, &mut limits.clone()),
        (true, false) => bitboard::search::<false>(puzzle, order, &mut limits.clone()),
        (false, _) => search_any_board(puzzle, order, limits),
    }
}

/// The bitboard must make the same run as this.
pub fn search_any_board(puzzle: &Puzzle, order: &[Leap], limits: &Limits) -> SearchResult {
    let mut search = DepthFirst::new(puzzle, puzzle.start, order, limits);
    let pass = search.pass(&mut FirstOpen, u64::MAX);
    search.finish(pass)
}
