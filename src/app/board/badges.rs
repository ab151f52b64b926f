//! What stands on single squares: the knight, the star, the flag, and the frames of pointer and cursor.

use egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::layout::{Layout, SMALLEST_TILE, rounding};
use super::scene::Scene;
use crate::app::theme;
use crate::board::Square;
use crate::draw::Palette;

/// Squares of fewer points than this have no corner to spare.
const SMALLEST_WITH_CORNERS: f64 = 30.0;

pub fn paint(painter: &Painter, scene: &Scene<'_>, layout: &Layout, palette: &Palette) {
    if let Some(start) = scene.start.filter(|_| scene.layers.star) {
        let colour = if scene.step_at(start).is_some() { palette.star } else { palette.mark };
        badge(painter, layout, start, ("★", 0.2), vec2(-1.0, -1.0), colour.into());
    }
    if let Some(end) = scene.end {
        let colour = if scene.step_at(end).is_some() { palette.ink } else { palette.text };
        flag(painter, layout.tile(end), layout.pitch >= SMALLEST_WITH_CORNERS, colour.into());
    }
    if let Some(current) = scene.current().filter(|_| scene.layers.knight) {
        badge(painter, layout, current, ("♞", 0.32), vec2(1.0, -1.0), palette.ink.into());
    }
}

/// A symbol in a corner of a large square, a frame on a small one, a ring around a tiny one.
fn badge(
    painter: &Painter,
    layout: &Layout,
    square: Square,
    (symbol, scale): (&str, f32),
    corner: Vec2,
    colour: Color32,
) {
    let tile = layout.tile(square);
    if layout.pitch >= SMALLEST_WITH_CORNERS {
        let size = (tile.width() * scale).round();
        let centre = tile.center() + corner * (tile.width() * 0.45 - size * 0.42);
        symbol_at(painter, centre, symbol, size, colour);
    } else if layout.pitch >= SMALLEST_TILE {
        painter.rect_stroke(tile, 1, Stroke::new(1.5, colour), StrokeKind::Middle);
    } else {
        let radius = (tile.width() * 0.75).max(6.0);
        painter.circle_stroke(
            tile.center(),
            radius,
            Stroke::new(3.5, Color32::from_black_alpha(110)),
        );
        painter.circle_stroke(tile.center(), radius, Stroke::new(1.8, colour));
    }
}

/// The end's flag: in the corner of a large square, and planted on a small one.
fn flag(painter: &Painter, tile: Rect, fits_corner: bool, colour: Color32) {
    let (foot, height) = if fits_corner {
        (tile.lerp_inside([0.12, 0.34]), tile.width() * 0.25)
    } else {
        (tile.center(), 13.0)
    };
    let at = |right: f32, up: f32| foot + height * vec2(right, -up);
    painter.line_segment([foot, at(0.0, 1.0)], Stroke::new(1.5, colour));
    painter.add(Shape::convex_polygon(
        vec![at(0.0, 1.0), at(0.75, 0.72), at(0.0, 0.44)],
        colour,
        Stroke::NONE,
    ));
}

/// Centres the ink of a symbol, which its line of text does not.
fn symbol_at(painter: &Painter, centre: Pos2, symbol: &str, size: f32, colour: Color32) {
    let galley = painter.layout_no_wrap(symbol.into(), theme::regular(size), colour);
    painter.galley(centre - galley.mesh_bounds.center().to_vec2(), galley, colour);
}

pub fn pointers(
    painter: &Painter,
    layout: &Layout,
    palette: &Palette,
    hovered: Option<Square>,
    cursor: Option<Square>,
) {
    for (square, width) in [(hovered, 1.5), (cursor, 3.0)] {
        if let Some(tile) = square.map(|square| layout.tile(square)) {
            let frame: Rect =
                Align2::CENTER_CENTER.anchor_size(tile.center(), tile.size().max(Vec2::splat(5.0)));
            let radius = rounding(tile.width());
            painter.rect_stroke(
                frame,
                radius,
                Stroke::new(width, palette.text),
                StrokeKind::Outside,
            );
        }
    }
}
