//! Plain depth-first search. Nothing is pruned: the counts are the lesson.

use super::depth_first::{DepthFirst, Rule};
use super::grid::{Cell, Directions, Grid};
use super::{Observer, Search};
use crate::board::{Leap, Puzzle};

struct FirstOpen;

impl Rule for FirstOpen {
    #[inline]
    fn choose(&mut self, _: &Grid, _: Cell, untried: Directions) -> u32 {
        untried.trailing_zeros()
    }
}

pub fn search(puzzle: &Puzzle, order: &[Leap], observer: &mut impl Observer) -> Search {
    let mut search = DepthFirst::new(puzzle, puzzle.start, order);
    let pass = search.pass(&mut FirstOpen, u64::MAX, observer);
    search.finish(pass)
}
