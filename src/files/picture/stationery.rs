//! A page that is being filled with black ink. Lengths are in points.

use emath::{Align, Align2, Pos2, Rect, Vec2, pos2};

use super::page::{Page, Part};
use super::paragraph::{Paragraph, bold_label, label};
use super::sheet::in_greys;
use super::svg::SvgWriter;
use crate::draw::{Palette, Rgb, Shape, Stroke};
use crate::files::paper::{PAGE_MARGIN, Paper};

pub const INK: Rgb = Palette::PRINT.text;

/// The room for a title: one line at its full size, or two smaller ones.
pub const TITLE_HEIGHT: f32 = 36.0;
const TITLE_SIZE: f32 = 20.0;

pub const TEXT_SIZE: f32 = 10.5;
pub const SMALL_SIZE: f32 = 9.0;

/// The room for the page's number, at the bottom.
pub const FOOT: f32 = 16.0;

pub struct Stationery {
    size: Vec2,
    pub shapes: Vec<Shape>,
    /// Drawings with a scale of their own, which lie under the shapes.
    pub parts: Vec<Part>,
}

/// All of a page that is within its margins and above its foot.
pub fn printable(paper: Paper) -> Rect {
    let within_margins = Rect::from_min_size(Pos2::ZERO, paper.size()).shrink(PAGE_MARGIN);
    within_margins.with_max_y(within_margins.bottom() - FOOT)
}

impl Stationery {
    pub fn new(paper: Paper) -> Self {
        Self { size: paper.size(), shapes: Vec::new(), parts: Vec::new() }
    }

    /// Sets a title of any length at the top of `area`, within [`TITLE_HEIGHT`].
    pub fn title(&mut self, text: &str, area: Rect) {
        let area = area.with_max_y(area.top() + TITLE_HEIGHT);
        let title = Paragraph::fitted(text, TITLE_SIZE, true, area.size());
        let top = pos2(area.left(), area.center().y - title.height() / 2.0);
        self.shapes.extend(title.shapes(top, Align::Min, INK));
    }

    /// Sets sentences at the top of `area`, and returns where they end.
    pub fn paragraph(&mut self, text: &str, area: Rect) -> f32 {
        let paragraph = Paragraph::fitted(text, TEXT_SIZE, false, area.size());
        let bottom = area.top() + paragraph.height();
        self.shapes.extend(paragraph.shapes(area.min, Align::Min, INK));
        bottom
    }

    pub fn text(&mut self, text: &str, at: Pos2, anchor: Align2, size: f32) {
        self.shapes.push(label(text, at, anchor, size, INK));
    }

    pub fn bold_text(&mut self, text: &str, at: Pos2, anchor: Align2, size: f32) {
        self.shapes.push(bold_label(text, at, anchor, size, INK));
    }

    pub fn rule(&mut self, ends: [Pos2; 2], width: f32) {
        self.shapes.push(Shape::line(ends, Stroke::new(width, INK)));
    }

    /// Writes small in the foot of the page.
    pub fn foot(&mut self, text: &str, align: Align) {
        let x = PAGE_MARGIN + align.to_factor() * (self.size.x - 2.0 * PAGE_MARGIN);
        let at = pos2(x, self.size.y - PAGE_MARGIN - 5.0);
        self.text(text, at, Align2([align, Align::Center]), SMALL_SIZE);
    }

    pub fn finish(self) -> Page {
        let Self { size, shapes, mut parts } = self;
        let whole = Rect::from_min_size(Pos2::ZERO, size);
        let svg = SvgWriter::default().write(&in_greys(shapes), whole, None);
        parts.push(Part { svg, corner: Pos2::ZERO, scale: 1.0 });
        Page { size, parts }
    }
}
