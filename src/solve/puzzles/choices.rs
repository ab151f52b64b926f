//! The squares that are left for a number, or the numbers for a square, with the claims that show it.
//!
//! First come the candidates that meet some plain words, and then the obstacle of each that fails.
//! A choice is left if one path leads through it from end to end of its gap. Striking out never
//! removes such a choice, so whatever the rules have struck out has a cause here. But striking out
//! looks only one move ahead, and may keep a choice that is not left here.

use std::collections::BTreeSet;

use super::gaps::{
    Arrivals, arrivals, distances, empty_neighbours, fewest_moves, missing_beside, placed,
};
use super::{BoardClaim, Distance, Rule};
use crate::board::Vertex;
use crate::solve::engines::givens::{Candidates, Number, Placement};
use crate::solve::{Limits, Stop};

/// A claim names no more gaps than this, so that it stays a short sentence.
const MOST_GAPS_IN_A_CLAIM: usize = 10;

pub struct Choices {
    pub left: Vec<Placement>,
    pub claims: Vec<BoardClaim>,
}

/// The paths from one end of a gap to a number in it.
struct Approach {
    distance: Distance,
    arrivals: Arrivals,
}

/// The choices from which `rule`, one of the first three, takes `placement`.
pub fn by_rule(
    candidates: &Candidates<'_>,
    rule: Rule,
    placement: Placement,
    limits: &Limits,
) -> Result<Choices, Stop> {
    debug_assert!(rule <= Rule::OnlyNumber, "the harder rules have their reasons elsewhere");
    match rule {
        Rule::NextDoor => next_door(candidates, placement.number, limits),
        Rule::OnlySquare => for_number(candidates, placement.number, limits),
        _ => for_cell(candidates, placement.cell, limits),
    }
}

/// The squares that are left for the missing `number`.
pub fn for_number(
    candidates: &Candidates<'_>,
    number: Number,
    limits: &Limits,
) -> Result<Choices, Stop> {
    let approaches = approaches(candidates, number, limits)?;
    let from_placed = approaches.iter().filter(|approach| approach.distance.end.square.is_some());
    let Choices { left: fitting, mut claims } = fitting(candidates, number, from_placed.collect());
    let mut left = Vec::new();
    for placement in fitting {
        match obstacle_among(candidates, placement, &approaches) {
            Some(obstacle) => claims.push(obstacle),
            None => left.push(placement),
        }
    }
    Ok(Choices { left, claims })
}

/// The numbers that are left for the empty `cell`.
pub fn for_cell(
    candidates: &Candidates<'_>,
    cell: Vertex,
    limits: &Limits,
) -> Result<Choices, Stop> {
    let groups = match joining_on(candidates, cell) {
        Some(joining) => vec![joining],
        None => near_enough(candidates, cell),
    };
    let mut left = Vec::new();
    let mut claims = Vec::new();
    // An obstacle is read best straight after the claim that names its candidate.
    for group in groups {
        claims.extend(group.claims);
        for placement in group.left {
            match obstacle(candidates, placement, limits)? {
                Some(obstacle) => claims.push(obstacle),
                None => left.push(placement),
            }
        }
    }
    Ok(Choices { left, claims })
}

/// Why no path leads through `placement` from end to end of its gap. `None` if one does.
pub fn obstacle(
    candidates: &Candidates<'_>,
    placement: Placement,
    limits: &Limits,
) -> Result<Option<BoardClaim>, Stop> {
    let approaches = approaches(candidates, placement.number, limits)?;
    Ok(obstacle_among(candidates, placement, &approaches))
}

fn obstacle_among(
    candidates: &Candidates<'_>,
    placement: Placement,
    approaches: &[Approach; 2],
) -> Option<BoardClaim> {
    let rival = placed(candidates, placement);
    let failing =
        approaches.iter().filter(|approach| !approach.arrivals.contains_key(&placement.cell));
    if let Some(nearest) = failing.min_by_key(|approach| approach.distance.moves) {
        return Some(BoardClaim::CannotReach { rival, distance: nearest.distance });
    }
    let [below, above] = approaches.each_ref().map(|approach| approach.arrivals[&placement.cell]);
    if below != above {
        return None;
    }
    let needed = below?;
    let [before, after] = candidates.cells.beside(placement.number);
    Some(BoardClaim::SameSquare {
        rival,
        ends: approaches.each_ref().map(|approach| approach.distance.end),
        beside: [before? as u64, after? as u64],
        needed: candidates.cells.square(needed),
    })
}

/// The paths to `number` from the lower end of its gap, and from the upper.
fn approaches(
    candidates: &Candidates<'_>,
    number: Number,
    limits: &Limits,
) -> Result<[Approach; 2], Stop> {
    let [below, above] = distances(candidates, number);
    Ok([approach(candidates, below, limits)?, approach(candidates, above, limits)?])
}

fn approach(
    candidates: &Candidates<'_>,
    distance: Distance,
    limits: &Limits,
) -> Result<Approach, Stop> {
    Ok(Approach { distance, arrivals: arrivals(candidates, distance, limits)? })
}

