//! Warnsdorff's rule: go where the fewest moves lead on. With backtracking and restarts it is exact.

mod passes;
mod ties;

use fastrand::Rng;

pub use passes::{PassPlan, plans};
pub use ties::{TieRank, Ties};

use super::depth_first::{DepthFirst, Directions, GridIndex, MoveRule, PaddedGrid, Pass};
use super::{Method, SearchResult};
use crate::board::{Leap, Puzzle, Square};
use crate::solve::Limits;

/// The first pass may backtrack this often, and once more for every four squares. On a small board
/// that is enough to mend a late mistake.
const FIRST_BACKTRACKS: u64 = 200;

struct FewestWaysOn {
    /// The cell to which the last move must lead, if there is one.
    goal: Option<GridIndex>,
    ties: Ties,
    /// Breaks the last ties. Without it the earlier direction wins.
    rng: Option<Rng>,
}

impl MoveRule for FewestWaysOn {
    fn moves(&self, grid: &PaddedGrid, cell: GridIndex) -> Directions {
        let goal_is_cut_off = self.goal.is_some_and(|goal| grid.open(goal) == 0);
        if goal_is_cut_off { 0 } else { grid.open(cell) }
    }

    fn choose(&mut self, grid: &PaddedGrid, cell: GridIndex, untried: Directions) -> u32 {
        // One draw gives each of the eight directions a random byte.
        let lots = match &mut self.rng {
            Some(rng) => rng.u64(..).to_le_bytes(),
            None => [0; 8],
        };
        let mut fewest = u8::MAX;
        let mut tied: Directions = 0;
        for direction in directions_in(untried) {
            let ways_on = grid.ways_on(grid.neighbour(cell, direction));
            if ways_on < fewest {
                fewest = ways_on;
                tied = 0;
            }
            // The bit is set without a branch, which would be mispredicted.
            tied |= u8::from(ways_on == fewest) << direction;
        }
        debug_assert_ne!(tied, 0);
        let first_tied = tied.trailing_zeros();
        if tied.is_power_of_two() {
            return first_tied;
        }
        let here = grid.square(cell);
        let rank = |&direction: &u32| {
            let square = here.after(grid.leap(direction));
            (self.ties.rank(square, grid.size()), lots[direction as usize])
        };
        directions_in(tied).min_by_key(rank).unwrap_or(first_tied)
    }
}

#[inline]
fn directions_in(set: Directions) -> impl Iterator<Item = u32> {
    (0..8).filter(move |direction| (set >> direction) & 1 == 1)
}

/// The square to walk from: the start or, for a closed tour that may be renumbered, the centre.
///
/// The rule fills the rim first and the centre last, so a walk from the centre ends near home.
/// It leaves few ties to break, so a seed also picks which of the central squares to walk from.
fn origin(puzzle: &Puzzle, seed: u64) -> Square {
    let mut centre = puzzle.board().size().centre();
    if seed != 0 {
        let mut rng = Rng::with_seed(seed);
        centre = centre.after(Leap { down: rng.i32(-2..2), right: rng.i32(-2..2) });
    }
    let may_rotate = puzzle.conditions.may_renumber() && puzzle.board().contains(centre);
    if may_rotate { centre } else { puzzle.start }
}

/// Searches in at most `most_passes` passes, each with a new plan and a larger budget: a wrong turn
/// is usually too early for backtracking to reach.
pub fn search(
    puzzle: &Puzzle,
    method: &Method,
    most_passes: usize,
    limits: &Limits,
) -> SearchResult {
    let leaper = puzzle.board().leaper();
    let origin = origin(puzzle, method.seed);
    let mut search = DepthFirst::new(puzzle, origin, &leaper.clockwise_leaps(), limits);
    // Only the first pass breaks ties at random: on a long board, the rule succeeds by repeating
    // itself.
    let mut rng = if method.seed == 0 { None } else { Some(Rng::with_seed(method.seed).fork()) };
    let mut budget = FIRST_BACKTRACKS + puzzle.board().square_count() / 4;
    let mut pass = Pass::OutOfBudget;
    for PassPlan { ties, order } in plans(method, leaper).take(most_passes) {
        search.set_order(&order);
        let mut rule = FewestWaysOn { goal: search.goal(), ties, rng: rng.take() };
        pass = search.pass(&mut rule, budget);
        if pass != Pass::OutOfBudget {
            break;
        }
        budget = budget.saturating_add(budget / 4);
    }
    search.finish(pass)
}
