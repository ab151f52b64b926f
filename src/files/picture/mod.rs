//! Pictures of a tour. There is one drawing, in SVG; the PNG and the GIF's frames are renderings of
//! it, except on boards too large for anything but colour.

mod animation;
mod drawing;
mod glyphs;
mod overview;

use std::io;

pub use animation::{frame_count, speed_for};
use drawing::{Drawing, Frame};
use overview::Overview;
pub use resvg::tiny_skia::Pixmap;

use super::Progress;
use crate::board::Puzzle;
use crate::draw::{Colouring, Flash, Layers, Palette, Shading};
use crate::tour::Tour;

/// A PNG of more squares, or of a longer side, is an overview.
const MOST_DRAWN_SQUARES: u64 = 14_400;
const LONGEST_DRAWN_SIDE: u32 = 250;

#[derive(Clone, Copy)]
pub struct Picture<'a> {
    pub puzzle: &'a Puzzle,
    pub walk: &'a Tour,
    pub palette: &'static Palette,
    pub layers: Layers,
}

impl Picture<'_> {
    pub fn svg(self) -> String {
        let drawing = Drawing::new(self, 64);
        drawing.svg(self.whole(), drawing.canvas())
    }

    /// The picture that a PNG holds.
    pub fn pixels(self, progress: Progress<'_>) -> io::Result<Pixmap> {
        let side = self.longest_side();
        if self.walk.size().area() > MOST_DRAWN_SQUARES || side > LONGEST_DRAWN_SIDE {
            // All red would say nothing.
            let by_step = Self { layers: Layers { colour_by_step: true, ..self.layers }, ..self };
            return Overview::new(by_step, 2048, progress)?.render(self.whole());
        }
        let drawing =
            Drawing::new(self, (1200 / side).clamp(if side > 160 { 32 } else { 48 }, 160));
        drawing.render(self.whole(), drawing.canvas())
    }

    fn whole(self) -> Frame {
        Frame { shown: self.walk.len(), flash: Flash::Red }
    }

    fn longest_side(self) -> u32 {
        self.walk.size().rows.max(self.walk.size().cols)
    }

    fn colouring(&self) -> Colouring<'_> {
        let shading = Shading::new(self.palette, self.layers);
        Colouring { board: self.puzzle.board(), proof: None, heat: None, shading }
    }
}

fn blank_pixmap(width: u32, height: u32) -> io::Result<Pixmap> {
    Pixmap::new(width, height).ok_or_else(|| io::ErrorKind::OutOfMemory.into())
}
