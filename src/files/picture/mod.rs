//! Pictures of what is on screen. The shapes of `draw` become SVG; the PNG and the GIF's frames
//! are renderings of that, over a sample of the squares where those are too small to draw.

mod colours;
mod film;
mod gif;
mod glyphs;
mod plan;
mod sheet;
mod svg;

use std::io;
use std::sync::Arc;

pub use film::{Film, FrameSource};
use film::{Still, TourFilm};
pub use plan::{MAX_GIF_FRAMES, fewest_frames, speed_for};
pub use resvg::tiny_skia::Pixmap;
use sheet::Sheet;

use crate::board::Size;
use crate::draw::{Scene, Timing};

/// A PNG of more squares has no room for their numbers.
const MOST_NUMBERED_SQUARES: u64 = 14_400;

/// Pixels along the longer side of a board without numbers, and at most along any.
const OVERVIEW_SIDE: f64 = 2048.0;
const LONGEST_SIDE: f64 = 60_000.0;

pub struct Picture {
    /// There are one or two, of the same size.
    pub scenes: Vec<Scene>,
    /// What a GIF shows.
    pub film: Arc<dyn Film>,
    pub timing: Timing,
    pub reduce_flashing: bool,
}

impl Picture {
    /// Its film plays the scene's walk from the start.
    pub fn of_walk(scene: Scene, timing: Timing, reduce_flashing: bool) -> Self {
        let film = Arc::new(TourFilm(scene.clone()));
        Self { scenes: vec![scene], film, timing, reduce_flashing }
    }

    /// Its film has no steps.
    pub fn still(scenes: Vec<Scene>) -> Self {
        let film = Arc::new(Still(scenes.clone()));
        Self { scenes, film, timing: Timing::default(), reduce_flashing: false }
    }

    pub fn size(&self) -> Size {
        self.scenes.first().map(|scene| scene.board.size()).unwrap_or_default()
    }

    pub fn svg(&self) -> String {
        let mut sheet = Sheet::new(&self.scenes, 64.0);
        let shapes = sheet.shapes(&self.scenes);
        sheet.svg(&shapes, sheet.canvas())
    }

    /// The picture that a PNG holds.
    pub fn pixels(&self) -> io::Result<Pixmap> {
        let pitch = if self.size().area() <= MOST_NUMBERED_SQUARES {
            let side = longest_side(self.size());
            (1200.0 / side).clamp(48.0, 160.0).min(LONGEST_SIDE / side)
        } else {
            OVERVIEW_SIDE / longest_side(self.size())
        };
        let mut sheet = Sheet::new(&self.scenes, pitch);
        let shapes = sheet.shapes(&self.scenes);
        sheet.render(&self.scenes, &shapes, sheet.canvas())
    }
}

fn longest_side(size: Size) -> f64 {
    size.rows.max(size.cols).into()
}
