//! Cuts a stencil into the squares of a board, at a height that keeps to the limits.

use std::ops::RangeInclusive;

use super::error::ShapeError;
use super::stencil::Stencil;
use crate::board::{Board, Size, Square};
use crate::solve::repair::{MARGIN, MOST_SPANNED, MOST_SQUARES};

/// The heights that may be asked for. A loop of the knight needs three rows.
pub const SHAPE_HEIGHTS: RangeInclusive<u32> = 3..=10_000;

/// In squares. The knight fills such a stroke evenly, and leaves its edges crisp.
const USUAL_STROKE: f64 = 6.0;

/// A sign such as ♥, or a low word in Arabic, would be coarse with strokes of the usual width.
const FEWEST_USUAL_ROWS: f64 = 30.0;

/// In squares. A shape is not made so small unasked that its strokes are thinner than this.
const THINNEST_STROKE: f64 = 3.0;

/// A dot of fewer squares is lost among its stepping stones, and Arabic letters differ only by dots.
const SQUARES_OF_A_DOT: f64 = 28.0;

/// A patch of ink that is narrower than this part of a stroke is no dot.
const DUST_PER_STROKE: f64 = 0.25;

/// A height that the program picks or advises leaves room for the usual number of stepping stones.
const MOST_SQUARES_BY_CHOICE: u64 = MOST_SQUARES - 300;

/// A shape as squares. It need not have a tour.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InkBoard {
    pub board: Board,
    /// The rows of the ink: the height that was given, or else the one that was picked.
    pub height: u32,
}

pub fn at_height(stencil: &Stencil, height: u32) -> Result<InkBoard, ShapeError> {
    let height = height.max(*SHAPE_HEIGHTS.start());
    let Some(board) = board_within(stencil, height, MOST_SQUARES) else {
        return Err(ShapeError::TooLarge { height_that_fits: greatest_height(stencil, height) });
    };
    if board.square_count() == 0 {
        return Err(ShapeError::TooFaint { height });
    }
    Ok(InkBoard { board, height })
}

/// The board with strokes of the usual width, or a larger one if that is very low or has under
/// `fewest_squares`, or a smaller one if it is past the limit.
pub fn at_usual_height(stencil: &Stencil, fewest_squares: u64) -> Result<InkBoard, ShapeError> {
    let cells = stencil.height as f64;
    let rows_per_stroke = cells / stencil.stroke_width();
    let for_strokes = USUAL_STROKE * rows_per_stroke;
    let for_squares = cells * (fewest_squares as f64 / stencil.area()).sqrt();
    let wanted = for_strokes.max(for_squares).max(FEWEST_USUAL_ROWS).round() as u32;
    match greatest_height(stencil, wanted) {
        Some(height) if f64::from(height) >= THINNEST_STROKE * rows_per_stroke => {
            at_height(stencil, height)
        }
        height_that_fits => Err(ShapeError::TooLarge { height_that_fits }),
    }
}

/// The squares that a text needs in all, for its smallest dot or accent to keep its shape.
pub fn squares_for_dots(stencil: &Stencil) -> u64 {
    let largest_dust = (DUST_PER_STROKE * stencil.stroke_width()).powi(2);
    let patches = stencil.patch_areas().into_iter().filter(|&area| area as f64 > largest_dust);
    match patches.min() {
        Some(dot) => (SQUARES_OF_A_DOT * stencil.area() / dot as f64) as u64,
        None => 0,
    }
}

/// A board that is low enough to leave room for its stepping stones. With them, the board at
/// `height` has `squares`, which is past the limit.
pub fn lower_than(stencil: &Stencil, height: u32, squares: u64) -> Result<InkBoard, ShapeError> {
    debug_assert!(squares > MOST_SQUARES);
    let scale = (MOST_SQUARES_BY_CHOICE as f64 / squares as f64).sqrt();
    let lower = (f64::from(height) * scale) as u32;
    if lower < *SHAPE_HEIGHTS.start() {
        return Err(ShapeError::TooLarge { height_that_fits: None });
    }
    at_height(stencil, lower)
}

/// The greatest height up to `wanted` at which the shape fits with room to spare.
fn greatest_height(stencil: &Stencil, wanted: u32) -> Option<u32> {
    let fits = |height| board_within(stencil, height, MOST_SQUARES_BY_CHOICE).is_some();
    let (lowest, highest) = SHAPE_HEIGHTS.into_inner();
    let wanted = wanted.clamp(lowest, highest);
    if fits(wanted) {
        return Some(wanted);
    }
    let lower: Vec<u32> = (lowest..wanted).collect();
    let fitting = &lower[..lower.partition_point(|&height| fits(height))];
    fitting.last().copied()
}

/// The squares that are at least half covered. `None` if there are more than `most_squares`, or if
/// their rectangle is too large.
fn board_within(stencil: &Stencil, rows: u32, most_squares: u64) -> Option<Board> {
    let exact_cols = f64::from(rows) * stencil.width as f64 / stencil.height as f64;
    let cols = (exact_cols.round() as u32).max(1);
    let with_margins = |squares| u64::from(squares) + 2 * u64::from(MARGIN);
    let area = with_margins(rows).saturating_mul(with_margins(cols));
    if area > MOST_SPANNED {
        return None;
    }
    let squares = stencil.resized(cols as usize, rows as usize);
    let is_hole = |square: &Square| !squares.is_inked(square.col as usize, square.row as usize);
    let size = Size { rows, cols };
    let board = Board::new(size).with_holes(size.squares().filter(is_hole)).ok()?;
    (board.square_count() <= most_squares).then_some(board)
}
