//! Gives a picture another look than the one that it had on screen.

use std::sync::Arc;

use super::Picture;
use super::film::{Film, FrameSource};
use crate::draw::{Look, Pose, Scene};

impl Picture {
    /// The picture with its tour played to the end. A walk that is no whole answer stays as it is.
    #[must_use]
    pub fn played_out(mut self) -> Self {
        for scene in &mut self.scenes {
            if scene.is_tour
                && let Some(walk) = &scene.walk
            {
                *scene = scene.clone().at(walk.len(), Pose::default());
            }
        }
        self
    }

    /// The picture with `change` made to the look of each board, in its animation too.
    #[must_use]
    pub fn restyled(self, change: impl Fn(Look) -> Look + Send + Sync + 'static) -> Self {
        let film = RestyledFilm { original: self.film, change };
        Self { scenes: film.restyle(self.scenes), film: Arc::new(film), ..self }
    }
}

struct RestyledFilm<Change> {
    original: Arc<dyn Film>,
    change: Change,
}

impl<Change: Fn(Look) -> Look> RestyledFilm<Change> {
    fn restyle(&self, mut scenes: Vec<Scene>) -> Vec<Scene> {
        for scene in &mut scenes {
            scene.look = (self.change)(scene.look);
        }
        scenes
    }
}

impl<Change: Fn(Look) -> Look + Send + Sync> Film for RestyledFilm<Change> {
    fn steps(&self) -> u64 {
        self.original.steps()
    }

    fn frame_source(&self) -> FrameSource<'_> {
        let mut scenes_at = self.original.frame_source();
        Box::new(move |step, pose| self.restyle(scenes_at(step, pose)))
    }
}
