//! The reasons for the first three rules, in the terms that people use: moves from placed numbers,
//! and neighbours that are left.
//!
//! A *gap* is a run of missing numbers. Its *ends* are the placed numbers on either side.

use std::collections::BTreeSet;

use super::{Anchor, Deduction, Rule, Why};
use crate::board::Vertex;
use crate::solve::engines::givens::{Candidates, Number, Placement};
use crate::solve::{Limits, Stop};

/// A placed number at one end of a gap, as seen from a number in that gap.
#[derive(Clone, Copy)]
pub struct GapEnd {
    pub placement: Placement,
    /// The moves between the two numbers.
    pub moves: usize,
}

/// The cells from which the walks of some length arrive on a cell.
#[derive(Clone, Copy, PartialEq)]
enum ReachedFrom {
    Nowhere,
    /// The next move cannot go back to this cell.
    Only(Vertex),
    /// The next move can go anywhere, since some walk did not come from there.
    Several,
}

/// The step that makes `placement`, which follows by `rule`, with its reason.
pub fn reasoned(
    candidates: &Candidates<'_>,
    rule: Rule,
    placement: Placement,
    limits: &Limits,
) -> Result<Deduction, Stop> {
    debug_assert!(rule <= Rule::OnlyNumber, "the harder rules have their reasons elsewhere");
    let ends = gap_ends(candidates, placement.number);
    let why = match rule {
        Rule::NextDoor => next_door(candidates, &ends, limits)?,
        Rule::OnlySquare => only_square(candidates, placement, &ends, limits)?,
        _ => match few_neighbours(candidates, placement) {
            Some(why) => why,
            None => only_number(candidates, placement, &ends, limits)?,
        },
    };
    let square = candidates.cells.square(placement.cell);
    Ok(Deduction { number: placement.number as u64, square, why })
}

/// The placed numbers next below and next above `missing`, the nearer first.
pub fn gap_ends(candidates: &Candidates<'_>, missing: Number) -> Vec<GapEnd> {
    let cells = candidates.cells;
    let below = first_placed(candidates, missing, |number| cells.beside(number)[0]);
    let above = first_placed(candidates, missing, |number| cells.beside(number)[1]);
    let mut ends: Vec<GapEnd> = below.into_iter().chain(above).collect();
    ends.sort_by_key(|end| end.moves);
    ends
}

/// The first placed number that is met on going from the number `from` to its `next`, and so on.
fn first_placed(
    candidates: &Candidates<'_>,
    from: Number,
    next: impl Fn(Number) -> Option<Number>,
) -> Option<GapEnd> {
    let mut number = from;
    // The numbers of a loop go round for ever.
    for moves in 0..candidates.cells.count() {
        if let Some(cell) = candidates.cell_of(number) {
            return Some(GapEnd { placement: Placement { number, cell }, moves });
        }
        number = next(number)?;
    }
    None
}

/// The ends of a gap as a reason names them.
pub fn anchors(candidates: &Candidates<'_>, ends: &[GapEnd]) -> Vec<Anchor> {
    ends.iter().map(|end| end.anchor(candidates)).collect()
}

/// The neighbours of `cell` that are empty, or have a number that still lacks one beside it.
pub fn open_neighbours(candidates: &Candidates<'_>, cell: Vertex) -> Vec<Vertex> {
    let is_open = |&neighbour: &Vertex| match candidates.number_on(neighbour) {
        Some(number) => missing_beside(candidates, number).next().is_some(),
        None => true,
    };
    candidates.cells.around(cell).iter().copied().filter(is_open).collect()
}

/// Whether no empty square can be an end of the tour.
pub fn are_ends_settled(candidates: &Candidates<'_>) -> bool {
    let ends = [1, candidates.cells.count()];
    candidates.cells.is_loop || ends.iter().all(|&end| candidates.cell_of(end).is_some())
}

/// The numbers just before and just after `number`, as far as they are missing.
pub fn missing_beside(candidates: &Candidates<'_>, number: Number) -> impl Iterator<Item = Number> {
    let beside = candidates.cells.beside(number).into_iter().flatten();
    beside.filter(|&other| candidates.cell_of(other).is_none())
}

impl GapEnd {
    pub fn anchor(self, candidates: &Candidates<'_>) -> Anchor {
        let Placement { number, cell } = self.placement;
        Anchor {
            number: number as u64,
            square: candidates.cells.square(cell),
            moves: self.moves as u64,
        }
    }

    /// For each cell, whether a walk of exactly `self.moves` moves leads there from this end, over
    /// empty squares and without turning straight back.
    fn reach(self, candidates: &Candidates<'_>, limits: &Limits) -> Result<Vec<bool>, Stop> {
        let cells = 0..candidates.cells.count();
        let mut reached = vec![ReachedFrom::Nowhere; cells.len()];
        reached[self.placement.cell] = ReachedFrom::Several;
        for _ in 0..self.moves {
            limits.check_interruption()?;
            reached =
                cells.clone().map(|cell| one_move_later(candidates, &reached, cell)).collect();
        }
        Ok(reached.into_iter().map(|from| from != ReachedFrom::Nowhere).collect())
    }
}

