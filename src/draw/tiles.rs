//! Squares large enough to be drawn one by one, and their numbers.

use emath::{Rect, Vec2, vec2};

use super::layout::rounding;
use super::{Colouring, Layout, Numerals, Rgb, Scene, Shape, Stroke, Style};
use crate::board::Square;
use crate::solve::Mark;

const SMALLEST_RULED: f32 = 16.0;

pub fn draw(
    shapes: &mut Vec<Shape>,
    steps: &[(Square, u64)],
    scene: &Scene,
    layout: &Layout,
    colouring: &Colouring<'_>,
) {
    let (pitch, palette) = (layout.pitch as f32, scene.look.palette);
    let radius = if pitch < 21.0 { 0.0 } else { rounding(pitch) };
    // Between small squares, the gaps would compete with the line.
    let is_all_line = scene.is_finished() && scene.numerals(layout).is_none();
    let is_seamless = pitch < if is_all_line { 2.0 * SMALLEST_RULED } else { SMALLEST_RULED };
    let squares = || steps.iter().copied().filter(|&(square, _)| !scene.board.is_hole(square));
    let tile = |square, fill: Rgb| Shape::rect(layout.tile(square), radius, fill);

    match scene.look.style {
        Style::Classic | Style::Gradient => shapes.extend(squares().map(|(square, step)| {
            let fill = colouring.fill(square, step);
            if is_seamless && scene.is_shown(step) {
                Shape::rect(layout.cell(square), 0.0, fill)
            } else {
                tile(square, fill)
            }
        })),
        Style::Line => shapes.extend(squares().filter_map(|(square, step)| {
            let fill = colouring.fill(square, step);
            if !palette.blank.contains(&fill) {
                Some(tile(square, fill))
            } else {
                let is_empty = !scene.is_shown(step) && !scene.is_crossed_out(square);
                is_empty.then(|| dot(square, layout, fill.mix(palette.weak_text, 0.3)))
            }
        })),
        Style::Print => ruled(shapes, squares(), scene, layout, colouring),
    }

    let outline = Stroke::new((pitch * 0.035).clamp(1.0, 3.0), palette.mark);
    let faint = Stroke::new(1.0, palette.outline);
    for &(square, _) in steps {
        let rect = || layout.tile(square);
        if scene.board.is_hole(square) {
            if scene.is_editing {
                shapes.push(Shape::frame(rect(), radius, faint));
            }
            if scene.look.style == Style::Print {
                shapes.extend(hatch(rect(), faint));
            }
            continue;
        }
        match scene.proof.as_ref().and_then(|proof| proof.mark(square)) {
            Some(Mark::Subject) => shapes.push(Shape::frame(rect(), radius, outline)),
            Some(Mark::Neighbour) => {
                shapes.push(Shape::ring(rect().center(), pitch * 0.33, outline))
            }
            None => {}
        }
        if scene.is_crossed_out(square) {
            let arm = (pitch * 0.06).clamp(1.8, 5.0);
            let stroke = Stroke::new((arm * 0.4).max(1.0), palette.weak_text);
            shapes.extend(Shape::cross(rect().center(), arm, stroke));
        }
    }
}

/// The knight's own square is left to the knight, which moves its number aside.
pub fn numbers(
    shapes: &mut Vec<Shape>,
    steps: &[(Square, u64)],
    scene: &Scene,
    layout: &Layout,
    colouring: &Colouring<'_>,
    numerals: Numerals,
) {
    let last = scene.shown.saturating_sub(scene.look.layers.knight.into());
    let numbered = steps
        .iter()
        .filter(|&&(square, step)| (1..=last).contains(&step) && scene.board.contains(square));
    shapes.extend(numbered.map(|&(square, step)| Shape::Number {
        value: scene.number_of(step),
        centre: layout.centre(square),
        numerals,
        colour: colouring.fill(square, step).ink(),
    }));
}

/// The lines between the squares of a texture.
pub fn gaps(shapes: &mut Vec<Shape>, scene: &Scene, layout: &Layout) {
    let (gap, board, (rows, cols)) = (layout.gap(), layout.covered(), layout.visible());
    if gap > 0.0 {
        let across = rows.map(|row| layout.screen_from_board(row.into(), 0.0).y);
        let down = cols.map(|col| layout.screen_from_board(0.0, col.into()).x);
        let lines = across
            .map(|y| Rect::from_x_y_ranges(board.x_range(), y..=y + gap))
            .chain(down.map(|x| Rect::from_x_y_ranges(x..=x + gap, board.y_range())));
        shapes.extend(lines.map(|rect| Shape::rect(rect, 0.0, scene.look.palette.backdrop)));
    }
}

/// Stands for a square that the line has yet to reach.
fn dot(square: Square, layout: &Layout, colour: Rgb) -> Shape {
    let radius = (layout.pitch as f32 * 0.06).max(1.0);
    let rect = Rect::from_center_size(layout.centre(square), Vec2::splat(2.0 * radius));
    Shape::rect(rect, if radius > 1.0 { radius } else { 0.0 }, colour)
}

/// Squares with a thin rule between them. Small ones have none, since it would hide the line.
fn ruled(
    shapes: &mut Vec<Shape>,
    squares: impl Iterator<Item = (Square, u64)>,
    scene: &Scene,
    layout: &Layout,
    colouring: &Colouring<'_>,
) {
    let rule = if layout.pitch < SMALLEST_RULED.into() {
        0.0
    } else {
        (layout.pitch as f32 / 90.0).round().max(1.0)
    };
    // Rules are strokes, on top: a PDF viewer may drop a thin gap between fills, but never a line.
    let (stroke, mut rules) = (Stroke::new(rule, scene.look.palette.outline), Vec::new());
    for (square, step) in squares {
        let (cell, fill) = (layout.cell(square), colouring.fill(square, step));
        if rule > 0.0 {
            let ruled = Rect::from_min_max(cell.min, cell.max + Vec2::splat(rule));
            rules.push(Shape::frame(ruled, 0.0, stroke));
        }
        if rule > 0.0 || fill != scene.look.palette.backdrop {
            let inside = Rect::from_min_max(cell.min + Vec2::splat(rule), cell.max);
            shapes.push(Shape::rect(inside, 0.0, fill));
        }
    }
    shapes.extend(rules);
}

/// On paper, a hole would otherwise be as white as a square.
fn hatch(tile: Rect, stroke: Stroke) -> [Shape; 3] {
    [
        [vec2(0.0, 0.5), vec2(0.5, 0.0)],
        [vec2(0.0, 1.0), vec2(1.0, 0.0)],
        [vec2(0.5, 1.0), vec2(1.0, 0.5)],
    ]
    .map(|ends| Shape::line(ends.map(|end| tile.lerp_inside(end)), stroke))
}
