//! What one search has done: how much work, and which steps.

use crate::board::Square;

/// A listener gets the steps of a search in batches of this size, and then a last, shorter one.
pub const STEPS_IN_A_BATCH: usize = 1 << 14;

/// How much work a search has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counters {
    /// Pieces put on a free square, the start included.
    pub placements: u64,
    /// Pieces removed again.
    pub backtracks: u64,
    /// The most squares that were visited at once.
    pub longest: u64,
}

/// One event of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Placed(Square),
    TakenBack(Square),
    /// Taken back to clear the board for a restart.
    Abandoned(Square),
}

/// The record that one search keeps of itself. Limits are copied for each part of some work, but
/// a log is not: each search begins its own, and shows it to the limits whenever it reports.
#[derive(Default)]
pub struct SearchLog {
    pub counters: Counters,
    /// The steps that the listener has not been told yet.
    untold_steps: Vec<Step>,
}

impl SearchLog {
    #[inline]
    pub(super) fn push_step(&mut self, step: Step) {
        debug_assert!(!self.has_full_batch());
        self.untold_steps.push(step);
    }

    #[inline]
    pub(super) fn has_full_batch(&self) -> bool {
        self.untold_steps.len() == STEPS_IN_A_BATCH
    }

    /// Takes the untold steps out of the log. Returns `None` if there are none.
    pub(super) fn take_batch(&mut self) -> Option<Vec<Step>> {
        if self.untold_steps.is_empty() {
            return None;
        }
        Some(std::mem::replace(&mut self.untold_steps, Vec::with_capacity(STEPS_IN_A_BATCH)))
    }
}

impl Counters {
    /// The counters of a search that found a tour of `length` squares after `backtracks`.
    pub fn of_tour(length: u64, backtracks: u64) -> Self {
        Self { placements: length + backtracks, backtracks, longest: length }
    }
}

impl Step {
    pub fn square(self) -> Square {
        let (Self::Placed(square) | Self::TakenBack(square) | Self::Abandoned(square)) = self;
        square
    }

    /// What the step adds to the length of the path.
    pub fn depth_change(self) -> isize {
        match self {
            Self::Placed(_) => 1,
            Self::TakenBack(_) | Self::Abandoned(_) => -1,
        }
    }
}
