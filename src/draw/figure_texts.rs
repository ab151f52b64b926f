//! The figures, written on their squares.

use emath::Align2;

use super::{Colouring, Layout, Scene, Shape, Text};
use crate::board::Square;

/// Below these sizes in points, a shorter form is tried, and then none.
const COMFORTABLE_FONT: f32 = 12.0;
const SMALLEST_FONT: f32 = 7.5;

pub fn draw(
    shapes: &mut Vec<Shape>,
    squares: impl Iterator<Item = Square>,
    scene: &Scene,
    layout: &Layout,
    colouring: &Colouring<'_>,
) {
    let Some(figures) = &scene.figures else { return };
    let side = layout.pitch as f32 - layout.gap();
    let handsome = (0.3 * side).max((0.5 * side).min(13.0));
    let fonts = figures.widths.map(|width| (0.86 * side / width).min(handsome).floor());
    let form = usize::from(fonts[0] < COMFORTABLE_FONT.min(fonts[1]));
    let size = fonts[form];
    if size < SMALLEST_FONT {
        return;
    }
    for (square, figure) in squares.filter_map(|it| Some((it, figures.figure(it)?))) {
        let (size, is_bold, colour) = if figure.amount.is_zero() {
            (size.min(0.75 * handsome).max(SMALLEST_FONT), false, scene.look.palette.weak_text)
        } else {
            (size, true, colouring.blank(square).ink())
        };
        let (text, at, anchor) =
            (figure.texts[form].clone(), layout.centre(square), Align2::CENTER_CENTER);
        shapes.push(Shape::Text(Box::new(Text { text, at, anchor, size, is_bold, colour })));
    }
}
