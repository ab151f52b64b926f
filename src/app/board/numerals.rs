//! Step numbers, set from ten ready-made digits: laying out each number would cost most of a frame.

use std::sync::Arc;

use egui::{Galley, Painter, Pos2, Shape, Vec2, vec2};

use super::Layout;
use crate::app::theme;
use crate::look::Palette;

/// Below this size in points, a number can no longer be read.
const SMALLEST_FONT: f32 = 7.5;

/// A digit's width, and the height of a line of digits, in font sizes.
const ADVANCE: f32 = 0.62;
const LINE: f32 = 1.05;

pub struct Numerals {
    digits: [Arc<Galley>; 10],
    font_size: f32,
}

impl Numerals {
    /// Digits of a size at which every number up to `largest` fits its square, if that is legible.
    pub fn fitting(
        painter: &Painter,
        layout: &Layout,
        largest: u64,
        palette: &Palette,
    ) -> Option<Self> {
        let side = layout.pitch as f32 - layout.gap();
        let widest = (side * 0.82) / (ADVANCE * digit_count(largest));
        let handsome = (side * 0.3).max((side * 0.55).min(13.0));
        let font_size = (widest.min(handsome) * 2.0).floor() / 2.0;
        let digit = |digit: usize| {
            painter.layout_no_wrap(digit.to_string(), theme::bold(font_size), palette.ink.into())
        };
        (font_size >= SMALLEST_FONT).then(|| Self { digits: std::array::from_fn(digit), font_size })
    }

    /// The room that a number takes.
    pub fn extent(&self, number: u64) -> Vec2 {
        self.font_size * vec2(ADVANCE * digit_count(number), LINE)
    }

    pub fn draw(&self, shapes: &mut Vec<Shape>, number: u64, centre: Pos2) {
        let advance = self.font_size * ADVANCE;
        let mut x = centre.x - self.extent(number).x / 2.0;
        for digit in itoa::Buffer::new().format(number).bytes() {
            let galley = &self.digits[usize::from(digit - b'0')];
            let corner = Pos2::new(x + advance / 2.0, centre.y) - galley.size() / 2.0;
            shapes.push(Shape::galley(corner, Arc::clone(galley), egui::Color32::PLACEHOLDER));
            x += advance;
        }
    }
}

fn digit_count(number: u64) -> f32 {
    (number.max(1).ilog10() + 1) as f32
}
