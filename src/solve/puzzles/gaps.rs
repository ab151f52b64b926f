//! The reasons for the first three rules, in the terms that solvers use: moves from placed numbers,
//! and neighbours that are left.

use std::collections::BTreeSet;

use super::{Anchor, Deduction, Rule, Why};
use crate::solve::engines::givens::{Candidates, Cell, Number, Placement};
use crate::solve::{Limits, Stop};

/// A placed number at one end of a gap, as seen from a number in that gap.
#[derive(Clone, Copy)]
pub struct GapEnd {
    pub placement: Placement,
    pub moves: usize,
}

/// How the paths of some length get to a square.
#[derive(Clone, Copy, PartialEq)]
enum Arrival {
    Never,
    Only(Cell),
    Variously,
}

pub fn reasoned(
    candidates: &Candidates<'_>,
    rule: Rule,
    placement: Placement,
    limits: &Limits,
) -> Result<Deduction, Stop> {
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

/// The placed numbers next below and next above a missing one, the nearer first.
pub fn gap_ends(candidates: &Candidates<'_>, missing: Number) -> Vec<GapEnd> {
    let end = |side: usize| {
        let onward = std::iter::successors(Some(missing), |&it| candidates.cells.beside(it)[side]);
        onward.take(candidates.cells.count()).enumerate().find_map(|(moves, number)| {
            Some(GapEnd {
                placement: Placement { number, cell: candidates.cell_of(number)? },
                moves,
            })
        })
    };
    let mut ends = Vec::from_iter([0, 1].into_iter().filter_map(end));
    ends.sort_by_key(|end| end.moves);
    ends
}

/// The neighbours that are empty, or have a number that still lacks one beside it.
pub fn open_neighbours(candidates: &Candidates<'_>, cell: Cell) -> Vec<Cell> {
    let is_open = |&neighbour: &Cell| {
        candidates
            .number_on(neighbour)
            .is_none_or(|it| missing_beside(candidates, it).next().is_some())
    };
    candidates.cells.around(cell).iter().copied().filter(is_open).collect()
}

/// Whether no empty square can be an end of the tour.
pub fn are_ends_settled(candidates: &Candidates<'_>) -> bool {
    let ends = [1, candidates.cells.count()];
    candidates.cells.is_loop || ends.iter().all(|&end| candidates.cell_of(end).is_some())
}

fn missing_beside(candidates: &Candidates<'_>, number: Number) -> impl Iterator<Item = Number> {
    let beside = candidates.cells.beside(number).into_iter().flatten();
    beside.filter(|&it| candidates.cell_of(it).is_none())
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

    /// For each cell, whether its moves lead there over empty squares, without turning straight back.
    fn reach(self, candidates: &Candidates<'_>, limits: &Limits) -> Result<Vec<bool>, Stop> {
        let cells = candidates.cells;
        let mut arrivals = vec![Arrival::Never; cells.count()];
        arrivals[self.placement.cell] = Arrival::Variously;
        for _ in 0..self.moves {
            limits.check_interruption()?;
            let next = |cell: Cell| {
                let leads_here = |&&from: &&Cell| {
                    ![Arrival::Never, Arrival::Only(cell)].contains(&arrivals[from])
                };
                let mut ways = cells.around(cell).iter().filter(leads_here);
                match (candidates.number_on(cell), ways.next(), ways.next()) {
                    (None, Some(&only), None) => Arrival::Only(only),
                    (None, Some(_), Some(_)) => Arrival::Variously,
                    _ => Arrival::Never,
                }
            };
            arrivals = (0..cells.count()).map(next).collect();
        }
        Ok(arrivals.into_iter().map(|arrival| arrival != Arrival::Never).collect())
    }
}

/// The empty squares that are as far from each of these ends as they should be.
pub fn fitting(
    candidates: &Candidates<'_>,
    ends: &[GapEnd],
    limits: &Limits,
) -> Result<Vec<Cell>, Stop> {
    let mut cells: Vec<Cell> = candidates.empty().collect();
    for end in ends {
        let reach = end.reach(candidates, limits)?;
        cells.retain(|&cell| reach[cell]);
    }
    Ok(cells)
}

/// An end goes unmentioned where the other says as much alone.
fn fewest_ends(
    candidates: &Candidates<'_>,
    ends: &[GapEnd],
    limits: &Limits,
) -> Result<Vec<Anchor>, Stop> {
    let fitting_all = fitting(candidates, ends, limits)?;
    for &end in ends {
        if fitting(candidates, &[end], limits)? == fitting_all {
            return Ok(vec![end.anchor(candidates)]);
        }
    }
    Ok(ends.iter().map(|end| end.anchor(candidates)).collect())
}

fn next_door(candidates: &Candidates<'_>, ends: &[GapEnd], limits: &Limits) -> Result<Why, Stop> {
    let beside = Vec::from_iter(ends.iter().copied().filter(|end| end.moves == 1));
    Ok(Why::NextDoor(fewest_ends(candidates, &beside, limits)?))
}

fn only_square(
    candidates: &Candidates<'_>,
    placement: Placement,
    ends: &[GapEnd],
    limits: &Limits,
) -> Result<Why, Stop> {
    let mut others = fitting(candidates, ends, limits)?;
    others.retain(|&cell| cell != placement.cell);
    let rivals = others.into_iter().map(|cell| candidates.cells.square(cell)).collect();
    Ok(Why::OnlySquare { anchors: fewest_ends(candidates, ends, limits)?, rivals })
}

fn few_neighbours(candidates: &Candidates<'_>, placement: Placement) -> Option<Why> {
    let cells = candidates.cells;
    let open = open_neighbours(candidates, placement.cell);
    if let [only] = open[..] {
        return Some(Why::OneNeighbour(cells.square(only)));
    }
    let numbered = |&cell: &Cell| Some(Placement { number: candidates.number_on(cell)?, cell });
    let placed = Vec::from_iter(open.iter().filter_map(numbered));
    let numbers = placed.iter().flat_map(|it| missing_beside(candidates, it.number));
    let mut rivals = BTreeSet::from_iter(numbers.map(|it| it as u64));
    let applies = are_ends_settled(candidates) && open.len() - placed.len() < 2;
    (applies && rivals.remove(&(placement.number as u64))).then(|| Why::FewNeighbours {
        anchors: placed
            .iter()
            .map(|&placement| GapEnd { placement, moves: 1 }.anchor(candidates))
            .collect(),
        empty: open.iter().find(|cell| numbered(cell).is_none()).map(|&cell| cells.square(cell)),
        rivals: rivals.into_iter().collect(),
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
    let anchors = ends.iter().map(|end| end.anchor(candidates)).collect();
    Ok(Why::OnlyNumber { anchors, rivals })
}

/// Whether the square is as far from both ends of the number's gap as it should be.
fn can_reach(
    candidates: &Candidates<'_>,
    placement: Placement,
    limits: &Limits,
) -> Result<bool, Stop> {
    // The nearer end comes first. It is the cheaper to ask, and rules out most.
    for end in gap_ends(candidates, placement.number) {
        if !end.reach(candidates, limits)?[placement.cell] {
            return Ok(false);
        }
    }
    Ok(true)
}
