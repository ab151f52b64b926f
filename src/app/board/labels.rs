//! File and rank labels, thinned out where the squares are too small to have one each.

use egui::{Align2, Painter, Rect, pos2, vec2};

use super::layout::Layout;
use super::scene::Scene;
use crate::app::theme;
use crate::board::Square;
use crate::board::notation::column_letters;
use crate::draw::Palette;

const FONT_SIZE: f32 = 12.0;
const CHARACTER_WIDTH: f32 = 8.0;
const MARGIN: f32 = 10.0;

/// What the labels leave of the space for the squares.
pub fn area_inside(space: Rect, scene: &Scene<'_>) -> Rect {
    let digits = scene.board.size().rows.ilog10() + 1;
    let side =
        MARGIN + if scene.layers.labels { 8.0 + CHARACTER_WIDTH * digits as f32 } else { 0.0 };
    let foot = MARGIN + if scene.layers.labels { 18.0 } else { 0.0 };
    let min = space.min + vec2(side, 2.0);
    Rect::from_min_max(min, (space.max - vec2(side.min(34.0), foot)).max(min + vec2(1.0, 1.0)))
}

pub fn paint(painter: &Painter, layout: &Layout, palette: &Palette) {
    let (rows, cols) = layout.visible();
    let board = layout.covered();
    let label = |at, anchor, text| {
        painter.text(at, anchor, text, theme::regular(FONT_SIZE), palette.weak_text.into())
    };

    let ranks = layout.size.rows + 1 - rows.end..layout.size.rows + 1 - rows.start;
    let every = interval(FONT_SIZE + 3.0, layout.pitch);
    for rank in (ranks.start.next_multiple_of(every)..ranks.end).step_by(every as usize) {
        let y = layout.tile(Square::new(layout.size.rows - rank, 0)).center().y;
        if board.y_range().contains(y) {
            label(pos2(board.left() - 8.0, y), Align2::RIGHT_CENTER, rank.to_string());
        }
    }

    let letters = column_letters(layout.size.cols - 1).len();
    let every = interval(CHARACTER_WIDTH * letters as f32 + 4.0 * letters as f32, layout.pitch);
    for col in (cols.start.next_multiple_of(every)..cols.end).step_by(every as usize) {
        let x = layout.tile(Square::new(0, col)).center().x;
        if board.x_range().contains(x) {
            label(pos2(x, board.bottom() + 4.0), Align2::CENTER_TOP, column_letters(col));
        }
    }
}

/// Every square if the labels have `room` enough; else every 2nd, 5th, 10th…, with air between.
fn interval(room: f32, pitch: f64) -> u32 {
    let intervals = (0..8).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u32.pow(power)));
    let is_roomy = |every: u32| {
        f64::from(every) * pitch >= f64::from(room) * if every == 1 { 1.0 } else { 1.5 }
    };
    intervals.into_iter().find(|&every| is_roomy(every)).unwrap_or(u32::MAX / 2)
}
