//! What each call of a depth-first search has tried in vain. The board alone does not show that.

use std::collections::VecDeque;

use crate::board::Square;
use crate::solve::Step;

/// A set of the moves from one square.
type MoveSet = u8;

/// Follows the steps of a search, forwards and backwards.
#[derive(Default)]
pub struct Failures {
    /// Each square of the path, with the moves that have failed from it.
    calls: Vec<(Square, MoveSet)>,
    /// The failed moves of the calls that have returned, so that those can be brought back.
    returned: VecDeque<MoveSet>,
    restarts: usize,
}

impl Failures {
    #[inline]
    pub fn play(&mut self, step: Step) {
        if let Step::Placed(square) = step {
            self.calls.push((square, 0));
            return;
        }
        self.returned.extend(self.calls.pop().map(|(_, failed)| failed));
        match (step, self.calls.last_mut()) {
            (Step::TakenBack(square), Some((from, failed))) => *failed |= only(*from, square),
            (Step::Abandoned(_), None) => self.restarts += 1,
            _ => {}
        }
    }

    /// Takes back `step`, which must be the last that was played.
    pub fn undo(&mut self, step: Step) {
        match (step, self.calls.last_mut()) {
            (Step::Placed(_), _) => {
                self.calls.pop();
                return;
            }
            (Step::TakenBack(square), Some((from, failed))) => *failed &= !only(*from, square),
            (Step::Abandoned(_), None) => self.restarts -= 1,
            _ => {}
        }
        let Some(failed) = self.returned.pop_back() else {
            unreachable!("a call is kept for as long as its step can be undone")
        };
        self.calls.push((step.square(), failed));
    }

    /// Forgets what is not needed to undo the last `steps` steps.
    pub fn keep(&mut self, steps: usize) {
        self.returned.drain(..self.returned.len().saturating_sub(steps));
    }

    /// Whether the call of `step` has tried a move in vain. One step past the path, that is the call
    /// that returned last.
    pub(super) fn has_failed(&self, step: u64, from: Square, to: Square) -> bool {
        let failed = self.calls.get(step as usize - 1).map(|(_, failed)| failed);
        failed.or(self.returned.back()).is_some_and(|failed| failed & only(from, to) != 0)
    }

    pub(super) fn restarts(&self) -> usize {
        self.restarts
    }
}

/// The set with only this move. Each move of a leaper lies in another eighth of the compass.
#[inline]
fn only(from: Square, to: Square) -> MoveSet {
    let is_steep = from.row.abs_diff(to.row) > from.col.abs_diff(to.col);
    1 << (u8::from(to.row > from.row) + 2 * u8::from(to.col > from.col) + 4 * u8::from(is_steep))
}
