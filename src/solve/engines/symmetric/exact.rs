//! Tries every cycle of a folded board, so that finding none is a proof.

use fastrand::Rng;

use super::fold::Folded;
use crate::solve::engines::graph::{BranchOutcome, Branching, NextBranch, Rules};
use crate::solve::{Counters, Limits, PortableRng, SearchLog, Stop};

struct Exact<'s, 'a> {
    folded: &'s Folded,
    rules: &'s mut Rules<'a>,
    guesses_left: u64,
    rng: &'s mut Rng,
    limits: &'s mut Limits,
    log: &'s mut SearchLog,
}

/// Makes at most `most_guesses`. What the search has proved, or the cycle that it found, stays in
/// the `rules`.
pub fn search(
    folded: &Folded,
    rules: &mut Rules<'_>,
    most_guesses: u64,
    rng: &mut Rng,
    limits: &mut Limits,
    log: &mut SearchLog,
) -> Result<BranchOutcome, Stop> {
    Exact { folded, rules, guesses_left: most_guesses, rng, limits, log }.branch()
}

impl<'a> Branching<'a> for Exact<'_, 'a> {
    fn rules(&mut self) -> &mut Rules<'a> {
        self.rules
    }

    fn counters(&mut self) -> &mut Counters {
        &mut self.log.counters
    }

    /// Guesses an open edge of the vertex that has the fewest.
    fn choose(&mut self) -> Result<NextBranch, Stop> {
        if self.guesses_left == 0 {
            return Ok(NextBranch::End(BranchOutcome::OutOfBudget));
        }
        self.guesses_left -= 1;
        let graph = &self.folded.graph;
        self.limits.tick_search(graph.vertex_count(), self.log)?;

        let rules = &*self.rules;
        let undecided = graph.vertices().filter(|&vertex| rules.open_edges(vertex) > 0);
        if let Some(tightest) = undecided.min_by_key(|&vertex| rules.open_edges(vertex)) {
            let edges = graph.links(tightest).iter().map(|link| link.edge);
            let open: Vec<_> = edges.filter(|&edge| rules.is_open(edge)).collect();
            if let Some(edge) = self.rng.pick(open) {
                return Ok(NextBranch::Try(edge));
            }
        }

        // Every edge is decided, so the forced ones are a cycle.
        let twists = rules.forced_edges().filter(|&edge| self.folded.is_twisted(edge)).count();
        if self.folded.unfolds(twists % 2 == 1) {
            Ok(NextBranch::End(BranchOutcome::Found))
        } else {
            Ok(NextBranch::DeadEnd)
        }
    }
}
