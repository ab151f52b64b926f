//! What a search, a game or a verdict has to say about single squares. Each kind has a shape of
//! its own.

use emath::{Pos2, vec2};

use super::layout::{at_least, rounding};
use super::path::joining;
use super::{Layout, Note, NoteKind, Numerals, Palette, Scene, Shape, Stroke};
use crate::board::Square;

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
                if let Some(from) = from.filter(|_| side > 10.0) {
                    let radius = (side * 0.13).max(4.5);
                    cross_out(shapes, facing_corner(square, from, layout), radius, palette);
                }
            }
        }
    }
}

/// These lines go under the numbers.
pub fn draw_illegal_moves(shapes: &mut Vec<Shape>, scene: &Scene, layout: &Layout) {
    let (palette, width) = (scene.look.palette, (layout.pitch as f32 * 0.045).max(1.6));
    for note in &scene.notes {
        if let NoteKind::Fault { from: Some(from) } = note.kind
            && from != note.square
        {
            let ends = [layout.centre(from), facing_corner(note.square, from, layout)];
            shapes.push(Shape::line(ends, Stroke::new(2.0 * width, palette.backdrop)));
            shapes.push(Shape::line(ends, Stroke::new(width, palette.error)));
        }
    }
}

/// The corner of a square that is nearest to the knight's. Numbers keep clear of corners, except
/// of the knight's own top left one.
fn facing_corner(square: Square, knight: Square, layout: &Layout) -> Pos2 {
    let (cell, other) = (layout.cell(square), layout.cell(knight));
    let corners = [cell.left_top(), cell.right_top(), cell.left_bottom(), cell.right_bottom()];
    let free = corners.into_iter().filter(|&corner| corner != other.left_top());
    free.min_by_key(|corner| corner.distance(other.center()) as u32).unwrap_or(cell.min)
}

fn cross_out(shapes: &mut Vec<Shape>, centre: Pos2, radius: f32, palette: &Palette) {
    shapes.push(Shape::disc(centre, 1.2 * radius, palette.backdrop));
    shapes.push(Shape::disc(centre, radius, palette.error));
    let stroke = Stroke::new(0.24 * radius, palette.backdrop);
    shapes.extend(Shape::cross(centre, 0.42 * radius, stroke));
}