/// The empty squares that are a move from the placed numbers beside `number`.
fn next_door(
    candidates: &Candidates<'_>,
    number: Number,
    limits: &Limits,
) -> Result<Choices, Stop> {
    let mut beside = Vec::new();
    for distance in distances(candidates, number) {
        if distance.moves == 1 && distance.end.square.is_some() {
            beside.push(approach(candidates, distance, limits)?);
        }
    }
    Ok(fitting(candidates, number, beside.iter().collect()))
}

/// The squares on which all of the `approaches` arrive. One of them goes unmentioned where the
/// other says as much alone.
fn fitting(candidates: &Candidates<'_>, number: Number, mut approaches: Vec<&Approach>) -> Choices {
    let fits =
        |cell: &Vertex| approaches.iter().all(|approach| approach.arrivals.contains_key(cell));
    let cells: Vec<Vertex> = candidates.empty().filter(fits).collect();
    approaches.sort_by_key(|approach| approach.distance.moves);
    let distances = match approaches.iter().find(|approach| approach.arrivals.keys().eq(&cells)) {
        Some(enough) => vec![enough.distance],
        None => approaches.iter().map(|approach| approach.distance).collect(),
    };
    let squares = cells.iter().map(|&cell| candidates.cells.square(cell)).collect();
    Choices {
        left: cells.into_iter().map(|cell| Placement { number, cell }).collect(),
        claims: vec![BoardClaim::Squares { number: number as u64, distances, squares }],
    }
}

/// The candidates for a cell with too few empty neighbours for both a way in and a way out. `None`
/// if it has enough.
fn joining_on(candidates: &Candidates<'_>, cell: Vertex) -> Option<Choices> {
    let cells = candidates.cells;
    let empty: Vec<Vertex> = empty_neighbours(candidates, cell).collect();
    if empty.len() > 1 {
        return None;
    }
    let mut neighbours = Vec::new();
    let mut lacking = BTreeSet::new();
    for &neighbour in cells.around(cell) {
        if let Some(number) = candidates.number_on(neighbour)
            && missing_beside(candidates, number).next().is_some()
        {
            neighbours.push(placed(candidates, Placement { number, cell: neighbour }));
            lacking.extend(missing_beside(candidates, number));
        }
    }
    neighbours.sort_by_key(|neighbour| neighbour.number);
    let is_tour_end = |&number: &Number| cells.beside(number).contains(&None);
    let tour_ends: BTreeSet<Number> = candidates.missing().filter(is_tour_end).collect();
    let claim = BoardClaim::Joins {
        square: cells.square(cell),
        empty: empty.first().map(|&empty| cells.square(empty)),
        tour_ends: tour_ends.iter().map(|&number| number as u64).collect(),
        neighbours,
        numbers: lacking.iter().map(|&number| number as u64).collect(),
    };
    let left = lacking.union(&tour_ends).map(|&number| Placement { number, cell }).collect();
    Some(Choices { left, claims: vec![claim] })
}

/// The candidates for `cell`, gap by gap: the numbers of its colour that have enough moves for the
/// shortest paths to the ends of their gap.
fn near_enough(candidates: &Candidates<'_>, cell: Vertex) -> Vec<Choices> {
    let square = candidates.cells.square(cell);
    let fewest = fewest_moves(candidates, cell);
    let shortest_to = |distance: &Distance| {
        let moves = fewest[candidates.cell_of(distance.end.number as Number)?]?;
        Some(Distance { end: distance.end, moves })
    };
    let allows = |distance: &Distance| match shortest_to(distance) {
        Some(shortest) => {
            distance.moves >= shortest.moves && distance.moves % 2 == shortest.moves % 2
        }
        None => distance.end.square.is_none(),
    };

    let mut short_gaps = Vec::new();
    let mut long_gaps = Vec::new();
    for gap_numbers in missing_by_gap(candidates) {
        let ends = distances(candidates, gap_numbers[0]);
        let gap = ends.map(|distance| distance.end);
        let mut near = gap_numbers;
        near.retain(|&number| distances(candidates, number).iter().all(allows));
        if near.is_empty() {
            short_gaps.push(gap);
            continue;
        }
        let shortest = ends.iter().filter_map(shortest_to).collect();
        let numbers = near.iter().map(|&number| number as u64).collect();
        long_gaps.push(Choices {
            left: near.into_iter().map(|number| Placement { number, cell }).collect(),
            claims: vec![BoardClaim::InGap { square, gap, shortest, numbers }],
        });
    }
    let too_short = |gaps: &[_]| Choices {
        left: Vec::new(),
        claims: vec![BoardClaim::ShortGaps { square, gaps: gaps.to_vec() }],
    };
    short_gaps.chunks(MOST_GAPS_IN_A_CLAIM).map(too_short).chain(long_gaps).collect()
}

/// The numbers of each gap. In a loop, one gap may run over the last number and on from 1.
fn missing_by_gap(candidates: &Candidates<'_>) -> Vec<Vec<Number>> {
    let missing: Vec<Number> = candidates.missing().collect();
    let mut gaps: Vec<Vec<Number>> =
        missing.chunk_by(|number, next| number + 1 == *next).map(<[_]>::to_vec).collect();
    let cells = candidates.cells;
    let runs_round =
        cells.is_loop && missing.first() == Some(&1) && missing.last() == Some(&cells.count());
    if runs_round && gaps.len() > 1 {
        let from_one = gaps.remove(0);
        let last = gaps.len() - 1;
        gaps[last].extend(from_one);
    }
    gaps
}
