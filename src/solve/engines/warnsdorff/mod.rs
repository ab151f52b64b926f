//! Warnsdorff's rule: go where the fewest moves lead on. With backtracking and restarts it is exact.

mod ties;

use fastrand::Rng;

pub use ties::{TieRank, Ties};

use super::depth_first::{Cell, DepthFirst, Directions, Grid, Pass, Rule};
use super::{Method, MoveChoice, SearchResult};
use crate::board::{Leap, Leaper, Puzzle, Square};
use crate::solve::{Limits, PortableRng};

/// How one pass chooses among squares with equally few onward moves.
#[derive(Clone)]
pub struct Plan {
    pub ties: Ties,
    pub order: Vec<Leap>,
}

struct FewestWaysOn {
    goal: Option<Cell>,
    ties: Ties,
    /// Breaks the last ties. Without it the earlier direction wins.
    dice: Option<Rng>,
}

impl Rule for FewestWaysOn {
    fn moves(&self, grid: &Grid, cell: Cell) -> Directions {
        let goal_is_cut_off = self.goal.is_some_and(|goal| grid.open(goal) == 0);
        if goal_is_cut_off { 0 } else { grid.open(cell) }
    }

    fn choose(&mut self, grid: &Grid, cell: Cell, untried: Directions) -> u32 {
        let rolls = self.dice.as_mut().map_or([0; 8], |dice| dice.u64(..).to_le_bytes());
        let among = |set: Directions| (0..8).filter(move |direction| set >> direction & 1 == 1);
        let (mut fewest, mut tied): (u8, Directions) = (u8::MAX, 0);
        for direction in among(untried) {
            let ways_on = grid.ways_on(grid.neighbour(cell, direction));
            if ways_on < fewest {
                fewest = ways_on;
                tied = 0;
            }
            tied |= u8::from(ways_on == fewest) << direction;
        }
        if tied.is_power_of_two() {
            return tied.trailing_zeros();
        }
        let here = grid.square(cell);
        let rank = |&direction: &u32| {
            let square = here.after(grid.leap(direction));
            (self.ties.rank(square, grid.size()), rolls[direction as usize])
        };
        among(tied).min_by_key(rank).unwrap_or(0)
    }
}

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

/// The first is the method's own. The others take turns with two tie-breaks, since each has boards
/// on which it fails in every move order.
pub fn plans(method: &Method, leaper: Leaper) -> impl Iterator<Item = Plan> {
    let mut order = method.order(MoveChoice::FewestOnward, leaper);
    let first = Plan { ties: Ties::First(method.tie_break), order: order.clone() };
    let mut rng = Rng::with_seed(method.seed);
    let later = (2_u64..).map(move |pass| {
        rng.permute(&mut order);
        let shifted = match pass {
            2 => Leap::STAY,
            _ => Leap { down: rng.i32(-4..=4), right: rng.i32(-4..=4) },
        };
        let ties = if pass % 2 == 0 { Ties::Rings { shifted } } else { Ties::Diamonds { shifted } };
        Plan { ties, order: order.clone() }
    });
    std::iter::once(first).chain(later)
}

/// Searches in at most `passes` passes, each with a new plan and a larger budget: a wrong turn is
/// usually too early for backtracking to reach.
pub fn search(puzzle: &Puzzle, method: &Method, passes: usize, limits: &Limits) -> SearchResult {
    let (leaper, seed) = (puzzle.board().leaper(), method.seed);
    let mut search =
        DepthFirst::new(puzzle, origin(puzzle, seed), &leaper.clockwise_leaps(), limits);
    // For the first pass alone: on a long board, the rule succeeds by repeating itself.
    let mut dice = (seed != 0).then(|| Rng::with_seed(seed).fork());
    let mut budget = 200 + puzzle.board().square_count() / 4;
    let mut pass = Pass::OutOfBudget;
    for Plan { ties, order } in plans(method, leaper).take(passes) {
        search.set_order(&order);
        let mut rule = FewestWaysOn { goal: search.goal(), ties, dice: dice.take() };
        pass = search.pass(&mut rule, budget);
        if pass != Pass::OutOfBudget {
            break;
        }
        budget = budget.saturating_add(budget / 4);
    }
    search.finish(pass)
}
