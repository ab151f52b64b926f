//! Warnsdorff's rule: go where the fewest moves lead on. With backtracking and restarts it is exact.

use std::cmp::Reverse;

use fastrand::Rng;

use super::depth_first::{DepthFirst, Pass, Rule};
use super::grid::{Cell, Directions, Grid};
use super::{Observer, Search};
use crate::board::{Leap, Puzzle, Size, Square};

struct FewestWaysOn {
    goal: Option<Cell>,
    /// Breaks the last ties. Without it the earlier direction wins.
    dice: Option<Rng>,
}

impl Rule for FewestWaysOn {
    fn moves(&self, grid: &Grid, cell: Cell) -> Directions {
        let goal_is_cut_off = self.goal.is_some_and(|goal| grid.open(goal) == 0);
        if goal_is_cut_off { 0 } else { grid.open(cell) }
    }

    fn choose(&mut self, grid: &Grid, cell: Cell, untried: Directions) -> u32 {
        let here = grid.square(cell);
        let rolls = self.dice.as_mut().map_or([0; 8], |dice| dice.u64(..).to_le_bytes());
        let rank = |&direction: &u32| {
            let ways_on = grid.ways_on(grid.neighbour(cell, direction));
            let remoteness = remoteness(here.after(grid.leap(direction)), grid.size());
            (ways_on, Reverse(remoteness), rolls[direction as usize])
        };
        (0..8).filter(|direction| untried >> direction & 1 == 1).min_by_key(rank).unwrap_or(0)
    }
}

/// Row distance plus column distance from the centre, in half squares.
pub fn remoteness(square: Square, size: Size) -> u32 {
    (2 * square.row + 1).abs_diff(size.rows) + (2 * square.col + 1).abs_diff(size.cols)
}

/// The rule fills the rim first and the centre last, so a walk from the centre ends near home.
/// It leaves few ties to break, so a seed also picks which of the central squares to walk from.
pub fn origin(puzzle: &Puzzle, seed: u64) -> Square {
    let mut centre = puzzle.board().size().centre();
    if seed != 0 {
        let mut rng = Rng::with_seed(seed);
        centre = centre.after(Leap { down: rng.i32(-2..2), right: rng.i32(-2..2) });
    }
    let may_rotate =
        puzzle.must_close() && puzzle.end().is_none() && puzzle.board().contains(centre);
    if may_rotate { centre } else { puzzle.start }
}

/// Searches in at most `passes` passes, each with a new move order and a larger budget: a wrong
/// turn is usually too early for backtracking to reach.
pub fn search(
    puzzle: &Puzzle,
    order: &[Leap],
    seed: u64,
    passes: u32,
    observer: &mut impl Observer,
) -> Search {
    let mut search = DepthFirst::new(puzzle, origin(puzzle, seed), order);
    let mut rng = Rng::with_seed(seed);
    let mut rule = FewestWaysOn { goal: search.goal(), dice: (seed != 0).then(|| rng.fork()) };
    let mut order = order.to_vec();
    let mut budget = 200 + puzzle.board().square_count() / 4;
    let mut pass = Pass::OutOfBudget;
    for _ in 0..passes {
        pass = search.pass(&mut rule, budget, observer);
        if pass != Pass::OutOfBudget {
            break;
        }
        rng.shuffle(&mut order);
        search.set_order(&order);
        budget = budget.saturating_add(budget / 4);
    }
    search.finish(pass)
}
