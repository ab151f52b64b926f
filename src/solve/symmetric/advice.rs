//! The nearest rectangles that have a tour with a symmetry.

use crate::board::{Puzzle, Size, Square, Symmetry};
use crate::solve::{Advice, Impatient, Observer, Outcome};

/// The most rows or columns that are added or taken away.
const REACH: i32 = 4;

/// Reports of progress for which each size is tried.
const PATIENCE: u64 = 2000;

/// One smaller and one larger, each only if its tour has been found.
pub fn sizes(puzzle: &Puzzle, symmetry: Symmetry, observer: &mut dyn Observer) -> Vec<Advice> {
    if !puzzle.board().is_plain() || puzzle.end().is_some() {
        return Vec::new();
    }
    let Size { rows, cols } = puzzle.board().size();
    // Only a square has a quarter turn, however far off that is.
    let (rows, cols) =
        if symmetry == Symmetry::Quarter { (rows.min(cols), rows.min(cols)) } else { (rows, cols) };
    let mut has_tour = |size: &Size| {
        let corner = Square::default();
        let puzzle = Puzzle::new(*size, corner).and_then(|it| it.symmetric(symmetry));
        puzzle.is_ok_and(|puzzle| {
            let observer = &mut Impatient::new(observer, PATIENCE);
            matches!(
                super::finish(&puzzle, symmetry, &[corner], 0, observer).outcome,
                Outcome::Found(_)
            )
        })
    };
    let nearest = [-1, 1].map(|sign| {
        let mut changes =
            Vec::from_iter((0..=REACH).flat_map(|a| (0..=REACH).map(move |b| (a, b))));
        changes.sort_by_key(|&(a, b)| (rows == cols && a != b, a + b));
        let side = |length: u32, change: i32| length.checked_add_signed(sign * change);
        let sizes =
            changes.into_iter().filter_map(|(a, b)| Size::new(side(rows, a)?, side(cols, b)?).ok());
        sizes.filter(|&size| size != puzzle.board().size()).find(&mut has_tour)
    });
    let mut advice = Vec::from_iter(nearest.into_iter().flatten().map(Advice::Size));
    advice.dedup();
    advice
}
