//! Gaps, and the paths that could fill them.
//!
//! A *gap* is a run of missing numbers. Its *ends* are the placed numbers on either side, or the
//! ends of the tour. A *path* goes over empty squares, and never straight back. All of this reads only
//! which numbers are placed, so it also holds where striking out has met a dead end.

use std::collections::{BTreeMap, VecDeque};

use super::{Distance, GapEnd, Placed};
use crate::board::Vertex;
use crate::solve::engines::givens::{Candidates, Number, Placement};
use crate::solve::{Limits, Stop};

/// The cells on which the paths of some length arrive. If all that arrive on a cell come from one
/// neighbour, the cell has that neighbour as its value.
pub type Arrivals = BTreeMap<Vertex, Option<Vertex>>;

/// `placement` as a reason names it.
pub fn placed(candidates: &Candidates<'_>, placement: Placement) -> Placed {
    Placed { number: placement.number as u64, square: candidates.cells.square(placement.cell) }
}

/// The moves from `missing` to the lower end of its gap, and to the upper.
pub fn distances(candidates: &Candidates<'_>, missing: Number) -> [Distance; 2] {
    let cells = candidates.cells;
    [0, 1].map(|side| {
        let mut number = missing;
        let mut moves = 0;
        // The numbers of an empty loop go round for ever.
        while candidates.cell_of(number).is_none()
            && moves < cells.count() as u64
            && let Some(next) = cells.beside(number)[side]
        {
            number = next;
            moves += 1;
        }
        let square = candidates.cell_of(number).map(|cell| cells.square(cell));
        Distance { end: GapEnd { number: number as u64, square }, moves }
    })
}

/// The moves from one end of the gap of `missing` to the other.
pub fn gap_length(candidates: &Candidates<'_>, missing: Number) -> u64 {
    distances(candidates, missing).iter().map(|distance| distance.moves).sum()
}

/// The numbers just before and just after `number`, as far as they are missing.
pub fn missing_beside(candidates: &Candidates<'_>, number: Number) -> impl Iterator<Item = Number> {
    let beside = candidates.cells.beside(number).into_iter().flatten();
    beside.filter(|&other| candidates.cell_of(other).is_none())
}

pub fn empty_neighbours(candidates: &Candidates<'_>, cell: Vertex) -> impl Iterator<Item = Vertex> {
    let neighbours = candidates.cells.around(cell).iter().copied();
    neighbours.filter(|&neighbour| candidates.number_on(neighbour).is_none())
}

/// Where the paths of exactly this `distance` from its end arrive. An end that is missing may be on
/// any empty cell.
pub fn arrivals(
    candidates: &Candidates<'_>,
    distance: Distance,
    limits: &Limits,
) -> Result<Arrivals, Stop> {
    let mut latest = match candidates.cell_of(distance.end.number as Number) {
        Some(cell) => Arrivals::from([(cell, None)]),
        None => candidates.empty().map(|cell| (cell, None)).collect(),
    };
    let mut earlier = Arrivals::new();
    for moves_left in (0..distance.moves).rev() {
        limits.check_interruption()?;
        let next = one_move_later(candidates, &latest);
        // Long paths soon get everywhere, and from then on only their colour alternates.
        if next == earlier {
            return Ok(if moves_left % 2 == 0 { next } else { latest });
        }
        earlier = std::mem::replace(&mut latest, next);
    }
    Ok(latest)
}

fn one_move_later(candidates: &Candidates<'_>, arrivals: &Arrivals) -> Arrivals {
    let mut later = Arrivals::new();
    for (&cell, &only_from) in arrivals {
        for neighbour in empty_neighbours(candidates, cell) {
            if only_from != Some(neighbour) {
                later.entry(neighbour).and_modify(|from| *from = None).or_insert(Some(cell));
            }
        }
    }
    later
}

/// For each cell, the moves of the shortest path to it from `start`, if there is one.
pub fn fewest_moves(candidates: &Candidates<'_>, start: Vertex) -> Vec<Option<u64>> {
    let mut fewest = vec![None; candidates.cells.count()];
    fewest[start] = Some(0);
    let mut waiting = VecDeque::from([(start, 0)]);
    while let Some((cell, moves)) = waiting.pop_front() {
        for &neighbour in candidates.cells.around(cell) {
            if fewest[neighbour].is_none() {
                fewest[neighbour] = Some(moves + 1);
                if candidates.number_on(neighbour).is_none() {
                    waiting.push_back((neighbour, moves + 1));
                }
            }
        }
    }
    fewest
}
