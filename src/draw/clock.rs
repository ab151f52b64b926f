//! The flash clock: a pure function from elapsed time to a step, its colour and the hop.
//!
//! A step is divided into *phases* of one delay each, which are blue and red in turn.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

pub const DELAYS_MS: RangeInclusive<u32> = 1..=2000;
pub const FREQUENCIES: RangeInclusive<u32> = 1..=10;
pub const MIN_SPEED: f64 = 0.1;

/// A colour that lasts less than this cannot be shown as a flash.
const FRAME_SECONDS: f64 = 1.0 / 60.0;

/// The hop takes this part of a step, at its end.
const HOP_PART: f64 = 0.4;

/// However long the step, the hop takes no more of the clock than this.
const LONGEST_HOP_MS: f64 = 200.0;

/// A shorter step has too few frames to show a hop.
const SHORTEST_STEP_WITH_HOP_SECONDS: f64 = 4.0 * FRAME_SECONDS;

/// Above this, ten steps and more appear in each frame.
const MOST_WATCHABLE_STEPS_PER_SECOND: f64 = 600.0;

/// WCAG 2.3.1 allows a large area this many flashes in any one second.
const MOST_FLASHES_PER_SECOND: u32 = 3;

/// Each square is blue for one delay and red for one delay, `frequency` times.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Timing {
    pub delay_ms: u32,
    pub frequency: u32,
    /// Multiplies the clock.
    pub speed: f64,
}

impl Default for Timing {
    fn default() -> Self {
        Self { delay_ms: 50, frequency: 2, speed: 1.0 }
    }
}

impl Timing {
    /// The top of the speed slider for an animation of `steps` steps.
    pub fn max_speed(steps: u64) -> f64 {
        (steps as f64 / 5.0).max(100.0)
    }

    pub fn is_valid(self) -> bool {
        DELAYS_MS.contains(&self.delay_ms)
            && FREQUENCIES.contains(&self.frequency)
            && (MIN_SPEED..f64::INFINITY).contains(&self.speed)
    }

    /// Whether the eye can follow the knight from square to square.
    pub fn is_watchable(self) -> bool {
        self.steps_per_second() <= MOST_WATCHABLE_STEPS_PER_SECOND
    }

    pub fn steps_per_second(self) -> f64 {
        1.0 / (self.phase_seconds() * self.phases())
    }

    /// Whether one square would flash more often than WCAG 2.3.1 allows a large area to.
    pub fn flashes_over_three_times_a_second(self) -> bool {
        let shortest_allowed_phase = 1.0 / f64::from(2 * MOST_FLASHES_PER_SECOND);
        // A phase that is shorter than a frame does not flash at all.
        let is_too_fast = (FRAME_SECONDS..shortest_allowed_phase).contains(&self.phase_seconds());
        self.frequency > MOST_FLASHES_PER_SECOND && is_too_fast
    }

    /// The part of a step at which the knight sets off, unless the step is too short for a hop.
    pub fn hop_begins(self) -> Option<f64> {
        let step_seconds = 1.0 / self.steps_per_second();
        if step_seconds < SHORTEST_STEP_WITH_HOP_SECONDS {
            return None;
        }
        let step_ms_on_clock = f64::from(self.delay_ms) * self.phases();
        let hop_part = HOP_PART.min(LONGEST_HOP_MS / step_ms_on_clock);
        Some(1.0 - hop_part)
    }

    /// The timing at which `steps` steps take `seconds`. The delay changes only if the speed alone
    /// cannot get there.
    #[must_use]
    pub fn fitted(self, steps: u64, seconds: f64) -> Self {
        let ms_per_phase = 1000.0 * seconds / (steps as f64 * self.phases());
        let max_speed = Self::max_speed(steps);
        let longest_delay = (max_speed * ms_per_phase) as u32;
        let shortest_delay = (MIN_SPEED * ms_per_phase).ceil() as u32;
        // This is no `clamp`, since rounding may put the shortest above the longest.
        let within_reach = self.delay_ms.min(longest_delay).max(shortest_delay);
        let delay_ms = within_reach.clamp(*DELAYS_MS.start(), *DELAYS_MS.end());
        let speed = (f64::from(delay_ms) / ms_per_phase).clamp(MIN_SPEED, max_speed);
        Self { delay_ms, speed, ..self }
    }

