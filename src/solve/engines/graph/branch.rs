//! Tries every cycle: each edge that is chosen is forced, and if that fails, banned.

use super::{Edge, EdgeStatus, Rules};
use crate::solve::{Counters, Stop};

/// What to do in a position that the rules allow.
pub enum Choice {
    Try(Edge),
    DeadEnd,
    End(Round),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Round {
    Found,
    Exhausted,
    OutOfBudget,
}

pub trait Branching<'a> {
    fn rules(&mut self) -> &mut Rules<'a>;

    fn counters(&mut self) -> &mut Counters;

    fn choose(&mut self) -> Result<Choice, Stop>;

    /// Decides an edge, and says whether a cycle may still be possible.
    fn attempt(&mut self, edge: Edge, status: EdgeStatus) -> Result<bool, Stop> {
        Ok(self.rules().guess(edge, status).is_ok())
    }

    /// Bans that were made with no guess in force are proved, and stay for the next round.
    fn branch(&mut self) -> Result<Round, Stop> {
        let mut guesses: Vec<(usize, Edge)> = Vec::new();
        loop {
            let mut is_consistent = match self.choose()? {
                Choice::Try(edge) => {
                    guesses.push((self.rules().trail().len(), edge));
                    self.counters().placements += 1;
                    self.attempt(edge, EdgeStatus::Forced)?
                }
                Choice::DeadEnd => false,
                Choice::End(round) => {
                    if let (Round::OutOfBudget, Some(&(mark, _))) = (round, guesses.first()) {
                        self.counters().backtracks += guesses.len() as u64;
                        self.rules().undo_to(mark);
                    }
                    return Ok(round);
                }
            };
            while !is_consistent {
                let Some((mark, edge)) = guesses.pop() else { return Ok(Round::Exhausted) };
                self.counters().backtracks += 1;
                self.rules().undo_to(mark);
                is_consistent = self.attempt(edge, EdgeStatus::Banned)?;
            }
        }
    }
}
