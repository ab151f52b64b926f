//! Step numbers, set from ready-made digits: laying out each number would cost most of a frame.

use std::sync::Arc;

use egui::{Color32, Galley, Painter, Pos2, Shape, vec2};

use super::layout::Layout;
use crate::app::theme;
use crate::draw::{Palette, numerals};

pub struct Numerals {
    /// The digits, and then the comma.
    glyphs: [Arc<Galley>; 11],
    pub style: numerals::Style,
}

impl Numerals {
    /// Digits of a size at which every number up to `largest` fits its square, if that is legible.
    pub fn fitting(
        painter: &Painter,
        layout: &Layout,
        largest: u64,
        palette: &Palette,
    ) -> Option<Self> {
        let style = numerals::Style::fitting(layout.pitch as f32 - layout.gap(), largest)?;
        let glyph = |index: usize| {
            painter.layout_no_wrap(
                "0123456789,"[index..=index].into(),
                theme::bold(style.font_size),
                palette.ink.into(),
            )
        };
        Some(Self { glyphs: std::array::from_fn(glyph), style })
    }

    pub fn draw(&self, shapes: &mut Vec<Shape>, number: u64, centre: Pos2) {
        self.style.set(number, |glyph, [x, y]| {
            let galley = &self.glyphs[glyph.to_digit(10).unwrap_or(10) as usize];
            let corner = centre + vec2(x, y) - galley.size() / 2.0;
            shapes.push(Shape::galley(corner, Arc::clone(galley), Color32::PLACEHOLDER));
        });
    }
}
