//! Tries every cycle of a folded board: each edge in turn is forced, and then banned.

use std::ops::ControlFlow::{self, Continue};

use fastrand::Rng;

use super::Round;
use super::fold::Folded;
use crate::solve::graph::Edge;
use crate::solve::rules::{EdgeStatus, Rules};
use crate::solve::{Ending, Reporter};

/// Makes at most `budget` guesses. What it has proved stays in the rules.
pub fn search(
    folded: &Folded,
    rules: &mut Rules<'_>,
    budget: u64,
    rng: &mut Rng,
    reporter: &mut Reporter<'_>,
) -> ControlFlow<Ending, Round> {
    let mut guesses: Vec<(usize, Edge)> = Vec::new();
    for _ in 0..budget {
        reporter.tick_by(folded.graph.vertex_count())?;
        let mut is_consistent = false;
        if let Some(edge) = tightest(folded, rules, rng) {
            guesses.push((rules.trail().len(), edge));
            reporter.counters.placements += 1;
            is_consistent = rules.guess(edge, EdgeStatus::Forced).is_ok();
        } else {
            let decided = rules.trail().iter().map(|decision| decision.edge);
            let cycle =
                Vec::from_iter(decided.filter(|&it| rules.status(it) == EdgeStatus::Forced));
            if folded.unfolds(cycle.iter().filter(|&&it| folded.is_twisted(it)).count() % 2 == 1) {
                return Continue(Round::Found(cycle));
            }
        }
        while !is_consistent {
            let Some((mark, edge)) = guesses.pop() else { return Continue(Round::Exhausted) };
            reporter.counters.backtracks += 1;
            rules.undo_to(mark);
            is_consistent = rules.guess(edge, EdgeStatus::Banned).is_ok();
        }
    }
    if let Some(&(mark, _)) = guesses.first() {
        reporter.counters.backtracks += guesses.len() as u64;
        rules.undo_to(mark);
    }
    Continue(Round::OutOfBudget)
}

/// An open edge of the vertex that has fewest.
fn tightest(folded: &Folded, rules: &Rules<'_>, rng: &mut Rng) -> Option<Edge> {
    let undecided = folded.graph.vertices().filter(|&vertex| rules.open_edges(vertex) > 0);
    let links = folded.graph.links(undecided.min_by_key(|&vertex| rules.open_edges(vertex))?);
    rng.choice(Vec::from_iter(links.iter().map(|link| link.edge).filter(|&it| rules.is_open(it))))
}
