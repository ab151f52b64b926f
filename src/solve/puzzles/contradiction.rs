//! Puts a dead end in the terms that a person would see first.

use super::Contradiction;
use super::gaps::{
    anchors, are_ends_settled, fitting_cells, gap_ends, missing_beside, open_neighbours,
};
use super::rules::next_door_to;
use crate::solve::engines::givens::{Candidates, DeadEnd};
use crate::solve::{Limits, Stop};

/// The plainest contradiction among the placed numbers. Striking out has met `dead_end`, but that may
/// be only a distant consequence of something plainer.
pub fn plainest(
    candidates: &Candidates<'_>,
    dead_end: DeadEnd,
    limits: &Limits,
) -> Result<Contradiction, Stop> {
    if let Some(contradiction) = none_next_door(candidates).or_else(|| cut_off(candidates)) {
        return Ok(contradiction);
    }
    if let Some(contradiction) = no_path(candidates, limits)? {
        return Ok(contradiction);
    }
    Ok(as_struck_out(candidates, dead_end))
}

/// A missing number that has no empty square a move from the placed numbers beside it.
fn none_next_door(candidates: &Candidates<'_>) -> Option<Contradiction> {
    let has_no_square = |&number: &_| {
        next_door_to(candidates, number).is_some_and(|mut squares| squares.next().is_none())
    };
    let number = candidates.missing().find(has_no_square)?;
    let mut ends = gap_ends(candidates, number);
    ends.retain(|end| end.moves == 1);
    Some(Contradiction::NoneNextDoor { number: number as u64, anchors: anchors(candidates, &ends) })
}

/// An empty square with too few neighbours left to be visited.
fn cut_off(candidates: &Candidates<'_>) -> Option<Contradiction> {
    // A square that may be an end of the tour needs no way out.
    let needed = if are_ends_settled(candidates) { 2 } else { 1 };
    let cell = candidates.empty().find(|&cell| open_neighbours(candidates, cell).len() < needed)?;
    Some(Contradiction::CutOff(candidates.cells.square(cell)))
}

/// A gap that no walk of its length bridges.
fn no_path(candidates: &Candidates<'_>, limits: &Limits) -> Result<Option<Contradiction>, Stop> {
    for number in candidates.missing() {
        // It is enough to look at the numbers next to a gap's ends.
        if let [near, far] = gap_ends(candidates, number)[..]
            && near.moves == 1
            && fitting_cells(candidates, &[near, far], limits)?.is_empty()
        {
            let anchors = [near, far].map(|end| end.anchor(candidates));
            let mut ends = anchors.map(|anchor| (anchor.number, anchor.square));
            ends.sort_unstable();
            let moves = (near.moves + far.moves) as u64;
            return Ok(Some(Contradiction::NoPath { ends, moves }));
        }
    }
    Ok(None)
}

/// The contradiction as striking out has met it.
fn as_struck_out(candidates: &Candidates<'_>, dead_end: DeadEnd) -> Contradiction {
    let cells = candidates.cells;
    match dead_end {
        DeadEnd::NoNumberFor(cell) => {
            let open = open_neighbours(candidates, cell);
            let neighbours = open.into_iter().map(|neighbour| cells.square(neighbour)).collect();
            Contradiction::NoNumberFor { square: cells.square(cell), neighbours }
        }
        DeadEnd::NoSquareFor(mut number) => {
            // A placed number is struck out for the sake of a missing one beside it.
            if candidates.cell_of(number).is_some()
                && let Some(missing) = missing_beside(candidates, number).next()
            {
                number = missing;
            }
            let anchors = anchors(candidates, &gap_ends(candidates, number));
            Contradiction::NoSquareFor { number: number as u64, anchors }
        }
    }
}