    fn phase_seconds(self) -> f64 {
        f64::from(self.delay_ms) / 1000.0 / self.speed
    }

    /// The number of phases in a step.
    fn phases(self) -> f64 {
        f64::from(2 * self.frequency)
    }
}

/// The colour of the newest square.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flash {
    Blue,
    Red,
    /// A mixture, on the way from blue (0) to red (1).
    Fading(f32),
}

/// How the newest step looks at one moment. By default it is at rest.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose {
    pub flash: Option<Flash>,
    /// Which way the knight is from its square, and how far, from 0 to 1.
    pub hop: Option<(Towards, f32)>,
}

/// The step whose square is at the other end of a hop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Towards {
    Next,
    Previous,
}

/// The smoothstep of `part`: a motion that is slow at both ends, and the same backwards.
pub fn eased(part: f64) -> f32 {
    (part * part * (3.0 - 2.0 * part)) as f32
}

/// A moment of the animation. It counts delays, not seconds, so no slider can move it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Position {
    /// The steps that have finished flashing.
    pub done: u64,
    /// The phases that have passed in the step after `done`.
    phase: f64,
}

impl Position {
    /// The moment at which the step after `done` appears.
    pub fn after(done: u64) -> Self {
        Self { done, phase: 0.0 }
    }

    /// The moment `part` of the way through the step after `done`.
    pub fn within(done: u64, part: f64, timing: Timing) -> Self {
        Self { done, phase: part * timing.phases() }
    }

    /// How the newest step looks at this moment. With `calm`, the knight does not hop.
    pub fn pose(self, timing: Timing, calm: bool) -> Pose {
        let part = self.phase(timing) / timing.phases();
        let hop = match timing.hop_begins() {
            Some(begins) if !calm && part > begins => {
                let part_of_hop = (part - begins) / (1.0 - begins);
                Some((Towards::Next, eased(part_of_hop)))
            }
            _ => None,
        };
        Pose { flash: Some(self.flash(timing, calm)), hop }
    }

    #[must_use]
    pub fn advanced(self, seconds: f64, timing: Timing) -> Self {
        let phase = self.phase(timing) + seconds / timing.phase_seconds();
        let steps = (phase / timing.phases()) as u64;
        Self { done: self.done.saturating_add(steps), phase: phase % timing.phases() }
    }

    /// The colour of the newest square. With `calm`, one fade takes the place of the flashes.
    pub fn flash(self, timing: Timing, calm: bool) -> Flash {
        let phase = self.phase(timing);
        let phases_per_change = if calm { timing.phases() } else { 1.0 };
        if timing.phase_seconds() * phases_per_change < FRAME_SECONDS {
            Flash::Blue
        } else if calm {
            Flash::Fading((phase / timing.phases()) as f32)
        } else if phase % 2.0 < 1.0 {
            Flash::Blue
        } else {
            Flash::Red
        }
    }

    /// The time that is left until `done` steps have finished flashing.
    pub fn seconds_until(self, done: u64, timing: Timing) -> f64 {
        let steps = done.saturating_sub(self.done) as f64 - self.phase(timing) / timing.phases();
        steps.max(0.0) / timing.steps_per_second()
    }

    /// The phases that have passed in this step. If the frequency was lowered past the current
    /// flash, that flash becomes the last.
    fn phase(self, timing: Timing) -> f64 {
        let last_flash_begins = timing.phases() - 2.0;
        let within_flash = self.phase % 2.0;
        self.phase.min(last_flash_begins + within_flash)
    }
}
