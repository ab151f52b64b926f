//! Squares large enough to be drawn one by one, with their path and numbers.

use egui::{Mesh, Painter, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::layout::{Layout, rounding};
use super::numerals::Numerals;
use super::path;
use super::scene::Scene;
use crate::board::Square;
use crate::draw::Palette;
use crate::solve::Mark;

pub fn paint(painter: &Painter, scene: &Scene<'_>, layout: &Layout, palette: &'static Palette) {
    let squares = visible_steps(scene, layout);
    let pitch = layout.pitch as f32;
    let radius = if pitch < 21.0 { 0.0 } else { rounding(pitch) };
    let mut shapes = Vec::with_capacity(4 * squares.len());

    // Thousands of plain tiles cost far less as one mesh.
    let mut plain = Mesh::default();
    let underneath = painter.add(Shape::Noop);
    for &(square, step) in &squares {
        let tile = layout.tile(square);
        if scene.board.is_hole(square) {
            if scene.is_editing {
                shapes.push(Shape::rect_stroke(
                    tile,
                    radius,
                    Stroke::new(1.0, palette.outline),
                    StrokeKind::Inside,
                ));
            }
            continue;
        }
        let fill = scene.fill(square, step, palette);
        if radius == 0.0 {
            plain.add_colored_rect(tile, fill);
        } else {
            shapes.push(Shape::rect_filled(tile, radius, fill));
        }
        let outline = Stroke::new((pitch * 0.035).clamp(1.0, 3.0), palette.mark);
        shapes.extend(scene.mark(square).map(|mark| match mark {
            Mark::Subject => Shape::rect_stroke(tile, radius, outline, StrokeKind::Inside),
            Mark::Neighbour => Shape::circle_stroke(tile.center(), tile.width() * 0.34, outline),
        }));
        if scene.shown == 0 && scene.impossible_starts.contains(square) {
            shapes.extend(cross(tile, palette));
        }
    }

    // On a huge board, the first steps need not be set as small as the last.
    let squares_in_all = scene.board.square_count();
    let largest = if squares_in_all < 100_000 { squares_in_all } else { scene.shown.max(999) };
    let numerals = Numerals::fitting(painter, layout, largest, palette);
    let visited = || {
        squares
            .iter()
            .copied()
            .filter(|&(square, step)| scene.is_shown(step) && scene.board.contains(square))
    };
    path::draw(&mut shapes, scene, layout, palette, visited(), numerals.as_ref());
    path::draw_forced(&mut shapes, scene, layout, palette);
    if let Some(numerals) = numerals {
        visited()
            .for_each(|(square, step)| numerals.draw(&mut shapes, step, layout.centre(square)));
    }
    painter.set(underneath, plain);
    painter.extend(shapes);
}

/// Each square in view with its step, or 0.
fn visible_steps(scene: &Scene<'_>, layout: &Layout) -> Vec<(Square, u64)> {
    let (rows, cols) = layout.visible();
    let mut squares = Vec::with_capacity(rows.len() * cols.len());
    let mut steps = vec![0; cols.len()];
    for row in rows {
        if let Some(walk) = scene.walk {
            walk.read_row(Square::new(row, cols.start), &mut steps);
        }
        squares.extend(cols.clone().map(|col| Square::new(row, col)).zip(steps.iter().copied()));
    }
    squares
}

/// The small × of a square from which no tour starts.
fn cross(tile: Rect, palette: &Palette) -> [Shape; 2] {
    let arm = (tile.width() * 0.06).clamp(1.8, 5.0);
    let stroke = Stroke::new((arm * 0.4).max(1.0), palette.weak_text);
    let line =
        |half: Vec2| Shape::line_segment([tile.center() - half, tile.center() + half], stroke);
    [line(vec2(arm, arm)), line(vec2(arm, -arm))]
}
