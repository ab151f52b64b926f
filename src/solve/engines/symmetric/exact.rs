//! Tries every cycle of a folded board.

use fastrand::Rng;

use super::fold::Folded;
use crate::solve::engines::graph::{Branching, Choice, Round, Rules};
use crate::solve::{Counters, Limits, PortableRng, Stop};

struct Exact<'s, 'a> {
    folded: &'s Folded,
    rules: &'s mut Rules<'a>,
    guesses_left: u64,
    rng: &'s mut Rng,
    limits: &'s mut Limits,
}

/// Makes at most so many guesses. What it has proved, or found, stays in the rules.
pub fn search(
    folded: &Folded,
    rules: &mut Rules<'_>,
    guesses_left: u64,
    rng: &mut Rng,
    limits: &mut Limits,
) -> Result<Round, Stop> {
    Exact { folded, rules, guesses_left, rng, limits }.branch()
}

impl<'a> Branching<'a> for Exact<'_, 'a> {
    fn rules(&mut self) -> &mut Rules<'a> {
        self.rules
    }

    fn counters(&mut self) -> &mut Counters {
        &mut self.limits.counters
    }

    /// An open edge of the vertex that has fewest.
    fn choose(&mut self) -> Result<Choice, Stop> {
        let Self { folded, rules, guesses_left, rng, limits } = self;
        let Some(left) = guesses_left.checked_sub(1) else {
            return Ok(Choice::End(Round::OutOfBudget));
        };
        *guesses_left = left;
        limits.tick(folded.graph.vertex_count())?;
        let undecided = folded.graph.vertices().filter(|&vertex| rules.open_edges(vertex) > 0);
        let tightest = undecided.min_by_key(|&vertex| rules.open_edges(vertex));
        let edges = tightest.into_iter().flat_map(|it| folded.graph.links(it)).map(|it| it.edge);
        if let Some(edge) = rng.pick(Vec::from_iter(edges.filter(|&it| rules.is_open(it)))) {
            return Ok(Choice::Try(edge));
        }
        let twists = rules.forced_edges().filter(|&it| folded.is_twisted(it)).count();
        Ok(if folded.unfolds(twists % 2 == 1) {
            Choice::End(Round::Found)
        } else {
            Choice::DeadEnd
        })
    }
}
