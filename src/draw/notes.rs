//! What a search, a game or a verdict has to say about single squares. Each kind has a shape of
//! its own.

use emath::{Pos2, Rect, Vec2, vec2};

use super::layout::rounding;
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
                shapes.push(Shape::Disc {
                    centre,
                    radius: (side * 0.12).max(2.0),
                    fill: palette.weak_text.into(),
                });
            }
            NoteKind::Candidate { figure, is_chosen } => {
                let radius = (side * 0.24).max((side * 0.42).min(10.0));
                let (fill, ink) = if is_chosen {
                    (palette.text, palette.backdrop)
                } else {
                    (palette.backdrop, palette.text)
                };
                shapes.push(Shape::Disc { centre, radius, fill: fill.into() });
                shapes.push(Shape::Ring {
                    centre,
                    radius,
                    stroke: Stroke::new(line, palette.text),
                });
                shapes
                    .extend(figure.and_then(|it| {
                        figure_at(it.to_string(), centre, 1.1 * radius / side, ink)
                    }));
            }
            NoteKind::Stranded => {
                let corners = [vec2(0.0, -0.24), vec2(0.25, 0.19), vec2(-0.25, 0.19)]
                    .map(|it| centre + side * it);
                shapes.push(Shape::Triangle { corners, fill: palette.mark.into() });
                shapes.extend(figure_at(
                    "!".into(),
                    centre + vec2(0.0, side * 0.04),
                    0.26,
                    palette.backdrop,
                ));
            }
            NoteKind::Vacated(step) => {
                let stroke = Stroke::new(line, palette.error);
                shapes.push(Shape::Frame { rect: tile, radius: rounding(side), stroke });
                shapes.extend(figure_at(step.to_string(), centre, 0.3, palette.text));
                let half = side * vec2(0.26, -0.18);
                shapes.push(Shape::Line { ends: [centre - half, centre + half], stroke });
            }
            NoteKind::Unchecked(value) => {
                let numerals = numerals.filter(|_| layout.area.contains(centre));
                let colour = palette.weak_text;
                shapes.extend(numerals.map(|numerals| Shape::Number {
                    value,
                    centre,
                    numerals,
                    colour,
                }));
            }
            NoteKind::Pointed { from } => {
                let ends = from.and_then(|from| joining([from, square], 0.3, layout));
                let rect = Rect::from_center_size(centre, tile.size().max(Vec2::splat(8.0)));
                for stroke in [
                    Stroke::new(3.0 * line, palette.backdrop),
                    Stroke::new(1.6 * line, palette.mark),
                ] {
                    shapes.extend(ends.map(|ends| Shape::Line { ends, stroke }));
                    shapes.push(Shape::Frame { rect, radius: rounding(side), stroke });
                }
            }
            NoteKind::Fault { from } => {
                let rect = Rect::from_center_size(centre, tile.size().max(Vec2::splat(12.0)));
                shapes.push(Shape::Frame {
                    rect,
                    radius: rounding(side),
                    stroke: Stroke::new(2.0 * line, palette.error),
                });
                let ends = from
                    .filter(|_| side > 10.0)
                    .and_then(|from| joining([from, square], 0.3, layout));
                if let Some(ends) = ends {
                    illegal_move(shapes, ends, side, palette);
                }
            }
        }
    }
}

fn illegal_move(shapes: &mut Vec<Shape>, ends: [Pos2; 2], side: f32, palette: &Palette) {
    let (centre, radius) = (ends[0].lerp(ends[1], 0.5), (side * 0.16).max(6.0));
    shapes.extend([
        Shape::Line { ends, stroke: Stroke::new(0.6 * radius, palette.backdrop) },
        Shape::Disc { centre, radius: 1.2 * radius, fill: palette.backdrop.into() },
        Shape::Line { ends, stroke: Stroke::new(0.28 * radius, palette.error) },
        Shape::Disc { centre, radius, fill: palette.error.into() },
    ]);
    shapes.extend(Shape::cross(
        centre,
        0.42 * radius,
        Stroke::new(0.24 * radius, palette.backdrop),
    ));
}
