//! The star on the start and the flag on the end.

use emath::{Pos2, Rect, vec2};

use super::{Colouring, Layout, Palette, Rgb, Scene, Shape, Stroke, Style};
use crate::board::Square;

/// Squares of fewer points than this have no corner to spare.
const SMALLEST_WITH_CORNERS: f64 = 30.0;

/// In the Line style the star stands in the middle, and would cover a square of fewer points.
const SMALLEST_WITH_CENTRED_STAR: f64 = 18.0;

/// A frame around a tile of fewer points would be hard to find.
const SMALLEST_FRAMED: f32 = 9.0;

pub fn draw(shapes: &mut Vec<Shape>, scene: &Scene, layout: &Layout, colouring: &Colouring<'_>) {
    let fill_of = |square: Square| colouring.fill(square, scene.step_at(square).unwrap_or(0));
    if scene.look.layers.star
        && let Some(start) = scene.start
    {
        draw_start(shapes, scene, layout, layout.tile(start), fill_of(start));
    }
    if let Some(end) = scene.end {
        let fits_corner = layout.pitch >= SMALLEST_WITH_CORNERS;
        draw_flag(shapes, layout.tile(end), fits_corner, fill_of(end).ink());
    }
}

/// Marks the tile of the start, whose colour is `fill`.
fn draw_start(shapes: &mut Vec<Shape>, scene: &Scene, layout: &Layout, tile: Rect, fill: Rgb) {
    let palette = scene.look.palette;
    let colour = if fill.is_light() { palette.mark } else { Palette::GOLD };
    if scene.look.style == Style::Line && layout.pitch >= SMALLEST_WITH_CENTRED_STAR {
        // With no tile, it would not be clear whose corner the star is in.
        let size = (0.3 * tile.width()).max(12.0);
        draw_star(shapes, tile.center(), size, colour, palette.backdrop);
    } else if layout.pitch >= SMALLEST_WITH_CORNERS {
        let top_right = tile.lerp_inside([0.85, 0.15]);
        draw_star(shapes, top_right, 0.2 * tile.width(), colour, fill);
    } else {
        draw_outline(shapes, tile, colour);
    }
}

/// The star stands on a patch of the `ground` colour, which keeps the line off it.
fn draw_star(shapes: &mut Vec<Shape>, centre: Pos2, size: f32, colour: Rgb, ground: Rgb) {
    shapes.push(Shape::disc(centre, 0.55 * size, ground));
    shapes.push(Shape::Symbol { character: '★', centre, size: size.round(), colour });
}

/// In place of the star, a small square gets a frame and a tiny one a ring.
fn draw_outline(shapes: &mut Vec<Shape>, tile: Rect, colour: Rgb) {
    if tile.width() >= SMALLEST_FRAMED {
        shapes.push(Shape::frame(tile.expand(1.0), 1.0, Stroke::new(1.5, colour)));
    } else {
        let radius = 6.5;
        let edge = Stroke::new(3.5, Palette::SHADOW.at(0.45));
        shapes.push(Shape::ring(tile.center(), radius, edge));
        shapes.push(Shape::ring(tile.center(), radius, Stroke::new(1.8, colour)));
    }
}

/// The flag stands in the corner of a large square, and is planted on a small one.
fn draw_flag(shapes: &mut Vec<Shape>, tile: Rect, fits_corner: bool, colour: Rgb) {
    let foot = if fits_corner { tile.lerp_inside([0.77, 0.3]) } else { tile.center() };
    let height = if fits_corner { tile.width() * 0.23 } else { 13.0 };
    let from_foot = |right: f32, up: f32| foot + height * vec2(right, -up);
    let top = from_foot(0.0, 1.0);
    let pole = Stroke::new((0.09 * height).max(1.5), colour);
    shapes.push(Shape::line([foot, top], pole));
    let corners = [top, from_foot(0.75, 0.72), from_foot(0.0, 0.44)];
    shapes.push(Shape::Triangle { corners, fill: colour.into() });
}
