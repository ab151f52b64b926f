//! The star on the start and the flag on the end.

use emath::{Pos2, Rect, vec2};

use super::{Colouring, Layout, Palette, Rgb, Scene, Shape, Stroke, Style};
use crate::board::Square;

/// Squares of fewer points than this have no corner to spare.
const SMALLEST_WITH_CORNERS: f64 = 30.0;

pub fn draw(shapes: &mut Vec<Shape>, scene: &Scene, layout: &Layout, colouring: &Colouring<'_>) {
    let fill = |square: Square| colouring.fill(square, scene.step_at(square).unwrap_or(0));
    if let Some(start) = scene.start.filter(|_| scene.look.layers.star) {
        let colour = if fill(start).is_light() { scene.look.palette.mark } else { Palette::GOLD };
        let tile = layout.tile(start);
        match scene.look.style {
            // With no tile, it would not be clear whose corner it is in.
            Style::Line if layout.pitch >= 18.0 => {
                let size = (0.3 * tile.width()).max(12.0);
                star_at(shapes, tile.center(), size, colour, scene.look.palette.backdrop);
            }
            _ if layout.pitch >= SMALLEST_WITH_CORNERS => {
                let corner = tile.lerp_inside([0.85, 0.15]);
                star_at(shapes, corner, 0.2 * tile.width(), colour, fill(start));
            }
            _ => outline(shapes, tile, colour),
        }
    }
    if let Some(end) = scene.end {
        flag(shapes, layout.tile(end), layout.pitch >= SMALLEST_WITH_CORNERS, fill(end).ink());
    }
}

/// The star stands on a patch of the ground, which keeps the line off it.
fn star_at(shapes: &mut Vec<Shape>, centre: Pos2, size: f32, colour: Rgb, ground: Rgb) {
    shapes.push(Shape::disc(centre, 0.55 * size, ground));
    shapes.push(Shape::Symbol { character: '★', centre, size: size.round(), colour });
}

/// In place of the star, a small square gets a frame and a tiny one a ring.
fn outline(shapes: &mut Vec<Shape>, tile: Rect, colour: Rgb) {
    if tile.width() >= 9.0 {
        shapes.push(Shape::frame(tile.expand(1.0), 1.0, Stroke::new(1.5, colour)));
    } else {
        let strokes = [Stroke::new(3.5, Palette::SHADOW.at(0.45)), Stroke::new(1.8, colour)];
        shapes.extend(strokes.map(|stroke| Shape::ring(tile.center(), 6.5, stroke)));
    }
}

/// The flag stands in the corner of a large square, and is planted on a small one.
fn flag(shapes: &mut Vec<Shape>, tile: Rect, fits_corner: bool, colour: Rgb) {
    let (foot, height) = if fits_corner {
        (tile.lerp_inside([0.77, 0.3]), tile.width() * 0.23)
    } else {
        (tile.center(), 13.0)
    };
    let at = |right: f32, up: f32| foot + height * vec2(right, -up);
    shapes.push(Shape::line([foot, at(0.0, 1.0)], Stroke::new((0.09 * height).max(1.5), colour)));
    let corners = [at(0.0, 1.0), at(0.75, 0.72), at(0.0, 0.44)];
    shapes.push(Shape::Triangle { corners, fill: colour.into() });
}
