//! A picture on a page of its own: turned to fit, and as large as the margins allow.

use emath::{Pos2, Rect, Vec2};

use super::Picture;
use super::page::{Page, Part};
use super::sheet::Sheet;
use super::svg::SvgWriter;
use crate::draw::{Palette, Scene, Style, Theme};
use crate::files::TooMuch;
use crate::files::paper::{PAGE_MARGIN, Paper};

/// The points in a unit of the drawing. At this scale, what is too small for a screen is too small
/// for paper.
const POINTS_PER_UNIT: f32 = 0.5;

/// A page stays upright unless turning it makes the squares larger by more than this factor.
const GAIN_WORTH_TURNING: f64 = 1.05;

/// A picture that is laid out on a page.
struct Poster {
    sheet: Sheet,
    page_size: Vec2,
}

impl Picture {
    pub fn page(&self) -> Page {
        let Poster { sheet, page_size } = self.poster(self.framing.paper);
        let svg = sheet.svg_without_backdrop(&self.scenes_on_paper());
        let whole_page = Rect::from_min_size(Pos2::ZERO, page_size);
        let mut parts = Vec::new();
        if !sheet.backdrop().is_light() {
            let ground = SvgWriter::default().write(&[], whole_page, Some(sheet.backdrop()));
            parts.push(Part::centred(ground, page_size, 1.0, whole_page));
        }
        parts.push(Part::centred(svg, sheet.canvas().size(), POINTS_PER_UNIT, whole_page));
        Page { size: page_size, parts }
    }

    /// Whether the squares are large enough on the chosen paper to be drawn one by one.
    pub(super) fn fits_paper(&self) -> Result<(), TooMuch> {
        let Some(scene) = self.scenes.first() else { return Ok(()) };
        let smallest_pitch = scene.look.style.smallest_drawn_pitch();
        let fits = |paper| self.poster(paper).sheet.pitch() >= smallest_pitch;
        let paper = self.framing.paper;
        if fits(paper) {
            return Ok(());
        }
        let board_width = room_on_page(paper.size()).x - 2.0 * Sheet::MARGIN;
        let side = (f64::from(board_width) / smallest_pitch) as u32;
        let larger = Paper::ALL.into_iter().find(|&other| fits(other));
        Err(TooMuch::Fineness { paper, side, larger })
    }

    /// Lays the picture out on the paper, upright or turned.
    fn poster(&self, paper: Paper) -> Poster {
        let scenes = self.scenes_on_paper();
        let trimmings = self.framing.trimmings();
        let on_page = |page_size| {
            let sheet = Sheet::within(&scenes, trimmings, room_on_page(page_size));
            Poster { sheet, page_size }
        };
        let upright = on_page(paper.size());
        let turned = on_page(paper.size().yx());
        if turned.sheet.pitch() > GAIN_WORTH_TURNING * upright.sheet.pitch() {
            turned
        } else {
            upright
        }
    }

    fn scenes_on_paper(&self) -> Vec<Scene> {
        let mut scenes = self.scenes.clone();
        for scene in &mut scenes {
            scene.look.palette = match (scene.look.style, self.framing.page_ground) {
                (Style::Print, _) => &Palette::PRINT,
                (_, Theme::Light) => &Palette::PAPER,
                (_, Theme::Dark) => &Palette::DARK,
            };
        }
        scenes
    }
}

/// The room within the margins of a page, in units of the drawing.
fn room_on_page(page_size: Vec2) -> Vec2 {
    (page_size - Vec2::splat(2.0 * PAGE_MARGIN)) / POINTS_PER_UNIT
}
