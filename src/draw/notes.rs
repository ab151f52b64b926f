//! What a search, a game or a verdict has to say about single squares. Each kind has a shape of
//! its own.

use emath::{Pos2, vec2};

use super::layout::{at_least, rounding};
use super::path::joining;
use super::{Layout, Note, NoteKind, Numerals, Palette, Scene, Shape, Stroke};

pub fn draw(shapes: &mut Vec<Shape>, scene: &Scene, layout: &Layout, numerals: Option<Numerals>) {
    let palette = scene.look.palette;
    for &Note { square, kind } in &scene.notes {
        let tile = layout.tile(square);
        let (centre, side) = (tile.center(), tile.width());
        let line = (side * 0.03).max(1.2);
        let figure_at = |text: String, at, scale: f32, colour| {
            let size = (side * scale).round();
            (size >= 7.0).then(|| Shape::figure(text, at, size, colour))
        };
        match kind {
            NoteKind::Candidate { figure: None, is_chosen: false } => {
                shapes.push(Shape::disc(centre, (side * 0.12).max(2.0), palette.weak_text));
            }
            NoteKind::Candidate { figure, is_chosen } => {
                let radius = (side * 0.24).max((side * 0.42).min(10.0));
                let (fill, ink) = if is_chosen {
                    (palette.text, palette.backdrop)
                } else {
                    (palette.backdrop, palette.text)
                };
                shapes.push(Shape::disc(centre, radius, fill));
                shapes.push(Shape::ring(centre, radius, Stroke::new(line, palette.text)));
                if let Some(figure) = figure {
                    shapes.extend(figure_at(figure.to_string(), centre, 1.1 * radius / side, ink));
                }
            }
            NoteKind::Stranded => {
                let corners = [vec2(0.0, -0.24), vec2(0.25, 0.19), vec2(-0.25, 0.19)]
                    .map(|it| centre + side * it);
                shapes.push(Shape::Triangle { corners, fill: palette.mark.into() });
                let at = centre + vec2(0.0, side * 0.04);
                shapes.extend(figure_at("!".into(), at, 0.26, palette.backdrop));
            }
            NoteKind::Vacated(step) => {
                let stroke = Stroke::new(line, palette.error);
                shapes.push(Shape::frame(tile, rounding(side), stroke));
                shapes.extend(figure_at(step.to_string(), centre, 0.3, palette.text));
                let half = side * vec2(0.26, -0.18);
                shapes.push(Shape::line([centre - half, centre + half], stroke));
            }
            NoteKind::Unchecked(value) => {
                if let Some(numerals) = numerals.filter(|_| layout.area.contains(centre)) {
                    let colour = palette.weak_text;
                    shapes.push(Shape::Number { value, centre, numerals, colour });
                }
            }
            NoteKind::Pointed { from } => {
                let ends = from.and_then(|from| joining([from, square], 0.3, layout));
                for (width, colour) in [(3.0, palette.backdrop), (1.6, palette.mark)] {
                    let stroke = Stroke::new(width * line, colour);
                    shapes.extend(ends.map(|ends| Shape::line(ends, stroke)));
                    shapes.push(Shape::frame(at_least(tile, 8.0), rounding(side), stroke));
                }
            }
            NoteKind::Fault { from } => {
                let stroke = Stroke::new(2.0 * line, palette.error);
                shapes.push(Shape::frame(at_least(tile, 12.0), rounding(side), stroke));
                let from = from.filter(|_| side > 10.0);
                if let Some(ends) = from.and_then(|from| joining([from, square], 0.3, layout)) {
                    illegal_move(shapes, ends, side, palette);
                }
            }
        }
    }
}

fn illegal_move(shapes: &mut Vec<Shape>, ends: [Pos2; 2], side: f32, palette: &Palette) {
    let (centre, radius) = (ends[0].lerp(ends[1], 0.5), (side * 0.16).max(6.0));
    shapes.extend([
        Shape::line(ends, Stroke::new(0.6 * radius, palette.backdrop)),
        Shape::disc(centre, 1.2 * radius, palette.backdrop),
        Shape::line(ends, Stroke::new(0.28 * radius, palette.error)),
        Shape::disc(centre, radius, palette.error),
    ]);
    let stroke = Stroke::new(0.24 * radius, palette.backdrop);
    shapes.extend(Shape::cross(centre, 0.42 * radius, stroke));
}
