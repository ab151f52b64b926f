//! From any shape to a board with a closed tour.

use super::{NoAnswer, Options};
use crate::board::Board;
use crate::solve::repair::Repair;

/// Cuts a few squares out of a shape, and joins its parts with stepping stones, so that it has a
/// closed tour. A board on which the solver soon finds one comes back unchanged.
///
/// It refuses a shape that is mostly too thin for the piece, has more than 10,000 squares, or spans
/// a rectangle of more than 250,000.
///
/// ```
/// use knights_tour::{Board, Options, Size, Square, check, repair};
///
/// // Two islands of 6×6, too far apart for a knight.
/// let sea = (0..6).flat_map(|row| (6..9).map(move |col| Square::new(row, col)));
/// let islands = Board::new(Size::new(6, 15)?).with_holes(sea)?;
/// let repaired = repair(&islands, &Options::default())?;
/// check(&repaired.puzzle, repaired.tour.squares())?;
/// assert!(repaired.cut.is_empty() && !repaired.added.is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn repair(shape: &Board, options: &Options) -> Result<Repair, NoAnswer> {
    crate::solve::repair::repair(shape, options.method.seed, &options.limits())
        .map_err(NoAnswer::not_repaired)
}
