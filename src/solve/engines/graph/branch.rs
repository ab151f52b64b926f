//! Backtracking over edges: each edge that is guessed is first forced, and if that fails, banned.

use super::{EdgeIndex, EdgeStatus, Rules};
use crate::solve::{Counters, Stop};

/// What to do in a position that the rules allow.
pub enum NextBranch {
    Try(EdgeIndex),
    DeadEnd,
    End(BranchOutcome),
}

/// How one round of branching ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BranchOutcome {
    Found,
    Exhausted,
    OutOfBudget,
}

/// An edge that was forced on trial.
struct EdgeGuess {
    edge: EdgeIndex,
    /// The length of the rules' trail before the guess.
    mark: usize,
}

/// A search that supplies the guesses, and gets the backtracking in return.
pub trait Branching<'a> {
    fn rules(&mut self) -> &mut Rules<'a>;

    /// Each guess counts as a placement, and each that is undone as a backtrack.
    fn counters(&mut self) -> &mut Counters;

    fn choose(&mut self) -> Result<NextBranch, Stop>;

    /// Gives `edge` this `status`, and returns whether a cycle may still be possible.
    fn attempt(&mut self, edge: EdgeIndex, status: EdgeStatus) -> Result<bool, Stop> {
        Ok(self.rules().guess(edge, status).is_ok())
    }

    /// Runs one round of branching. If its budget runs out, its guesses are undone. Bans that were
    /// made with no guess in force are proved, and stay for the next round.
    fn branch(&mut self) -> Result<BranchOutcome, Stop> {
        let mut guesses: Vec<EdgeGuess> = Vec::new();
        loop {
            let mut is_consistent = match self.choose()? {
                NextBranch::Try(edge) => {
                    guesses.push(EdgeGuess { edge, mark: self.rules().mark() });
                    self.counters().placements += 1;
                    self.attempt(edge, EdgeStatus::Forced)?
                }
                NextBranch::DeadEnd => false,
                NextBranch::End(outcome) => {
                    if outcome == BranchOutcome::OutOfBudget
                        && let Some(first) = guesses.first()
                    {
                        self.counters().backtracks += guesses.len() as u64;
                        self.rules().undo_to(first.mark);
                    }
                    return Ok(outcome);
                }
            };
            while !is_consistent {
                let Some(guess) = guesses.pop() else { return Ok(BranchOutcome::Exhausted) };
                self.counters().backtracks += 1;
                self.rules().undo_to(guess.mark);
                is_consistent = self.attempt(guess.edge, EdgeStatus::Banned)?;
            }
        }
    }
}
