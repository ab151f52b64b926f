use std::ops::ControlFlow::{self, Continue};

use super::{Counters, Ending, Observer};

/// Squares handled between two reports: a few milliseconds on the largest boards.
const TICKS_PER_REPORT: usize = 1 << 14;

/// Reports progress from within passes over the board, so that even a long one can be stopped.
pub struct Reporter<'a> {
    observer: &'a mut dyn Observer,
    pub counters: Counters,
    ticks: usize,
}

impl<'a> Reporter<'a> {
    pub fn new(observer: &'a mut dyn Observer) -> Self {
        Self { observer, counters: Counters::default(), ticks: 0 }
    }

    pub fn report(&mut self) -> ControlFlow<Ending> {
        self.ticks = 0;
        self.observer.progress(self.counters).map_break(|()| Ending::Unfinished)
    }

    /// Cheap enough to call for each square.
    pub fn tick(&mut self) -> ControlFlow<Ending> {
        self.tick_by(1)
    }

    /// After work on so many squares.
    pub fn tick_by(&mut self, squares: usize) -> ControlFlow<Ending> {
        self.ticks += squares.max(1);
        if self.ticks >= TICKS_PER_REPORT { self.report() } else { Continue(()) }
    }
}
