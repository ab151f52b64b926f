//! Squares large enough to be drawn one by one, and their numbers.
//!
//! `steps` always has each square in view with its step, or 0.

use emath::{Rect, Vec2, vec2};

use super::layout::rounding;
use super::{Colouring, Layout, Numerals, Rgb, Scene, Shape, Stroke, Style};
use crate::board::Square;
use crate::solve::Mark;

/// Between squares of fewer points, a rule or a gap would compete with the line.
const SMALLEST_RULED: f32 = 16.0;

/// On squares of fewer points, round corners would be too small to see.
const SMALLEST_ROUNDED: f32 = 21.0;

pub fn draw(
    shapes: &mut Vec<Shape>,
    steps: &[(Square, u64)],
    scene: &Scene,
    layout: &Layout,
    colouring: &Colouring<'_>,
) {
    let squares = steps.iter().copied().filter(|&(square, _)| !scene.board.is_hole(square));
    match scene.look.style {
        Style::Classic | Style::Gradient => draw_filled(shapes, squares, scene, layout, colouring),
        Style::Line => draw_dotted(shapes, squares, scene, layout, colouring),
        Style::Print => draw_ruled(shapes, squares, scene, layout, colouring),
    }
    draw_markings(shapes, steps, scene, layout);
}

/// Gives every square a tile of its colour.
fn draw_filled(
    shapes: &mut Vec<Shape>,
    squares: impl Iterator<Item = (Square, u64)>,
    scene: &Scene,
    layout: &Layout,
    colouring: &Colouring<'_>,
) {
    let radius = corner_radius(layout);
    let is_all_line = scene.is_finished() && scene.numerals(layout).is_none();
    let smallest_with_gaps = if is_all_line { 2.0 * SMALLEST_RULED } else { SMALLEST_RULED };
    let is_seamless = (layout.pitch as f32) < smallest_with_gaps;
    for (square, step) in squares {
        let fill = colouring.fill(square, step);
        if is_seamless && scene.is_shown(step) {
            shapes.push(Shape::rect(layout.cell(square), 0.0, fill));
        } else {
            shapes.push(Shape::rect(layout.tile(square), radius, fill));
        }
    }
}

/// Gives a tile only to a square with a special colour, and a dot to one that is still to be
/// reached.
fn draw_dotted(
    shapes: &mut Vec<Shape>,
    squares: impl Iterator<Item = (Square, u64)>,
    scene: &Scene,
    layout: &Layout,
    colouring: &Colouring<'_>,
) {
    let palette = scene.look.palette;
    let radius = corner_radius(layout);
    for (square, step) in squares {
        let fill = colouring.fill(square, step);
        if !palette.blank.contains(&fill) {
            shapes.push(Shape::rect(layout.tile(square), radius, fill));
        } else if !scene.is_shown(step) && !scene.is_crossed_out(square) {
            shapes.push(dot(square, layout, fill.mix(palette.weak_text, 0.3)));
        }
    }
}

/// Draws squares with a thin rule between them. Small ones have none, since it would hide the line.
fn draw_ruled(
    shapes: &mut Vec<Shape>,
    squares: impl Iterator<Item = (Square, u64)>,
    scene: &Scene,
    layout: &Layout,
    colouring: &Colouring<'_>,
) {
    let palette = scene.look.palette;
    let has_rules = layout.pitch >= f64::from(SMALLEST_RULED);
    let rule_width = if has_rules { (layout.pitch as f32 / 90.0).round().max(1.0) } else { 0.0 };
    // Rules are strokes, on top: a PDF viewer may drop a thin gap between fills, but never a line.
    let stroke = Stroke::new(rule_width, palette.outline);
    let mut rules = Vec::new();
    for (square, step) in squares {
        let cell = layout.cell(square);
        let fill = colouring.fill(square, step);
        if has_rules {
            let outside = Rect::from_min_max(cell.min, cell.max + Vec2::splat(rule_width));
            rules.push(Shape::frame(outside, 0.0, stroke));
        }
        if has_rules || fill != palette.backdrop {
            let inside = Rect::from_min_max(cell.min + Vec2::splat(rule_width), cell.max);
            shapes.push(Shape::rect(inside, 0.0, fill));
        }
    }
    shapes.extend(rules);
}

