//! The exact solver: cover the board with cycles, merge them, and branch where they will not merge.

mod augment;
mod cycles;
mod explain;
mod merge;
mod puzzle_graph;

use fastrand::Rng;

use augment::Augmenter;
use cycles::Cycles;
pub use explain::explain;
use merge::merge;
use puzzle_graph::PuzzleGraph;

use super::graph::{Branching, Choice, Edge, EdgeStatus, Round, Rules};
use super::{SearchResult, tiny};
use crate::board::{Conditions, Puzzle, Square};
use crate::solve::{Counters, Limits, PortableRng, Stop, proofs};

/// Backtracks before the first restart.
const FIRST_BUDGET: u64 = 16;

/// Rounds of shaking without a new low in the number of cycles, after which branching takes over.
const FRUITLESS_SHAKES: u32 = 3;

/// Roughly the most that a search holds, for each square that the board spans.
pub const BYTES_PER_SQUARE: usize = 200;

pub fn search(puzzle: &Puzzle, seed: u64, limits: &Limits) -> SearchResult {
    let limits = &mut limits.clone();
    SearchResult::of(tour(puzzle, true, seed, limits), puzzle.board().size(), limits.counters)
}

pub fn find_start(conditions: &Conditions, limits: &Limits) -> Result<Option<Square>, Stop> {
    // What rules out this start at a glance rules out all.
    let puzzle = Puzzle { conditions: conditions.clone(), start: proofs::likely_start(conditions) };
    Ok(tour(&puzzle, false, 0, &mut limits.clone())?.map(|squares| squares[0]))
}

/// Unless it `keeps_start`, an open tour may begin on any square of the start's side.
fn tour(
    puzzle: &Puzzle,
    keeps_start: bool,
    seed: u64,
    limits: &mut Limits,
) -> Result<Option<Vec<Square>>, Stop> {
    limits.report_now()?;
    // The graph relies on what these rule out, such as sides of unequal size.
    if proofs::at_a_glance(puzzle, limits).is_some() {
        return Ok(None);
    }
    if puzzle.board().square_count() <= tiny::MOST_SQUARES {
        return Ok(tiny::tour(puzzle));
    }
    limits.report_now()?;
    let graph = PuzzleGraph::new(puzzle, keeps_start, limits)?;
    let mut rules = Rules::new(&graph, true);
    if rules.propagate().is_err() {
        return Ok(None);
    }
    limits.report_now()?;
    let mut rng = Rng::with_seed(seed);
    let cycles = Cycles::new(&graph, &rules, (seed != 0).then_some(&mut rng), limits)?;
    let augmenter = Augmenter::new(&graph);
    let mut joiner =
        CycleJoiner { graph: &graph, rules, cycles, augmenter, rng, give_up_at: 0, limits };
    if !joiner.unite()? {
        return Ok(None);
    }
    joiner.limits.report_now()?;

    // The way round that keeps the added vertices for last.
    let second = joiner.cycles.links(graph.first).map(|link| link.to).into_iter().min();
    let cycle = joiner.cycles.walk(graph.first, second.unwrap_or_default());
    Ok(Some(cycle.filter_map(|vertex| graph.square(vertex)).collect()))
}

struct CycleJoiner<'a> {
    graph: &'a PuzzleGraph,
    rules: Rules<'a>,
    cycles: Cycles<'a>,
    augmenter: Augmenter<'a>,
    rng: Rng,
    /// The number of backtracks at which the present round of branching ends.
    give_up_at: u64,
    limits: &'a mut Limits,
}

impl CycleJoiner<'_> {
    /// Whether the cycles can be made one.
    fn unite(&mut self) -> Result<bool, Stop> {
        if !self.complete()? {
            return Ok(false);
        }
        let mut budget = FIRST_BUDGET;
        while !self.shake()? {
            self.give_up_at = self.limits.counters.backtracks.saturating_add(budget);
            match self.branch()? {
                Round::OutOfBudget => budget = budget.saturating_mul(2),
                round => return Ok(round == Round::Found),
            }
        }
        Ok(true)
    }

    /// Forces a way out of every stray cycle at once, merges, and lets go again. It proves
    /// nothing, but clears thousands of strays for the cost of a few passes over the board.
    fn shake(&mut self) -> Result<bool, Stop> {
        let (mut fewest, mut shakes_left) = (usize::MAX, FRUITLESS_SHAKES);
        let mark = self.rules.trail().len();
        loop {
            let strays = merge(self.graph, &self.rules, &mut self.cycles, self.limits)?;
            shakes_left = if strays.len() < fewest { FRUITLESS_SHAKES } else { shakes_left - 1 };
            fewest = fewest.min(strays.len());
            if strays.is_empty() || shakes_left == 0 {
                return Ok(strays.is_empty());
            }
            for ways_out in strays {
                let before = self.rules.trail().len();
                if let Some(edge) = self.pick(&ways_out)
                    && !self.attempt(edge, EdgeStatus::Forced)?
                {
                    self.rules.undo_to(before);
                }
            }
            self.rules.undo_to(mark);
            self.complete()?;
        }
    }

    fn pick(&mut self, edges: &[Edge]) -> Option<Edge> {
        let open: Vec<Edge> =
            edges.iter().copied().filter(|&edge| self.rules.is_open(edge)).collect();
        self.rng.pick(open)
    }

    fn complete(&mut self) -> Result<bool, Stop> {
        while !self.cycles.is_complete() {
            self.limits.report_now()?;
            if !self.augmenter.improve(&self.rules, &mut self.cycles, self.limits)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

impl<'a> Branching<'a> for CycleJoiner<'a> {
    fn rules(&mut self) -> &mut Rules<'a> {
        &mut self.rules
    }

    fn counters(&mut self) -> &mut Counters {
        &mut self.limits.counters
    }

    /// A way out of the cycle that has fewest.
    fn choose(&mut self) -> Result<Choice, Stop> {
        if self.limits.counters.backtracks >= self.give_up_at {
            return Ok(Choice::End(Round::OutOfBudget));
        }
        let mut strays = merge(self.graph, &self.rules, &mut self.cycles, self.limits)?;
        self.rng.permute(&mut strays);
        Ok(match strays.into_iter().min_by_key(Vec::len) {
            Some(ways_out) => self.pick(&ways_out).map_or(Choice::DeadEnd, Choice::Try),
            None => Choice::End(Round::Found),
        })
    }

    /// The board must still be coverable with cycles.
    fn attempt(&mut self, edge: Edge, status: EdgeStatus) -> Result<bool, Stop> {
        let mark = self.rules.trail().len();
        self.limits.report_now()?;
        if self.rules.guess(edge, status).is_err() {
            return Ok(false);
        }
        self.cycles.obey(&self.rules, mark);
        self.complete()
    }
}
