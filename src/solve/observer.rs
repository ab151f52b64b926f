use std::ops::ControlFlow;

use crate::board::Square;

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

/// Watches a solver. Solvers are generic over it, so a method left empty costs nothing.
pub trait Observer {
    fn placed(&mut self, _square: Square) {}

    fn taken_back(&mut self, _square: Square) {}

    /// Called every few milliseconds at most. `Break` stops the solver.
    fn progress(&mut self, _counters: Counters) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }
}

/// Lets a solver run to its end.
pub struct Unobserved;

impl Observer for Unobserved {}
