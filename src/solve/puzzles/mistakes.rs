//! Why an entry of the player's is wrong, where the rules can tell.

use super::gaps::placed;
use super::{BoardClaim, Placed, ReasonPart, Thesis, chains, choices, supposition};
use crate::board::{Question, Square};
use crate::solve::engines::givens::{Candidates, Cells, Number, Placement};
use crate::solve::{Limits, Stop};

/// An entry of the player's that the answer does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    Number(u64, Square),
    /// A move that was drawn between two squares.
    Link([Square; 2]),
}

impl Mistake {
    /// The statement that this is wrong.
    pub fn thesis(self) -> Thesis {
        match self {
            Self::Number(number, square) => Thesis::WrongNumber(Placed { number, square }),
            Self::Link(link) => Thesis::WrongLink(link),
        }
    }
}

/// The reason against `mistake`, which has no parts if the rules find none. `position` gives the
/// numbers that are right, and `others` are the mistakes besides this one.
pub fn refutation(
    position: &Question,
    mistake: Mistake,
    others: &[Mistake],
    limits: &Limits,
) -> Result<Vec<ReasonPart>, Stop> {
    let cells = Cells::new(&position.conditions);
    let Ok(mut candidates) = Candidates::new(&cells, cells.givens_of(position)) else {
        return Ok(Vec::new());
    };
    let mut reason = match mistake {
        Mistake::Number(number, square) => {
            against_number(&mut candidates, Placed { number, square }, limits)?
        }
        Mistake::Link(link) => against_link(&candidates, link, limits)?,
    };
    let mut ignored = Vec::new();
    for &other in others {
        if let Mistake::Number(number, square) = other {
            ignored.push(Placed { number, square });
        }
    }
    if let Some(first) = reason.first_mut()
        && !ignored.is_empty()
    {
        first.claims.insert(0, BoardClaim::Ignoring(ignored));
    }
    Ok(reason)
}

fn against_number(
    candidates: &mut Candidates<'_>,
    entry: Placed,
    limits: &Limits,
) -> Result<Vec<ReasonPart>, Stop> {
    let because = |claims| vec![ReasonPart { thesis: Thesis::WrongNumber(entry), claims }];
    let number = entry.number as Number;
    let Some(cell) = candidates.cells.cell(entry.square) else { return Ok(Vec::new()) };
    if !(1..=candidates.cells.count()).contains(&number) || candidates.number_on(cell).is_some() {
        return Ok(Vec::new());
    }
    if let Some(cell) = candidates.cell_of(number) {
        return Ok(because(vec![BoardClaim::Stands(placed(
            candidates,
            Placement { number, cell },
        ))]));
    }
    let wrong = Placement { number, cell };
    if let Some(obstacle) = choices::obstacle(candidates, wrong, limits)? {
        return Ok(because(vec![obstacle]));
    }
    if candidates.strike_out(limits)?.is_some() {
        return Ok(Vec::new());
    }
    let Some(chain) = chains::shortest(candidates, &[wrong], limits)? else {
        return Ok(Vec::new());
    };
    let mut reason = because(Vec::new());
    reason.extend(supposition::consequences(candidates, &chain, limits)?);
    Ok(reason)
}

/// A link is plainly wrong if the numbers that are left for its squares are never in a row.
fn against_link(
    candidates: &Candidates<'_>,
    link: [Square; 2],
    limits: &Limits,
) -> Result<Vec<ReasonPart>, Stop> {
    let mut claims = Vec::new();
    let mut left = [Vec::new(), Vec::new()];
    for (square, left) in link.into_iter().zip(&mut left) {
        let Some(cell) = candidates.cells.cell(square) else { return Ok(Vec::new()) };
        if let Some(number) = candidates.number_on(cell) {
            claims.push(BoardClaim::Stands(placed(candidates, Placement { number, cell })));
            left.push(number);
        } else {
            let choices = choices::for_cell(candidates, cell, limits)?;
            claims.extend(choices.claims);
            left.extend(choices.left.iter().map(|choice| choice.number));
        }
    }
    let [on_one, on_other] = left;
    let mut beside_one = on_one.into_iter().flat_map(|number| candidates.cells.beside(number));
    if beside_one.any(|beside| beside.is_some_and(|number| on_other.contains(&number))) {
        return Ok(Vec::new());
    }
    claims.push(BoardClaim::NotInARow(link));
    Ok(vec![ReasonPart { thesis: Thesis::WrongLink(link), claims }])
}
