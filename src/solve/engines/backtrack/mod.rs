//! Plain depth-first search. Nothing is pruned: the counts are the lesson.

mod bitboard;

use super::depth_first::{DepthFirst, Directions, GridIndex, MoveRule, PaddedGrid};
use super::{Method, MoveChoice, SearchResult};
use crate::board::{Leap, Puzzle};
use crate::solve::Limits;

/// Takes the first move of the order that has not been tried.
struct FirstOpen;

impl MoveRule for FirstOpen {
    #[inline]
    fn choose(&mut self, _: &PaddedGrid, _: GridIndex, untried: Directions) -> u32 {
        untried.trailing_zeros()
    }
}

pub fn search(puzzle: &Puzzle, method: &Method, limits: &Limits) -> SearchResult {
    let order = method.order(MoveChoice::FirstInOrder, puzzle.board().leaper());
    if puzzle.board().square_count() > bitboard::MAX_SQUARES {
        search_any_board(puzzle, &order, limits)
    } else if limits.wants_steps() {
        bitboard::search::<true>(puzzle, &order, &mut limits.clone())
    } else {
        bitboard::search::<false>(puzzle, &order, &mut limits.clone())
    }
}

/// The search for boards of any size. The bitboard must make the same run.
pub fn search_any_board(puzzle: &Puzzle, order: &[Leap], limits: &Limits) -> SearchResult {
    let mut search = DepthFirst::new(puzzle, puzzle.start, order, limits);
    let pass = search.pass(&mut FirstOpen, u64::MAX);
    search.finish(pass)
}
