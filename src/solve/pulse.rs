use std::ops::ControlFlow::{self, Continue};

use super::{Counters, Ending, Observer};

/// Squares handled between two reports: a few milliseconds on the largest boards.
const BEATS: u32 = 1 << 14;

/// Reports progress from within passes over the board, so that even a long one can be stopped.
pub struct Pulse<'a> {
    observer: &'a mut dyn Observer,
    pub counters: Counters,
    beats: u32,
}

impl<'a> Pulse<'a> {
    pub fn new(observer: &'a mut dyn Observer) -> Self {
        Self { observer, counters: Counters::default(), beats: 0 }
    }

    pub fn report(&mut self) -> ControlFlow<Ending> {
        self.beats = 0;
        self.observer.progress(self.counters).map_break(|()| Ending::Unfinished)
    }

    /// Cheap enough to call for each square.
    pub fn beat(&mut self) -> ControlFlow<Ending> {
        self.beats += 1;
        if self.beats == BEATS { self.report() } else { Continue(()) }
    }
}
