//! How an animation is cut into the frames of a GIF.

use crate::draw::{Flash, Pose, Position, Timing};
use crate::files::TooMuch;

pub const MAX_GIF_FRAMES: u64 = 5000;

/// Browsers slow down any frame that is shorter.
const SHORTEST_FRAME_SECONDS: f64 = 0.02;

/// Frames that a hop or a fade takes at most.
const MOST_FRAMES_IN_A_MOTION: f64 = 8.0;

/// The frames into which every step is cut.
pub struct FramePlan {
    frames: Vec<FrameOfStep>,
    /// The steps from one that is shown to the next. This is more than 1 where even one frame to a
    /// step would be too short.
    stride: f64,
    step_seconds: f64,
}

/// One of the frames that every step has.
#[derive(Clone, Copy)]
struct FrameOfStep {
    /// The part of the step at which the frame begins.
    begins: f64,
    pose: Pose,
}

/// One frame of the film.
pub struct PlannedFrame {
    pub step: u64,
    pub pose: Pose,
    pub begins_at_seconds: f64,
}

impl FramePlan {
    /// Gives one frame to each colour of each flash. Where that would be too short, the newest
    /// square stays blue.
    pub fn plain(timing: Timing, calm: bool) -> Self {
        let step_seconds = 1.0 / timing.steps_per_second();
        let phase_count = 2 * timing.frequency;
        let phases = f64::from(phase_count);
        let mut frames = Vec::new();
        if frames_within(step_seconds / phases) > 0.0 {
            for phase in (0..phase_count).map(f64::from) {
                let middle = Position::within(0, (phase + 0.5) / phases, timing);
                let pose = Pose { flash: Some(middle.flash(timing, calm)), hop: None };
                frames.push(FrameOfStep { begins: phase / phases, pose });
            }
        } else {
            let pose = Pose { flash: Some(Flash::Blue), hop: None };
            frames.push(FrameOfStep { begins: 0.0, pose });
        }
        let stride = (SHORTEST_FRAME_SECONDS / step_seconds).max(1.0);
        Self { frames, stride, step_seconds }
    }

    /// Cuts the frames of the plain plan further, for the hop or, when calm, for the fade. The
    /// colours still change at the same moments.
    pub fn smooth(timing: Timing, calm: bool) -> Self {
        let plain = Self::plain(timing, calm);
        // A fade takes the whole step.
        let motion_begins = if calm { Some(0.0) } else { timing.hop_begins() };
        let Some(motion_begins) = motion_begins else { return plain };
        let room_between = |from: f64, to: f64| frames_within((to - from) * plain.step_seconds);

        let mut frames = Vec::new();
        for &still in &plain.frames {
            let end = still.begins + 1.0 / plain.frames.len() as f64;
            // What comes before the motion stays one frame, if it is long enough to be one.
            let has_still_part = room_between(still.begins, motion_begins) > 0.0;
            let moving_from = if has_still_part { motion_begins } else { still.begins };
            let share = MOST_FRAMES_IN_A_MOTION * (end - moving_from) / (1.0 - motion_begins);
            // The count is 0 or less where the motion begins after this frame.
            let count = room_between(moving_from, end).min(share.ceil());
            if has_still_part || count == 0.0 {
                frames.push(still);
            }
            let part_at = |piece: f64| moving_from + (end - moving_from) * piece / count;
            for piece in (0..count as u32).map(f64::from) {
                let mut pose = Position::within(0, part_at(piece + 0.5), timing).pose(timing, calm);
                if !calm {
                    pose.flash = still.pose.flash;
                }
                frames.push(FrameOfStep { begins: part_at(piece), pose });
            }
        }
        Self { frames, ..plain }
    }

    /// The number of frames for `steps` steps. It includes the last frame, which holds the end.
    pub fn count(&self, steps: u64) -> u64 {
        let steps_shown = (steps as f64 / self.stride).ceil() as u64;
        steps_shown.saturating_mul(self.frames.len() as u64) + 1
    }

    pub fn frame(&self, index: u64) -> PlannedFrame {
        let frames_per_step = self.frames.len() as u64;
        let steps_before = (index / frames_per_step) as f64 * self.stride;
        let FrameOfStep { begins, pose } = self.frames[(index % frames_per_step) as usize];
        let begins_at_seconds = (steps_before + begins) * self.step_seconds;
        PlannedFrame { step: steps_before as u64 + 1, pose, begins_at_seconds }
    }
}

/// How many of the shortest frames fit into a time.
fn frames_within(seconds: f64) -> f64 {
    // The small term keeps an exact fit from being lost to floating-point error.
    (seconds / SHORTEST_FRAME_SECONDS + 1e-7).floor().max(0.0)
}

/// Whether a GIF of `steps` steps is within the limit on frames, at least without hops and fades.
pub fn admits_frames(steps: u64, timing: Timing) -> Result<(), TooMuch> {
    if fewest_frames(steps, timing) <= MAX_GIF_FRAMES {
        return Ok(());
    }
    Err(TooMuch::GifFrames {
        limit: MAX_GIF_FRAMES,
        speed: speed_for(MAX_GIF_FRAMES, steps, timing),
    })
}

fn fewest_frames(steps: u64, timing: Timing) -> u64 {
    FramePlan::plain(timing, false).count(steps)
}

/// A round speed at which the animation has no more than `frames` frames.
fn speed_for(frames: u64, steps: u64, timing: Timing) -> u64 {
    let mut speeds = (0..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)));
    let is_enough =
        |&speed: &u64| fewest_frames(steps, Timing { speed: speed as f64, ..timing }) <= frames;
    speeds.find(is_enough).unwrap_or(u64::MAX)
}
