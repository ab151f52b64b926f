//! The names of rows and columns, thinned out where the squares are too small to have one each.

use std::iter::StepBy;
use std::ops::Range;

use emath::{Align2, Pos2, Vec2, pos2, vec2};

use super::{Layout, Scene, Shape, Text};
use crate::board::Square;

/// The width of a character, in font sizes.
const CHARACTER_WIDTH: f32 = 2.0 / 3.0;

/// The room that labels of this font size take to the left of the board, and under it.
pub fn label_room(scene: &Scene, font_size: f32) -> Vec2 {
    if !scene.look.layers.labels {
        return Vec2::ZERO;
    }
    let digits = scene.board.size().rows.ilog10() + 1;
    font_size * vec2(CHARACTER_WIDTH * (digits + 1) as f32, 1.5)
}

pub fn draw(shapes: &mut Vec<Shape>, scene: &Scene, layout: &Layout) {
    if scene.look.layers.labels
        && let Some(font_size) = layout.label_size
    {
        draw_row_labels(shapes, scene, layout, font_size);
        draw_column_labels(shapes, scene, layout, font_size);
    }
}

fn draw_row_labels(shapes: &mut Vec<Shape>, scene: &Scene, layout: &Layout, font_size: f32) {
    let (rows, _) = layout.visible();
    let board = layout.covered();
    let number_of = |row| scene.look.naming.row_number(row, layout.size);
    let label_height = 1.25 * font_size;
    for row in labelled(rows, interval(label_height, layout.pitch), number_of) {
        let y = layout.tile(Square::new(row, 0)).center().y;
        if board.y_range().contains(y) {
            let at = pos2(board.left() - CHARACTER_WIDTH * font_size, y);
            let text = number_of(row).to_string();
            shapes.push(label(text, at, Align2::RIGHT_CENTER, font_size, scene));
        }
    }
}

fn draw_column_labels(shapes: &mut Vec<Shape>, scene: &Scene, layout: &Layout, font_size: f32) {
    let (_, cols) = layout.visible();
    let board = layout.covered();
    let naming = scene.look.naming;
    let number_of = |col| naming.column_number(col);
    let widest_label = font_size * naming.column_label(layout.size.cols - 1).len() as f32;
    for col in labelled(cols, interval(widest_label, layout.pitch), number_of) {
        let x = layout.tile(Square::new(0, col)).center().x;
        if board.x_range().contains(x) {
            let at = pos2(x, board.bottom() + font_size);
            let text = naming.column_label(col);
            shapes.push(label(text, at, Align2::CENTER_CENTER, font_size, scene));
        }
    }
}

fn label(text: String, at: Pos2, anchor: Align2, size: f32, scene: &Scene) -> Shape {
    let colour = scene.look.palette.weak_text;
    Shape::text(Text { text, at, anchor, size, is_bold: false, colour })
}

/// Picks the rows or columns among `lines` whose number is a multiple of `interval`.
fn labelled(
    lines: Range<u32>,
    interval: u32,
    number_of: impl Fn(u32) -> u32,
) -> StepBy<Range<u32>> {
    let mut candidates = lines.clone().take(interval as usize);
    let first = candidates.find(|&line| number_of(line).is_multiple_of(interval));
    (first.unwrap_or(lines.end)..lines.end).step_by(interval as usize)
}

/// The squares from one label to the next: 1 if each has the `room` in points that a label needs,
/// and else the first of 2, 5, 10, 20… that leaves air between the labels.
fn interval(room: f32, pitch: f64) -> u32 {
    for power in 0..8 {
        for digit in [1, 2, 5] {
            let interval = digit * 10_u32.pow(power);
            let air = if interval == 1 { 1.0 } else { 1.5 };
            if f64::from(interval) * pitch >= f64::from(room) * air {
                return interval;
            }
        }
    }
    // Squares this small get no labels to speak of.
    u32::MAX / 2
}
