//! The names of rows and columns, thinned out where the squares are too small to have one each.

use std::iter::StepBy;
use std::ops::Range;

use emath::{Align2, Vec2, pos2, vec2};

use super::{Layout, Scene, Shape, Text};
use crate::board::Square;

/// The width of a character, in font sizes.
const CHARACTER: f32 = 2.0 / 3.0;

/// What labels of this font size take up to the left of the board, and under it.
pub fn label_room(scene: &Scene, font_size: f32) -> Vec2 {
    let digits = scene.board.size().rows.ilog10() + 1;
    if scene.look.layers.labels {
        font_size * vec2(CHARACTER * (digits + 1) as f32, 1.5)
    } else {
        Vec2::ZERO
    }
}

pub fn draw(shapes: &mut Vec<Shape>, scene: &Scene, layout: &Layout) {
    let Some(font_size) = layout.label_size.filter(|_| scene.look.layers.labels) else { return };
    let ((rows, cols), board, size) = (layout.visible(), layout.covered(), layout.size);
    let (naming, colour) = (scene.look.naming, scene.look.palette.weak_text);
    let mut label = |at, anchor, text| {
        let text = Text { text, at, anchor, size: font_size, is_bold: false, colour };
        shapes.push(Shape::Text(Box::new(text)));
    };

    let every = interval(1.25 * font_size, layout.pitch);
    for row in labelled(rows, every, |row| naming.row_number(row, size)) {
        let y = layout.tile(Square::new(row, 0)).center().y;
        if board.y_range().contains(y) {
            let at = pos2(board.left() - CHARACTER * font_size, y);
            label(at, Align2::RIGHT_CENTER, naming.row_number(row, size).to_string());
        }
    }

    let every = interval(font_size * naming.column_label(size.cols - 1).len() as f32, layout.pitch);
    for col in labelled(cols, every, |col| naming.column_number(col)) {
        let x = layout.tile(Square::new(0, col)).center().x;
        if board.x_range().contains(x) {
            let at = pos2(x, board.bottom() + font_size);
            label(at, Align2::CENTER_CENTER, naming.column_label(col));
        }
    }
}

/// Picks the rows or columns whose number is a multiple of `every`.
fn labelled(lines: Range<u32>, every: u32, number: impl Fn(u32) -> u32) -> StepBy<Range<u32>> {
    let first = lines.clone().take(every as usize).find(|&it| number(it).is_multiple_of(every));
    (first.unwrap_or(lines.end)..lines.end).step_by(every as usize)
}

/// Every square is labelled if there is `room`; else every 2nd, 5th, 10th…, with air between.
fn interval(room: f32, pitch: f64) -> u32 {
    let intervals = (0..8).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u32.pow(power)));
    let is_roomy = |every: u32| {
        f64::from(every) * pitch >= f64::from(room) * if every == 1 { 1.0 } else { 1.5 }
    };
    intervals.into_iter().find(|&every| is_roomy(every)).unwrap_or(u32::MAX / 2)
}