/// Marks the holes, the squares that a proof is about, and the squares that are crossed out.
fn draw_markings(shapes: &mut Vec<Shape>, steps: &[(Square, u64)], scene: &Scene, layout: &Layout) {
    let palette = scene.look.palette;
    let pitch = layout.pitch as f32;
    let radius = corner_radius(layout);
    let hole_stroke = Stroke::new(1.0, palette.outline);
    let proof_stroke = Stroke::new((pitch * 0.035).clamp(1.0, 3.0), palette.mark);
    let cross_arm = (pitch * 0.06).clamp(1.8, 5.0);
    let cross_stroke = Stroke::new((cross_arm * 0.4).max(1.0), palette.weak_text);
    for &(square, _) in steps {
        // Few squares are marked, so the tile is worked out only when it is needed.
        let tile = || layout.tile(square);
        if scene.board.is_hole(square) {
            if scene.is_editing {
                shapes.push(Shape::frame(tile(), radius, hole_stroke));
            }
            if scene.look.style == Style::Print {
                shapes.extend(hatch(tile(), hole_stroke));
            }
            continue;
        }
        match scene.proof.as_ref().and_then(|proof| proof.mark(square)) {
            Some(Mark::Subject) => shapes.push(Shape::frame(tile(), radius, proof_stroke)),
            Some(Mark::Neighbour) => {
                shapes.push(Shape::ring(tile().center(), pitch * 0.33, proof_stroke));
            }
            None => {}
        }
        if scene.is_crossed_out(square) {
            shapes.extend(Shape::cross(tile().center(), cross_arm, cross_stroke));
        }
    }
}

/// Draws the step numbers. The knight's own square is left to the knight, which moves its number
/// aside.
pub fn draw_numbers(
    shapes: &mut Vec<Shape>,
    steps: &[(Square, u64)],
    scene: &Scene,
    layout: &Layout,
    colouring: &Colouring<'_>,
    numerals: Numerals,
) {
    let last = if scene.look.layers.knight { scene.shown.saturating_sub(1) } else { scene.shown };
    for &(square, step) in steps {
        if (1..=last).contains(&step) && scene.board.contains(square) {
            shapes.push(Shape::Number {
                value: scene.number_of(step),
                centre: layout.centre(square),
                numerals,
                colour: colouring.fill(square, step).ink(),
            });
        }
    }
}

/// Draws the lines between the squares of a texture.
pub fn draw_gaps(shapes: &mut Vec<Shape>, scene: &Scene, layout: &Layout) {
    let gap = layout.gap();
    if gap == 0.0 {
        return;
    }
    let board = layout.covered();
    let backdrop = scene.look.palette.backdrop;
    let (rows, cols) = layout.visible();
    for row in rows {
        let y = layout.screen_from_board(row.into(), 0.0).y;
        let line = Rect::from_x_y_ranges(board.x_range(), y..=y + gap);
        shapes.push(Shape::rect(line, 0.0, backdrop));
    }
    for col in cols {
        let x = layout.screen_from_board(0.0, col.into()).x;
        let line = Rect::from_x_y_ranges(x..=x + gap, board.y_range());
        shapes.push(Shape::rect(line, 0.0, backdrop));
    }
}

fn corner_radius(layout: &Layout) -> f32 {
    let pitch = layout.pitch as f32;
    if pitch < SMALLEST_ROUNDED { 0.0 } else { rounding(pitch) }
}

/// The dot that stands for a square that the line has yet to reach. The smallest is square.
fn dot(square: Square, layout: &Layout, colour: Rgb) -> Shape {
    let smallest_radius = 1.0;
    let radius = (layout.pitch as f32 * 0.06).max(smallest_radius);
    let rect = Rect::from_center_size(layout.centre(square), Vec2::splat(2.0 * radius));
    let corner_radius = if radius > smallest_radius { radius } else { 0.0 };
    Shape::rect(rect, corner_radius, colour)
}

/// Diagonal lines across a hole, which on paper would otherwise be as white as a square.
fn hatch(tile: Rect, stroke: Stroke) -> [Shape; 3] {
    let diagonals = [
        [vec2(0.0, 0.5), vec2(0.5, 0.0)],
        [vec2(0.0, 1.0), vec2(1.0, 0.0)],
        [vec2(0.5, 1.0), vec2(1.0, 0.5)],
    ];
    diagonals.map(|ends| Shape::line(ends.map(|end| tile.lerp_inside(end)), stroke))
}
