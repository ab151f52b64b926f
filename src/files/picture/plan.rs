//! How an animation is cut into the frames of a GIF.

use crate::draw::{Flash, Pose, Position, Timing};
use crate::files::TooMuch;

pub const MAX_GIF_FRAMES: u64 = 5000;

/// Browsers slow down any frame that is shorter.
const SHORTEST_FRAME_SECONDS: f64 = 0.02;

/// Frames that a hop or a fade takes at most.
const SMOOTHEST: f64 = 8.0;

pub struct FramePlan {
    /// The frames of one step: the part of the step at which each begins, and what it shows.
    frames: Vec<(f64, Pose)>,
    /// This is more than 1 where even one frame to a step would be too short.
    stride: f64,
    step_seconds: f64,
}

/// One frame of the film.
pub struct Frame {
    pub step: u64,
    pub pose: Pose,
    pub begins_at_seconds: f64,
}

impl FramePlan {
    /// Gives one frame to a flash. Where that would be too short, the newest square stays blue.
    pub fn plain(timing: Timing, calm: bool) -> Self {
        let step_seconds = 1.0 / timing.steps_per_second();
        let phases = 2 * timing.frequency;
        let shows_flashes = fits(step_seconds / f64::from(phases)) > 0.0;
        let count = if shows_flashes { phases } else { 1 };
        let frames = (0..count).map(|phase| {
            let middle = Position::within(0, (f64::from(phase) + 0.5) / f64::from(count), timing);
            let flash = if shows_flashes { middle.flash(timing, calm) } else { Flash::Blue };
            (f64::from(phase) / f64::from(count), Pose { flash: Some(flash), hop: None })
        });
        let stride = (SHORTEST_FRAME_SECONDS / step_seconds).max(1.0);
        Self { frames: frames.collect(), stride, step_seconds }
    }

    /// Adds further frames for the hop or, when calm, for the fade.
    pub fn smooth(timing: Timing, calm: bool) -> Self {
        let plain = Self::plain(timing, calm);
        let Some(moves_from) = timing.hop_begins().filter(|_| !calm).or(calm.then_some(0.0)) else {
            return plain;
        };
        let mut frames = Vec::new();
        for &(begin, still) in &plain.frames {
            let end = begin + 1.0 / plain.frames.len() as f64;
            let room = |from: f64, to: f64| fits((to - from) * plain.step_seconds);
            let moving = if room(begin, moves_from) > 0.0 { moves_from } else { begin };
            let most = (SMOOTHEST * (end - moving) / (1.0 - moves_from)).ceil();
            let count = room(moving, end).min(most);
            frames.extend((moving > begin || count == 0.0).then_some((begin, still)));
            for piece in (0..count as u32).map(f64::from) {
                let part = |piece: f64| moving + (end - moving) * piece / count;
                let pose = Position::within(0, part(piece + 0.5), timing).pose(timing, calm);
                frames
                    .push((part(piece), if calm { pose } else { Pose { hop: pose.hop, ..still } }));
            }
        }
        Self { frames, ..plain }
    }

    /// The count includes the last frame, which holds the end.
    pub fn count(&self, steps: u64) -> u64 {
        ((steps as f64 / self.stride).ceil() as u64).saturating_mul(self.frames.len() as u64) + 1
    }

    pub fn frame(&self, index: u64) -> Frame {
        let in_a_step = self.frames.len() as u64;
        let before = (index / in_a_step) as f64 * self.stride;
        let (part, pose) = self.frames[(index % in_a_step) as usize];
        let begins_at_seconds = (before + part) * self.step_seconds;
        Frame { step: before as u64 + 1, pose, begins_at_seconds }
    }
}

/// How many frames fit into a time.
fn fits(seconds: f64) -> f64 {
    (seconds / SHORTEST_FRAME_SECONDS + 1e-7).floor().max(0.0)
}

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

/// A round speed at which the animation has at most so many frames.
fn speed_for(frames: u64, steps: u64, timing: Timing) -> u64 {
    let mut speeds = (0..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)));
    let is_enough =
        |&speed: &u64| fewest_frames(steps, Timing { speed: speed as f64, ..timing }) <= frames;
    speeds.find(is_enough).unwrap_or(u64::MAX)
}
