//! The figures, written on their squares.

use emath::Align2;

use super::{Colouring, Layout, Scene, Shape, Text};
use crate::board::Square;

/// Below this size in points, the figures take their short form, if that can be set larger.
const COMFORTABLE_FONT: f32 = 12.0;

/// Below this size in points, the figures could not be read, and are left out.
const SMALLEST_FONT: f32 = 7.5;

pub fn draw(
    shapes: &mut Vec<Shape>,
    squares: impl Iterator<Item = Square>,
    scene: &Scene,
    layout: &Layout,
    colouring: &Colouring<'_>,
) {
    let Some(figures) = &scene.figures else { return };
    let side = layout.tile_side();
    let preferred_size = (0.3 * side).max((0.5 * side).min(13.0));
    let room = 0.86 * side;
    let [full_size, short_size] =
        figures.widths.map(|width| (room / width).min(preferred_size).floor());
    let is_short = full_size < COMFORTABLE_FONT.min(short_size);
    let size = if is_short { short_size } else { full_size };
    if size < SMALLEST_FONT {
        return;
    }
    let size_of_zero = size.min(0.75 * preferred_size).max(SMALLEST_FONT);

    for square in squares {
        let Some(figure) = figures.figure(square) else { continue };
        let [full_text, short_text] = &figure.texts;
        let text = if is_short { short_text.clone() } else { full_text.clone() };
        let at = layout.centre(square);
        if figure.amount.is_zero() {
            shapes.push(Shape::text(Text {
                text,
                at,
                anchor: Align2::CENTER_CENTER,
                size: size_of_zero,
                is_bold: false,
                colour: scene.look.palette.weak_text,
            }));
        } else {
            shapes.push(Shape::centred_text(text, at, size, colouring.blank(square).ink()));
        }
    }
}
