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

/// One event of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Placed(Square),
    TakenBack(Square),
    /// Taken back to clear the board for a restart.
    Abandoned(Square),
}

impl Step {
    pub fn square(self) -> Square {
        let (Self::Placed(square) | Self::TakenBack(square) | Self::Abandoned(square)) = self;
        square
    }

    pub fn depth_change(self) -> isize {
        2 * isize::from(matches!(self, Self::Placed(_))) - 1
    }
}

/// Watches a solver. Solvers are generic over it, so a method left empty costs nothing.
pub trait Observer: Send {
    fn step(&mut self, _step: Step) {}

    /// Called every few milliseconds at most. `Break` stops the solver.
    fn progress(&mut self, _counters: Counters) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    /// How far a count has got, from 0 to 1.
    fn part_done(&mut self, _part: f64) {}
}

/// Lets a solver run to its end.
pub struct Unobserved;

impl Observer for Unobserved {}

/// Stops a solver after so many reports of progress. Unlike a clock, that is the same on every run.
pub struct Impatient<'a> {
    observer: &'a mut dyn Observer,
    reports_left: u64,
}

impl<'a> Impatient<'a> {
    pub fn new(observer: &'a mut dyn Observer, reports: u64) -> Self {
        Self { observer, reports_left: reports }
    }
}

impl Observer for Impatient<'_> {
    fn progress(&mut self, counters: Counters) -> ControlFlow<()> {
        let Some(left) = self.reports_left.checked_sub(1) else { return ControlFlow::Break(()) };
        self.reports_left = left;
        self.observer.progress(counters)
    }
}
