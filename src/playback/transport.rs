//! Play, pause and seek: a position on a timeline, moved by time and by commands.

use crate::draw::{Flash, Position, Timing};

/// The most time that one frame may count, so that a hidden window does not leap ahead.
const LONGEST_FRAME_SECONDS: f64 = 0.25;

/// The steps that a timeline can show, counted from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Extent {
    pub first: u64,
    pub last: u64,
    /// Whether `last` is the end, or more may come.
    pub is_final: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TransportCommand {
    PlayOrPause,
    Start,
    Back,
    Forward,
    End,
    Seek(u64),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Transport {
    position: Position,
    paused: bool,
}

impl Transport {
    pub fn playing_from(step: u64) -> Self {
        Self { position: Position::after(step.saturating_sub(1)), paused: false }
    }

    /// The newest step on the board, or 0 while there is none.
    pub fn step(self, extent: Extent) -> u64 {
        self.position.done.saturating_add(1).min(extent.last)
    }

    pub fn is_finished(self, extent: Extent) -> bool {
        extent.is_final && self.position.done >= extent.last
    }

    pub fn is_playing(self, extent: Extent) -> bool {
        !self.paused && !self.is_finished(extent) && extent.last > 0
    }

    pub fn flash(self, extent: Extent, timing: Timing, calm: bool) -> Flash {
        if self.is_finished(extent) { Flash::Red } else { self.position.flash(timing, calm) }
    }

    pub fn seconds_left(self, extent: Extent, timing: Timing) -> f64 {
        self.position.seconds_until(extent.last, timing)
    }

    /// The step that would be reached if the timeline had no end.
    pub fn step_after(self, seconds: f64, timing: Timing) -> u64 {
        let seconds = if self.paused { 0.0 } else { seconds.min(LONGEST_FRAME_SECONDS) };
        self.position.advanced(seconds, timing).done.saturating_add(1)
    }

    pub fn pause(&mut self) {
        self.paused = true;
    }

    /// Lets time pass. At the last step so far it waits for more.
    pub fn advance(&mut self, seconds: f64, extent: Extent, timing: Timing, looping: bool) {
        if !self.is_playing(extent) {
            return;
        }
        self.position = self.position.advanced(seconds.min(LONGEST_FRAME_SECONDS), timing);
        if self.position.done >= extent.last {
            let rewinds = looping && extent.is_final;
            self.position = Position::after(if rewinds { extent.first - 1 } else { extent.last });
        }
    }

    pub fn apply(&mut self, command: TransportCommand, extent: Extent) {
        let step = self.step(extent);
        match command {
            TransportCommand::PlayOrPause if self.is_finished(extent) => {
                *self = Self::playing_from(extent.first);
            }
            TransportCommand::PlayOrPause => self.paused = !self.paused,
            TransportCommand::Start => self.seek(extent.first, extent),
            TransportCommand::End => self.seek(extent.last, extent),
            TransportCommand::Seek(step) => self.seek(step, extent),
            TransportCommand::Back | TransportCommand::Forward => {
                self.seek(
                    if command == TransportCommand::Back {
                        step.saturating_sub(1)
                    } else {
                        step + 1
                    },
                    extent,
                );
                self.paused = true;
            }
        }
    }

    /// Shows a step as it first appears; the very last one as it stays. Leaving the end pauses.
    fn seek(&mut self, step: u64, extent: Extent) {
        self.paused |= self.is_finished(extent);
        let step = step.min(extent.last).max(extent.first);
        let at_end = extent.is_final && step == extent.last;
        self.position = Position::after(if at_end { step } else { step.saturating_sub(1) });
    }
}