/// How `cell` is reached by walks that are one move longer than those that `reached` tells of.
fn one_move_later(
    candidates: &Candidates<'_>,
    reached: &[ReachedFrom],
    cell: Vertex,
) -> ReachedFrom {
    if candidates.number_on(cell).is_some() {
        return ReachedFrom::Nowhere;
    }
    let leads_here = |&neighbour: &Vertex| match reached[neighbour] {
        ReachedFrom::Nowhere => false,
        ReachedFrom::Only(before) => before != cell,
        ReachedFrom::Several => true,
    };
    let mut ways_in = candidates.cells.around(cell).iter().copied().filter(leads_here);
    let Some(first) = ways_in.next() else { return ReachedFrom::Nowhere };
    if ways_in.next().is_some() { ReachedFrom::Several } else { ReachedFrom::Only(first) }
}

/// The empty cells that are as many moves from each of `ends` as the missing number is.
pub fn fitting_cells(
    candidates: &Candidates<'_>,
    ends: &[GapEnd],
    limits: &Limits,
) -> Result<Vec<Vertex>, Stop> {
    let mut cells: Vec<Vertex> = candidates.empty().collect();
    for end in ends {
        let reach = end.reach(candidates, limits)?;
        cells.retain(|&cell| reach[cell]);
    }
    Ok(cells)
}

/// The anchors that a reason needs. One of `ends` goes unmentioned where the other says as much
/// alone.
fn needed_anchors(
    candidates: &Candidates<'_>,
    ends: &[GapEnd],
    limits: &Limits,
) -> Result<Vec<Anchor>, Stop> {
    let fitting_all = fitting_cells(candidates, ends, limits)?;
    for &end in ends {
        if fitting_cells(candidates, &[end], limits)? == fitting_all {
            return Ok(vec![end.anchor(candidates)]);
        }
    }
    Ok(anchors(candidates, ends))
}

fn next_door(candidates: &Candidates<'_>, ends: &[GapEnd], limits: &Limits) -> Result<Why, Stop> {
    let beside: Vec<GapEnd> = ends.iter().copied().filter(|end| end.moves == 1).collect();
    Ok(Why::NextDoor(needed_anchors(candidates, &beside, limits)?))
}

fn only_square(
    candidates: &Candidates<'_>,
    placement: Placement,
    ends: &[GapEnd],
    limits: &Limits,
) -> Result<Why, Stop> {
    let mut others = fitting_cells(candidates, ends, limits)?;
    others.retain(|&cell| cell != placement.cell);
    let rivals = others.into_iter().map(|cell| candidates.cells.square(cell)).collect();
    Ok(Why::OnlySquare { anchors: needed_anchors(candidates, ends, limits)?, rivals })
}

/// The short reason why a square has only one number: it has hardly any neighbours left. `None` if
/// that does not explain `placement`.
fn few_neighbours(candidates: &Candidates<'_>, placement: Placement) -> Option<Why> {
    let cells = candidates.cells;
    let open = open_neighbours(candidates, placement.cell);
    if let [only] = open[..] {
        return Some(Why::OneNeighbour(cells.square(only)));
    }
    let mut numbered = Vec::new();
    let mut empty = Vec::new();
    for cell in open {
        match candidates.number_on(cell) {
            Some(number) => {
                numbered.push(GapEnd { placement: Placement { number, cell }, moves: 1 });
            }
            None => empty.push(cells.square(cell)),
        }
    }
    // The square must need a way in and a way out, and have to take one by a numbered neighbour.
    if !are_ends_settled(candidates) || empty.len() > 1 {
        return None;
    }
    let mut possible: BTreeSet<Number> =
        numbered.iter().flat_map(|end| missing_beside(candidates, end.placement.number)).collect();
    if !possible.remove(&placement.number) {
        return None;
    }
    Some(Why::FewNeighbours {
        anchors: anchors(candidates, &numbered),
        empty: empty.first().copied(),
        rivals: possible.into_iter().map(|number| number as u64).collect(),
    })
}

fn only_number(
    candidates: &Candidates<'_>,
    placement: Placement,
    ends: &[GapEnd],
    limits: &Limits,
) -> Result<Why, Stop> {
    let mut rivals = Vec::new();
    for number in candidates.missing().filter(|&number| number != placement.number) {
        if can_reach(candidates, Placement { number, ..placement }, limits)? {
            rivals.push(number as u64);
        }
    }
    Ok(Why::OnlyNumber { anchors: anchors(candidates, ends), rivals })
}

/// Whether the cell of `placement` is as many moves from both ends of the gap as its number is.
fn can_reach(
    candidates: &Candidates<'_>,
    placement: Placement,
    limits: &Limits,
) -> Result<bool, Stop> {
    // The nearer end comes first. It is the cheaper to ask, and rules out most.
    for end in gap_ends(candidates, placement.number) {
        let reach = end.reach(candidates, limits)?;
        if !reach[placement.cell] {
            return Ok(false);
        }
    }
    Ok(true)
}
