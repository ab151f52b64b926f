//! The exact solver: cover the board with cycles, merge them, and branch where they will not merge.

mod augment;
mod cycles;
mod explain;
mod graph;
mod merge;

use std::ops::ControlFlow::{self, Break, Continue};

use fastrand::Rng;

use crate::solve::graph::Edge;
use crate::solve::rules::{EdgeStatus, Rules};
use augment::Augmenter;
use cycles::Cycles;
pub use explain::explain;
use graph::PuzzleGraph;
use merge::merge;

use super::{Ending, Observer, Reporter, Search, proofs};
use crate::board::{Puzzle, Square};
use crate::tour::Path;

/// Backtracks before the first restart.
const FIRST_BUDGET: u64 = 16;

/// Rounds of shaking without a new low in the number of cycles, after which branching takes over.
const PATIENCE: u32 = 3;

pub fn search(puzzle: &Puzzle, seed: u64, observer: &mut impl Observer) -> Search {
    let mut reporter = Reporter::new(observer);
    let tour = tour(puzzle, seed, &mut reporter);
    let mut counters = reporter.counters;
    let (ending, walk) = match tour {
        Continue(squares) => {
            counters.longest = squares.len() as u64;
            counters.placements = counters.backtracks + counters.longest;
            (Ending::Found, Some(Path::from_squares(puzzle.board().size(), squares).into()))
        }
        Break(ending) => (ending, None),
    };
    Search { ending, walk, counters }
}

fn tour(
    puzzle: &Puzzle,
    seed: u64,
    reporter: &mut Reporter<'_>,
) -> ControlFlow<Ending, Vec<Square>> {
    reporter.report()?;
    // The graph relies on what these rule out, such as sides of unequal size.
    if proofs::at_a_glance(puzzle, reporter).is_some() {
        return Break(Ending::Exhausted);
    }
    if puzzle.board().square_count() <= 2 {
        let others = puzzle.board().squares().filter(|&square| square != puzzle.start);
        return Continue([puzzle.start].into_iter().chain(others).collect());
    }
    reporter.report()?;
    let graph = PuzzleGraph::new(puzzle, reporter)?;
    let mut rules = Rules::new(&graph, true);
    if rules.propagate().is_err() {
        return Break(Ending::Exhausted);
    }
    reporter.report()?;
    let mut rng = Rng::with_seed(seed);
    let cycles = Cycles::new(&graph, &rules, (seed != 0).then_some(&mut rng), reporter)?;
    let mut joiner = CycleJoiner {
        graph: &graph,
        rules,
        cycles,
        augmenter: Augmenter::new(&graph),
        rng,
        reporter,
    };
    joiner.unite()?;
    joiner.reporter.report()?;

    // The way round that keeps the added vertices for last.
    let second = joiner.cycles.links(graph.start).map(|link| link.to).into_iter().min();
    let cycle = joiner.cycles.walk(graph.start, second.unwrap_or_default());
    Continue(cycle.filter_map(|vertex| graph.square(vertex)).collect())
}

struct CycleJoiner<'a, 'o> {
    graph: &'a PuzzleGraph,
    rules: Rules<'a>,
    cycles: Cycles<'a>,
    augmenter: Augmenter<'a>,
    rng: Rng,
    reporter: &'a mut Reporter<'o>,
}

impl CycleJoiner<'_, '_> {
    /// Continues once the cycles are one.
    fn unite(&mut self) -> ControlFlow<Ending> {
        if !self.complete()? {
            return Break(Ending::Exhausted);
        }
        let mut budget = FIRST_BUDGET;
        while !self.shake()? && !self.branch(budget)? {
            budget = budget.saturating_mul(2);
        }
        Continue(())
    }

    /// Forces a way out of every stray cycle at once, merges, and lets go again. It proves
    /// nothing, but clears thousands of strays for the cost of a few passes over the board.
    fn shake(&mut self) -> ControlFlow<Ending, bool> {
        let (mut fewest, mut patience) = (usize::MAX, PATIENCE);
        let mark = self.rules.trail().len();
        loop {
            let strays = merge(self.graph, &self.rules, &mut self.cycles, self.reporter)?;
            patience = if strays.len() < fewest { PATIENCE } else { patience - 1 };
            fewest = fewest.min(strays.len());
            if strays.is_empty() || patience == 0 {
                return Continue(strays.is_empty());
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

    /// Takes the cycle with the fewest ways out, and tries one of them both ways.
    /// Continues with `false` when the budget is spent.
    fn branch(&mut self, budget: u64) -> ControlFlow<Ending, bool> {
        let give_up_at = self.reporter.counters.backtracks.saturating_add(budget);
        let mut guesses: Vec<(usize, Edge)> = Vec::new();
        while self.reporter.counters.backtracks < give_up_at {
            let mut strays = merge(self.graph, &self.rules, &mut self.cycles, self.reporter)?;
            self.rng.shuffle(&mut strays);
            let Some(ways_out) = strays.into_iter().min_by_key(Vec::len) else {
                return Continue(true);
            };
            let mut is_consistent = false;
            if let Some(edge) = self.pick(&ways_out) {
                guesses.push((self.rules.trail().len(), edge));
                self.reporter.counters.placements += 1;
                is_consistent = self.attempt(edge, EdgeStatus::Forced)?;
            }
            while !is_consistent {
                let Some((mark, edge)) = guesses.pop() else { return Break(Ending::Exhausted) };
                self.reporter.counters.backtracks += 1;
                self.rules.undo_to(mark);
                is_consistent = self.attempt(edge, EdgeStatus::Banned)?;
            }
        }
        // Bans made with no guess in force are proved, and stay.
        if let Some(&(mark, _)) = guesses.first() {
            self.reporter.counters.backtracks += guesses.len() as u64;
            self.rules.undo_to(mark);
        }
        Continue(false)
    }

    fn pick(&mut self, edges: &[Edge]) -> Option<Edge> {
        let open: Vec<Edge> =
            edges.iter().copied().filter(|&edge| self.rules.is_open(edge)).collect();
        self.rng.choice(open)
    }

    /// Decides an edge, and says whether the board can still be covered with cycles.
    fn attempt(&mut self, edge: Edge, status: EdgeStatus) -> ControlFlow<Ending, bool> {
        let mark = self.rules.trail().len();
        self.reporter.report()?;
        if self.rules.guess(edge, status).is_err() {
            return Continue(false);
        }
        self.cycles.obey(&self.rules, mark);
        self.complete()
    }

    fn complete(&mut self) -> ControlFlow<Ending, bool> {
        while !self.cycles.is_complete() {
            self.reporter.report()?;
            if !self.augmenter.improve(&self.rules, &mut self.cycles, self.reporter)? {
                return Continue(false);
            }
        }
        Continue(true)
    }
}
