//! Starts a repaired board's tour where its user wants.

use super::Repair;
use crate::board::{Puzzle, Square};
use crate::tour::Path;

/// Where `square` of the drawing lies on the repaired board, even if it is now a hole.
pub fn after_repair(square: Square, repair: &Repair) -> Square {
    Square::new(square.row + repair.origin.row, square.col + repair.origin.col)
}

/// `repair` with a tour that starts on `wanted`, or on the nearest square that its board has.
pub fn starting_near(repair: Repair, wanted: Square) -> Repair {
    let nearest = repair.tour.squares().min_by_key(|square| square.manhattan_distance(wanted));
    let Some(start) = nearest else { unreachable!("a tour has squares") };
    let mut path = Path::from_squares(repair.board().size(), repair.tour.squares());
    path.rotate_to(start);
    Repair { tour: path.into(), puzzle: Puzzle { start, ..repair.puzzle }, ..repair }
}
