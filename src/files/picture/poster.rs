//! A picture on a page of its own: white, turned to fit, and as large as the margins allow.

use emath::{Pos2, Rect, Vec2};

use super::Picture;
use super::page::{Page, Part};
use super::sheet::Sheet;
use crate::draw::{Palette, Scene, Style};
use crate::files::TooMuch;
use crate::files::paper::{PAGE_MARGIN, Paper};

/// The points in a unit of the drawing. Then what is too small for a screen is too small for paper.
const POINTS_PER_UNIT: f32 = 0.5;

impl Picture {
    pub fn page(&self) -> Page {
        let scenes = Vec::from_iter(self.scenes.iter().cloned().map(on_white));
        let (mut sheet, size) = self.turned_to_fit(self.framing.paper);
        let (shapes, canvas) = (sheet.shapes(&scenes), sheet.canvas());
        let svg = sheet.without_backdrop(&shapes);
        Page {
            size,
            parts: vec![Part::centred(
                svg,
                canvas.size(),
                POINTS_PER_UNIT,
                Rect::from_min_size(Pos2::ZERO, size),
            )],
        }
    }

    pub(super) fn fits_paper(&self) -> Result<(), TooMuch> {
        let Some(style) = self.scenes.first().map(|scene| scene.look.style) else { return Ok(()) };
        let pitch = |paper| self.turned_to_fit(paper).0.pitch();
        let (paper, least) = (self.framing.paper, style.smallest_drawn_pitch());
        if pitch(paper) >= least {
            return Ok(());
        }
        let side =
            f64::from((paper.size().x - 2.0 * PAGE_MARGIN) / POINTS_PER_UNIT - 2.0 * Sheet::MARGIN)
                / least;
        let larger = Paper::ALL.into_iter().find(|&other| pitch(other) >= least);
        Err(TooMuch::Fineness { paper, side: side as u32, larger })
    }

    /// With the size of its page. Upright is kept unless the other way gains much.
    fn turned_to_fit(&self, paper: Paper) -> (Sheet, Vec2) {
        let scenes = Vec::from_iter(self.scenes.iter().cloned().map(on_white));
        let [upright, turned] = [paper.size(), paper.size().yx()].map(|size| {
            let room = (size - Vec2::splat(2.0 * PAGE_MARGIN)) / POINTS_PER_UNIT;
            (Sheet::within(&scenes, self.framing.caption.as_ref(), room), size)
        });
        if turned.0.pitch() > 1.05 * upright.0.pitch() { turned } else { upright }
    }
}

fn on_white(mut scene: Scene) -> Scene {
    scene.look.palette =
        if scene.look.style == Style::Print { &Palette::PRINT } else { &Palette::PAPER };
    scene
}
