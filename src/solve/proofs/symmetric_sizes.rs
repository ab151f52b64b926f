//! The nearest rectangles that have a tour with a symmetry.

use super::Advice;
use crate::board::{Need, Puzzle, Size, Square, Symmetry};

/// The most rows or columns that are added or taken away.
const REACH: i32 = 4;

/// One smaller and one larger, each only if `finds_tour` has found its tour.
pub fn symmetric_sizes(puzzle: &Puzzle, finds_tour: impl Fn(Puzzle) -> bool) -> Vec<Advice> {
    let is_plain = puzzle.conditions.clone().without(Need::Symmetry).is_plain();
    let Some(symmetry) = puzzle.conditions.symmetry.filter(|_| is_plain) else { return Vec::new() };
    let Size { rows, cols } = puzzle.board().size();
    // Only a square has a quarter turn, however far off that is.
    let (rows, cols) =
        if symmetry == Symmetry::Quarter { (rows.min(cols), rows.min(cols)) } else { (rows, cols) };
    let has_tour = |size: &Size| {
        let puzzle = Puzzle::new(*size, Square::default()).and_then(|it| it.symmetric(symmetry));
        puzzle.is_ok_and(&finds_tour)
    };
    let nearest = [-1, 1].map(|sign| {
        let mut changes =
            Vec::from_iter((0..=REACH).flat_map(|a| (0..=REACH).map(move |b| (a, b))));
        changes.sort_by_key(|&(a, b)| (rows == cols && a != b, a + b));
        let side = |length: u32, change: i32| length.checked_add_signed(sign * change);
        let sizes =
            changes.into_iter().filter_map(|(a, b)| Size::new(side(rows, a)?, side(cols, b)?).ok());
        sizes.filter(|&size| size != puzzle.board().size()).find(has_tour)
    });
    let mut advice = Vec::from_iter(nearest.into_iter().flatten().map(Advice::Size));
    advice.dedup();
    advice
}
