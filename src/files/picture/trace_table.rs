//! The table of a worksheet, with a row for each event. Lengths are in points.

use emath::{Align2, Rect, lerp, pos2, vec2};

use super::paragraph::size_to_fit;
use super::stationery::{SMALL_SIZE, Stationery, TEXT_SIZE};
use crate::files::trace::{TraceExercise, TraceRow};

/// More rows would leave no room on a page to write in them.
pub const MOST_ROWS: usize = 60;

/// The table is cut into blocks that stand side by side. Up to this many rows take two of them.
const MOST_ROWS_IN_TWO_BLOCKS: usize = 30;

const TALLEST_ROW: f32 = 26.0;
const GUTTER: f32 = 14.0;

/// Where the columns of a block begin and end, as parts of its width.
const COLUMN_EDGES: [f32; 5] = [0.0, 0.19, 0.55, 0.81, 1.0];

/// Draws `rows` at the top of `area`, and returns where the table ends.
pub fn draw(page: &mut Stationery, rows: &[TraceRow], area: Rect) -> f32 {
    debug_assert!((1..=MOST_ROWS).contains(&rows.len()));
    let blocks = if rows.len() <= MOST_ROWS_IN_TWO_BLOCKS { 2 } else { 3 };
    let rows_per_block = rows.len().div_ceil(blocks);
    let row_height = (area.height() / (rows_per_block + 1) as f32).min(TALLEST_ROW);
    let spacing = (area.width() + GUTTER) / blocks as f32;
    for (index, block) in rows.chunks(rows_per_block).enumerate() {
        let corner = area.min + vec2(spacing * index as f32, 0.0);
        draw_block(page, block, Rect::from_min_size(corner, vec2(spacing - GUTTER, row_height)));
    }
    area.top() + row_height * (rows_per_block + 1) as f32
}

/// `head` is the place of the headings, under which the rows follow.
fn draw_block(page: &mut Stationery, rows: &[TraceRow], head: Rect) {
    let edges = COLUMN_EDGES.map(|part| lerp(head.x_range(), part));
    let top_of = |row: usize| head.top() + head.height() * row as f32;
    let cell = |row: usize, column: usize| {
        Rect::from_x_y_ranges(edges[column]..=edges[column + 1], top_of(row)..=top_of(row + 1))
    };
    for (column, heading) in TraceExercise::headings().iter().enumerate() {
        page.bold_text(heading, cell(0, column).center(), Align2::CENTER_CENTER, SMALL_SIZE);
    }
    for (row, texts) in (1..).zip(rows) {
        for (column, text) in texts.iter().enumerate().filter(|(_, text)| !text.is_empty()) {
            let cell = cell(row, column);
            let size = size_to_fit(text, TEXT_SIZE, false, cell.width() - 4.0);
            page.text(text, cell.center(), Align2::CENTER_CENTER, size);
        }
    }

    let last = rows.len() + 1;
    for row in 0..=last {
        let width = if row <= 1 || row == last { 0.9 } else { 0.4 };
        page.rule([pos2(head.left(), top_of(row)), pos2(head.right(), top_of(row))], width);
    }
    for (column, x) in edges.into_iter().enumerate() {
        let width = if column == 0 || column == edges.len() - 1 { 0.9 } else { 0.4 };
        page.rule([pos2(x, head.top()), pos2(x, top_of(last))], width);
    }
}
