//! The exact solver: cover the board with cycles, merge them, and branch where they will not merge.
//!
//! 1. `puzzle_graph` makes a bipartite graph whose Hamiltonian cycles are the tours.
//! 2. `cycles` and `augment` choose two edges at every vertex. That is a *2-factor*, or cycle cover,
//!    and is found like a matching. If there is none, there is no tour.
//! 3. `merge` joins the cycles, two at a time. Those left beside the largest are *strays*.
//! 4. The search forces an edge out of a stray, and mends the cover. Backtracking over those edges,
//!    with restarts, tries every possibility.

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

use super::graph::{BranchOutcome, Branching, EdgeIndex, EdgeStatus, NextBranch, Rules};
use super::{SearchResult, tiny};
use crate::board::{Conditions, Puzzle, Square};
use crate::solve::{Counters, Limits, PortableRng, SearchLog, Stop, proofs};

/// Backtracks before the first restart.
const FIRST_BUDGET: u64 = 16;

/// Rounds of shaking without a new low in the number of cycles, after which branching takes over.
const FRUITLESS_SHAKES: u32 = 3;

/// Roughly the most that a search holds, for each square that the board spans.
pub const BYTES_PER_SQUARE: usize = 200;

pub fn search(puzzle: &Puzzle, seed: u64, limits: &Limits) -> SearchResult {
    let mut log = SearchLog::default();
    let found = tour(puzzle, true, seed, &mut limits.clone(), &mut log);
    SearchResult::of(found, puzzle.board().size(), log.counters)
}

pub fn find_start(conditions: &Conditions, limits: &Limits) -> Result<Option<Square>, Stop> {
    // What rules out this start at a glance rules out all.
    let puzzle = Puzzle { conditions: conditions.clone(), start: proofs::likely_start(conditions) };
    let found = tour(&puzzle, false, 0, &mut limits.clone(), &mut SearchLog::default())?;
    Ok(found.map(|squares| squares[0]))
}

/// A tour, or `None` if there is none. Unless the search `keeps_start`, an open tour may begin on
/// any square of the start's side.
fn tour(
    puzzle: &Puzzle,
    keeps_start: bool,
    seed: u64,
    limits: &mut Limits,
    log: &mut SearchLog,
) -> Result<Option<Vec<Square>>, Stop> {
    limits.report_search(log)?;
    // The graph relies on what these arguments rule out, such as sides of unequal size.
    if proofs::at_a_glance(puzzle, limits).is_some() {
        return Ok(None);
    }
    if puzzle.board().square_count() <= tiny::MOST_SQUARES {
        return Ok(tiny::tour(puzzle));
    }
    limits.report_search(log)?;
    let graph = PuzzleGraph::new(puzzle, keeps_start, limits)?;
    let mut rules = Rules::new(&graph, true);
    if rules.propagate().is_err() {
        return Ok(None);
    }
    limits.report_search(log)?;
    let mut rng = Rng::with_seed(seed);
    let rng_if_seeded = if seed == 0 { None } else { Some(&mut rng) };
    let cycles = Cycles::new(&graph, &rules, rng_if_seeded, limits)?;
    let augmenter = Augmenter::new(&graph);
    let mut joiner =
        CycleJoiner { graph: &graph, rules, cycles, augmenter, rng, give_up_at: 0, limits, log };
    if !joiner.unite()? {
        return Ok(None);
    }
    joiner.limits.report_search(joiner.log)?;

    // The added vertices have the highest indices, so this way round keeps them for last.
    let [one, other] = joiner.cycles.links(graph.first);
    let cycle = joiner.cycles.walk(graph.first, one.to.min(other.to));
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
    log: &'a mut SearchLog,
}

impl CycleJoiner<'_> {
    /// Makes the cycles one. Returns `false` if that cannot be done.
    fn unite(&mut self) -> Result<bool, Stop> {
        if !self.complete_cover()? {
            return Ok(false);
        }
        let mut budget = FIRST_BUDGET;
        while !self.shake()? {
            self.give_up_at = self.log.counters.backtracks.saturating_add(budget);
            match self.branch()? {
                BranchOutcome::Found => return Ok(true),
                BranchOutcome::Exhausted => return Ok(false),
                BranchOutcome::OutOfBudget => budget = budget.saturating_mul(2),
            }
        }
        Ok(true)
    }

    /// Forces a way out of every stray cycle at once, merges, and lets go again. Returns whether
    /// one cycle is left. Shaking proves nothing, but clears thousands of strays for the cost of a
    /// few passes over the board.
    fn shake(&mut self) -> Result<bool, Stop> {
        let mut fewest_strays = usize::MAX;
        let mut shakes_left = FRUITLESS_SHAKES;
        let before_shaking = self.rules.mark();
        loop {
            let strays = self.merge_cycles()?;
            if strays.is_empty() {
                return Ok(true);
            }
            if strays.len() < fewest_strays {
                fewest_strays = strays.len();
                shakes_left = FRUITLESS_SHAKES;
            } else {
                shakes_left -= 1;
                if shakes_left == 0 {
                    return Ok(false);
                }
            }
            for ways_out in strays {
                let before_attempt = self.rules.mark();
                if let Some(edge) = self.pick_open(&ways_out)
                    && !self.attempt(edge, EdgeStatus::Forced)?
                {
                    self.rules.undo_to(before_attempt);
                }
            }
            self.rules.undo_to(before_shaking);
            self.complete_cover()?;
        }
    }

    /// Returns the ways out of each stray that is left.
    fn merge_cycles(&mut self) -> Result<Vec<Vec<EdgeIndex>>, Stop> {
        merge(self.graph, &self.rules, &mut self.cycles, self.limits, self.log)
    }

    /// A random one of the `edges` that are neither forced nor banned.
    fn pick_open(&mut self, edges: &[EdgeIndex]) -> Option<EdgeIndex> {
        let open: Vec<EdgeIndex> =
            edges.iter().copied().filter(|&edge| self.rules.is_open(edge)).collect();
        self.rng.pick(open)
    }

    /// Gives every vertex its two edges. Returns `false` if the rules allow no cycle cover.
    fn complete_cover(&mut self) -> Result<bool, Stop> {
        while !self.cycles.is_complete() {
            self.limits.report_search(self.log)?;
            if !self.augmenter.augment(&self.rules, &mut self.cycles, self.limits, self.log)? {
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
        &mut self.log.counters
    }

    /// Guesses a way out of the stray that has the fewest.
    fn choose(&mut self) -> Result<NextBranch, Stop> {
        if self.log.counters.backtracks >= self.give_up_at {
            return Ok(NextBranch::End(BranchOutcome::OutOfBudget));
        }
        let mut strays = self.merge_cycles()?;
        self.rng.permute(&mut strays);
        let Some(ways_out) = strays.into_iter().min_by_key(Vec::len) else {
            return Ok(NextBranch::End(BranchOutcome::Found));
        };
        Ok(self.pick_open(&ways_out).map_or(NextBranch::DeadEnd, NextBranch::Try))
    }

    /// Beyond what the rules ask, the board must still have a cycle cover.
    fn attempt(&mut self, edge: EdgeIndex, status: EdgeStatus) -> Result<bool, Stop> {
        let mark = self.rules.mark();
        self.limits.report_search(self.log)?;
        if self.rules.guess(edge, status).is_err() {
            return Ok(false);
        }
        self.cycles.obey(&self.rules, mark);
        self.complete_cover()
    }
}
