//! Arguments against a tour that hold wherever it starts.

use super::arguments::{count_sides, crowded_if_short, disconnected};
use super::{ColourClash, Reason};
use crate::board::{Conditions, Square};
use crate::solve::Limits;

/// An argument that rules out every start. `from_one` rules out one start, and may show where to
/// look.
pub fn from_any_start(
    conditions: &Conditions,
    from_one: &Reason,
    limits: &mut Limits,
) -> Option<Reason> {
    let simple = disconnected(&conditions.board, limits)
        .or_else(|| end_of_the_rarer_colour(conditions))
        .or_else(|| too_many_dead_ends(conditions));
    if simple.is_some() {
        return simple;
    }
    let Reason::Crowded { squares, .. } = from_one else { return None };
    crowded(conditions, squares.clone())
}

/// The argument that the fixed end is on the smaller side, where no tour can end.
fn end_of_the_rarer_colour(conditions: &Conditions) -> Option<Reason> {
    let end = conditions.end?;
    let board = &conditions.board;
    let (light, dark) = count_sides(board);
    let is_rare = light != dark && board.leaper().side(end) != (light > dark);
    is_rare.then_some(Reason::Colours { light, dark, clash: ColourClash::End })
}

/// The argument that more squares have only one neighbour than a tour has free ends.
fn too_many_dead_ends(conditions: &Conditions) -> Option<Reason> {
    let board = &conditions.board;
    // Two squares a move apart count as a closed tour.
    if board.square_count() == 2 {
        return None;
    }
    let leaps = board.leaper().classic_leaps();
    let mut squares: Vec<Square> =
        board.squares().filter(|&square| board.reached(square, &leaps).count() == 1).collect();
    let free_ends = match conditions.end {
        _ if conditions.closed => 0,
        Some(end) => {
            squares.retain(|&square| square != end);
            1
        }
        None => 2,
    };
    (squares.len() > free_ends).then_some(Reason::DeadEnds(squares))
}

/// The argument that `squares`, which are sorted and all of one side, need more moves than their
/// neighbours have to give. They are granted every free end that they can have, which needs one
/// move less.
fn crowded(conditions: &Conditions, squares: Vec<Square>) -> Option<Reason> {
    let board = &conditions.board;
    let moves_at = |square| if Some(square) == conditions.end { 1 } else { 2 };
    // The ends of a tour are on the same side only if it has an odd number of squares.
    let may_have_both_ends = conditions.end.is_none() && board.square_count() % 2 == 1;
    let free_ends = if may_have_both_ends { 2 } else { 1 };
    let without_free_ends: u64 = squares.iter().map(|&square| moves_at(square)).sum();
    let needed = without_free_ends.checked_sub(free_ends)?;
    crowded_if_short(board, squares, needed, moves_at)
}
