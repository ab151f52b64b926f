//! Arguments against a tour that hold wherever it starts.

use super::arguments::{moves_on_offer, pieces};
use super::{ColourClash, Reason};
use crate::board::{Conditions, Square};
use crate::solve::Limits;

/// `from_one` rules out one start. It may show where to look.
pub fn from_any_start(
    conditions: &Conditions,
    from_one: &Reason,
    limits: &mut Limits,
) -> Option<Reason> {
    if let Some(reason) = pieces(&conditions.board, limits) {
        return Some(reason);
    }
    if let Some(reason) = end_of_the_rarer_colour(conditions).or_else(|| dead_ends(conditions)) {
        return Some(reason);
    }
    let Reason::Crowded { squares, .. } = from_one else { return None };
    crowded(conditions, squares.clone())
}

fn end_of_the_rarer_colour(conditions: &Conditions) -> Option<Reason> {
    let board = &conditions.board;
    let light = board.squares().filter(|&square| board.leaper().side(square)).count() as u64;
    let dark = board.square_count() - light;
    let is_rare = light != dark && board.leaper().side(conditions.end?) != (light > dark);
    is_rare.then_some(Reason::Colours { light, dark, clash: ColourClash::End })
}

/// A square with one neighbour can only be first or last.
fn dead_ends(conditions: &Conditions) -> Option<Reason> {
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

/// The `squares` are sorted, and all of one side. They are granted every free end that they can have.
fn crowded(conditions: &Conditions, squares: Vec<Square>) -> Option<Reason> {
    let board = &conditions.board;
    let moves_at = |square| if Some(square) == conditions.end { 1 } else { 2 };
    // The ends of a tour are on the same side only if it has an odd number of squares.
    let may_have_both_ends = conditions.end.is_none() && board.square_count() % 2 == 1;
    let free_ends = if may_have_both_ends { 2 } else { 1 };
    let needed =
        squares.iter().map(|&square| moves_at(square)).sum::<u64>().checked_sub(free_ends)?;
    let (neighbours, offered) = moves_on_offer(board, &squares, moves_at);
    (needed > offered).then_some(Reason::Crowded { squares, neighbours, needed, offered })
}
