//! Starts a repaired board's tour where its user wants.

use super::Repair;
use crate::board::{Puzzle, Square};
use crate::tour::Path;

/// Where a square of the given board lies after `repair`. It may have been cut.
pub fn after_repair(square: Square, repair: &Repair) -> Square {
    Square::new(square.row + repair.origin.row, square.col + repair.origin.col)
}

/// `repair` with a tour that starts on `wanted`, or on the nearest square that its board has.
pub fn starting_near(repair: Repair, wanted: Square) -> Repair {
    let distance =
        |square: &Square| square.row.abs_diff(wanted.row) + square.col.abs_diff(wanted.col);
    let start = repair.tour.squares().min_by_key(distance).unwrap_or(repair.puzzle.start);
    let mut path = Path::from_squares(repair.board().size(), repair.tour.squares());
    path.rotate_to(start);
    Repair { tour: path.into(), puzzle: Puzzle { start, ..repair.puzzle }, ..repair }
}
