//! Puts a dead end in the terms that a person would see first.
//!
//! Striking out meets a dead end for one of three causes: no path fills some gap, the numbers on both
//! sides of a placed one need the same square, or no path passes through some square.

use super::gaps::{empty_neighbours, missing_beside};
use super::{ReasonPart, Thesis, choices};
use crate::board::Vertex;
use crate::solve::engines::givens::{Candidates, DeadEnd, Number};
use crate::solve::{Limits, Stop};

/// The plainest contradiction among the placed numbers. Striking out has met `dead_end`, but that may
/// be only a distant consequence of something plainer.
pub fn plainest(
    candidates: &Candidates<'_>,
    dead_end: DeadEnd,
    limits: &Limits,
) -> Result<ReasonPart, Stop> {
    let mut found = Vec::new();
    for number in 1..=candidates.cells.count() {
        if candidates.cell_of(number).is_some() {
            found.extend(beside(candidates, number, limits)?);
        }
    }
    for cell in candidates.empty() {
        if empty_neighbours(candidates, cell).count() <= 1 {
            found.extend(no_number_for(candidates, cell, limits)?);
        }
    }
    if let DeadEnd::NoNumberFor(cell) = dead_end
        && found.is_empty()
    {
        found.extend(no_number_for(candidates, cell, limits)?);
    }
    let Some(plainest) = found.into_iter().min_by_key(ReasonPart::effort) else {
        unreachable!("striking out keeps every choice through which a path leads")
    };
    Ok(plainest)
}

/// The contradictions in the missing numbers beside a `placed` one. If no path fills a gap, it shows
/// in these.
fn beside(
    candidates: &Candidates<'_>,
    placed: Number,
    limits: &Limits,
) -> Result<Vec<ReasonPart>, Stop> {
    let mut found = Vec::new();
    let mut with_one_square = Vec::new();
    for number in missing_beside(candidates, placed) {
        let choices = choices::for_number(candidates, number, limits)?;
        let claims = choices.claims;
        match choices.left[..] {
            [] => found.push(ReasonPart { thesis: Thesis::NoSquare(number as u64), claims }),
            [only] => with_one_square.push((only, claims)),
            _ => {}
        }
    }
    if let [(before, claims_before), (after, claims_after)] = &with_one_square[..]
        && before.cell == after.cell
    {
        let numbers = [before.number as u64, after.number as u64];
        let thesis = Thesis::OneSquareForTwo(numbers, candidates.cells.square(before.cell));
        found.push(ReasonPart { thesis, claims: [&claims_before[..], claims_after].concat() });
    }
    Ok(found)
}

fn no_number_for(
    candidates: &Candidates<'_>,
    cell: Vertex,
    limits: &Limits,
) -> Result<Option<ReasonPart>, Stop> {
    let choices = choices::for_cell(candidates, cell, limits)?;
    if !choices.left.is_empty() {
        return Ok(None);
    }
    let thesis = Thesis::NoNumber(candidates.cells.square(cell));
    Ok(Some(ReasonPart { thesis, claims: choices.claims }))
}
