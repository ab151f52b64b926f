//! Play, pause and seek: a position on a timeline, moved by time and by commands.

use crate::draw::{Pose, Position, Timing, Towards, eased};

/// The most time that one frame may count, so that a hidden window does not leap ahead.
const LONGEST_FRAME_SECONDS: f64 = 0.25;

/// How long a hop takes that a key or a click has caused.
const ARRIVAL_SECONDS: f64 = 0.16;

/// How long Loop stays on the end.
const REST_SECONDS: f64 = 2.0;

/// The steps that a timeline can show, counted from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Extent {
    pub first: u64,
    pub last: u64,
    /// Whether `last` is the end, or more may come.
    pub is_final: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TransportCommand {
    PlayOrPause,
    Start,
    Back,
    Forward,
    End,
    Seek(u64),
    /// To any moment, even one within a step.
    Scrub(Position),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Transport {
    position: Position,
    paused: bool,
    /// A step that was asked for is on the board at once, and the knight follows. This says where
    /// from, and the seconds that are left.
    arrival: Option<(Towards, f64)>,
    /// Whether the pause began while it played, perhaps with the knight in the air.
    is_landing: bool,
    /// How far the knight has come back down from the clock's hop, from 0 to 1.
    landed: f64,
    /// The seconds until Loop begins again.
    rest: Option<f64>,
    /// Whether every step so far has been played. If no more come, the end is still to be reached.
    awaits_more: bool,
}

impl Transport {
    pub fn playing_from(step: u64) -> Self {
        Self { position: Position::after(step.saturating_sub(1)), ..Self::default() }
    }

    /// The newest step on the board, or 0 while there is none.
    pub fn step(self, extent: Extent) -> u64 {
        self.position.done.saturating_add(1).min(extent.last)
    }

    pub fn is_finished(self, extent: Extent) -> bool {
        extent.is_final && self.position.done >= extent.last
    }

    pub fn is_playing(self, extent: Extent) -> bool {
        let goes_on = !self.is_finished(extent) || self.rest.is_some() || self.awaits_more;
        !self.paused && goes_on && extent.last > 0
    }

    pub fn is_arriving(self) -> bool {
        self.arrival.is_some()
    }

    /// Whether the next frame would differ.
    pub fn is_moving(self, extent: Extent) -> bool {
        self.is_playing(extent) || self.is_arriving() || (self.is_landing && self.landed < 1.0)
    }

    pub fn arrive_from(&mut self, from: Towards) {
        self.arrival = Some((from, ARRIVAL_SECONDS));
    }

    pub fn pose(self, extent: Extent, timing: Timing, calm: bool) -> Pose {
        let pose = if self.is_finished(extent) {
            Pose::default()
        } else {
            self.position.pose(timing, calm)
        };
        let hop = match (self.arrival, pose.hop) {
            (Some((from, left)), _) if !calm => Some((from, eased(left / ARRIVAL_SECONDS))),
            (_, Some((towards, away))) if self.landed < 1.0 => {
                Some((towards, away * eased(1.0 - self.landed)))
            }
            _ => None,
        };
        Pose { hop, ..pose }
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
        self.is_landing = true;
    }

    /// Lets time pass. At the last step so far it waits for more.
    pub fn advance(&mut self, seconds: f64, extent: Extent, timing: Timing, looping: bool) {
        let seconds = seconds.min(LONGEST_FRAME_SECONDS);
        let done = self.position.done;
        self.arrival =
            self.arrival.map(|(from, left)| (from, left - seconds)).filter(|&(_, left)| left > 0.0);
        let sinking = seconds / if self.is_landing { ARRIVAL_SECONDS } else { -ARRIVAL_SECONDS };
        self.landed = (self.landed + sinking).clamp(0.0, 1.0);
        if let Some(left) = self.rest {
            self.rest = Some(left - seconds).filter(|&left| looping && left > 0.0);
            if looping && self.rest.is_none() {
                self.position = Position::after(extent.first - 1);
            }
        } else if self.is_playing(extent) {
            self.position = self.position.advanced(seconds, timing);
            self.awaits_more = self.position.done >= extent.last && !extent.is_final;
            if self.position.done >= extent.last {
                self.position = Position::after(extent.last);
                self.rest = (looping && extent.is_final).then_some(REST_SECONDS);
            }
            // An arrival belongs to the step that has just ended.
            if self.position.done != done && self.position.done < extent.last {
                self.arrival = None;
            }
        }
    }

    pub fn apply(&mut self, command: TransportCommand, extent: Extent) {
        let step = self.step(extent);
        match command {
            TransportCommand::PlayOrPause if self.rest.is_some() => self.rest = None,
            TransportCommand::PlayOrPause if self.is_finished(extent) => {
                *self = Self::playing_from(extent.first);
            }
            TransportCommand::PlayOrPause => {
                self.paused = !self.paused;
                self.is_landing = self.paused;
            }
            TransportCommand::Start => self.seek(extent.first, extent),
            TransportCommand::End => self.seek(extent.last, extent),
            TransportCommand::Seek(step) => self.seek(step, extent),
            TransportCommand::Scrub(position) => {
                self.seek(position.done + 1, extent);
                if self.position.done == position.done {
                    self.position = position;
                }
            }
            TransportCommand::Back => self.step_to(step.saturating_sub(1), Towards::Next, extent),
            TransportCommand::Forward => self.step_to(step + 1, Towards::Previous, extent),
        }
    }

    fn step_to(&mut self, step: u64, from: Towards, extent: Extent) {
        self.seek(step, extent);
        self.paused = true;
        if (extent.first..=extent.last).contains(&step) {
            self.arrive_from(from);
        }
    }

    /// Shows a step as it first appears; the very last one as it stays. Leaving the end pauses.
    fn seek(&mut self, step: u64, extent: Extent) {
        let leaves_end = self.is_finished(extent) && self.rest.is_none();
        *self = Self { paused: self.paused || leaves_end, ..Self::default() };
        let step = step.min(extent.last).max(extent.first);
        let at_end = extent.is_final && step == extent.last;
        self.position = Position::after(if at_end { step } else { step.saturating_sub(1) });
    }
}
