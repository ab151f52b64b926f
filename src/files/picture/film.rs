//! What an animation shows at each of its steps.

use crate::draw::{Pose, Scene};
use crate::messages::grouped;

/// Gives the scenes at a step and pose. The steps that it is asked for never go down.
pub type FrameSource<'a> = Box<dyn FnMut(u64, Pose) -> Vec<Scene> + 'a>;

/// Something that can be played from its first step, away from the window.
pub trait Film: Send + Sync {
    fn steps(&self) -> u64;

    fn frame_source(&self) -> FrameSource<'_>;
}

/// Plays the walk of one scene.
pub struct TourFilm(pub Scene);

impl Film for TourFilm {
    fn steps(&self) -> u64 {
        self.0.walk.as_ref().map_or(0, |walk| walk.len())
    }

    fn frame_source(&self) -> FrameSource<'_> {
        Box::new(|step, pose| {
            let mut scene = Scene { celebration: None, ..self.0.clone() }.at(step, pose);
            // Notes and the caption are about where the walk ends, so they wait for that.
            if step != self.steps() {
                scene.notes.clear();
                let headline = t!("slide.step", n = grouped(scene.number_of(step.max(1))));
                scene.narration = Some([headline.into(), String::new()]);
            }
            vec![scene]
        })
    }
}

/// Shows the same scenes all the time, and has no steps.
pub struct Still(pub Vec<Scene>);

impl Film for Still {
    fn steps(&self) -> u64 {
        0
    }

    fn frame_source(&self) -> FrameSource<'_> {
        Box::new(|_, _| self.0.clone())
    }
}
