//! The nearest rectangles that have a tour with a symmetry.

use super::Advice;
use crate::board::{Need, Puzzle, Size, Square, Symmetry};

/// The most rows or columns that are added or taken away.
const MOST_CHANGE: i32 = 4;

/// For a full rectangle without the symmetric tour that `puzzle` asks for: one smaller size and one
/// larger, each only if `finds_tour` has found its tour.
pub fn symmetric_sizes(puzzle: &Puzzle, finds_tour: impl Fn(Puzzle) -> bool) -> Vec<Advice> {
    let Some(symmetry) = puzzle.conditions.symmetry else { return Vec::new() };
    if !puzzle.conditions.clone().without(Need::Symmetry).is_plain() {
        return Vec::new();
    }
    let own_size = puzzle.board().size();
    let mut base = own_size;
    if symmetry == Symmetry::Quarter {
        // Only a square has a quarter turn, however far off that is.
        let side = own_size.rows.min(own_size.cols);
        base = Size { rows: side, cols: side };
    }
    let has_tour = |size: Size| {
        let plain = Puzzle::new(size, Square::default());
        plain.and_then(|plain| plain.symmetric(symmetry)).is_ok_and(&finds_tour)
    };

    let mut advice = Vec::new();
    for sign in [-1, 1] {
        let mut sizes = sizes_near(base, sign).into_iter();
        if let Some(size) = sizes.find(|&size| size != own_size && has_tour(size)) {
            advice.push(Advice::Size(size));
        }
    }
    // Both directions begin with `base`.
    advice.dedup();
    advice
}

/// `base` and the sizes that are smaller (`sign` -1) or larger (1), the nearest first. If `base` is a
/// square, the squares come before all others.
fn sizes_near(base: Size, sign: i32) -> Vec<Size> {
    let mut changes = Vec::new();
    for rows in 0..=MOST_CHANGE {
        for cols in 0..=MOST_CHANGE {
            changes.push((rows, cols));
        }
    }
    let is_square = base.rows == base.cols;
    changes.sort_by_key(|&(rows, cols)| (is_square && rows != cols, rows + cols));

    let changed = |(rows, cols): (i32, i32)| {
        let rows = base.rows.checked_add_signed(sign * rows)?;
        let cols = base.cols.checked_add_signed(sign * cols)?;
        Size::new(rows, cols).ok()
    };
    changes.into_iter().filter_map(changed).collect()
}
