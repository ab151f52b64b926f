//! The figures, written on their squares.

use emath::{Align2, vec2};

use super::{Colouring, Layout, Scene, Shape, Text};
use crate::board::Square;
use crate::messages;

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
        let (centre, fill) = (layout.centre(square), colouring.blank(square));
        let mut write = |text: String, down: f32, size: f32, is_bold, colour| {
            let (at, anchor) = (centre + vec2(0.0, down), Align2::CENTER_CENTER);
            shapes.push(Shape::Text(Box::new(Text { text, at, anchor, size, is_bold, colour })));
        };
        let text = figure.texts[form].clone();
        match figure.amount.estimate().filter(|_| side > 3.0 * size) {
            Some(estimate) => {
                let small = (0.8 * size).floor().max(SMALLEST_FONT);
                let doubt = if estimate.is_rough { "?" } else { "" };
                write(text, -0.45 * size, size, true, fill.ink());
                write(messages::margin(estimate) + doubt, 0.75 * size, small, false, fill.ink());
            }
            None if figure.amount.is_zero() => {
                let small = size.min(0.75 * handsome).max(SMALLEST_FONT);
                write(text, 0.0, small, false, scene.look.palette.weak_text);
            }
            None => write(text, 0.0, size, true, fill.ink()),
        }
    }
}
