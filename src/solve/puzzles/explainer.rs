//! Solves a puzzle as a person would: by the easiest rule that applies, with the shortest reason.

use super::choices::{self, Choices};
use super::gaps::{gap_length, placed};
use super::{BoardClaim, Deduction, Placed, ReasonPart, Rule, Thesis, chains, rules, supposition};
use crate::board::{Question, Square};
use crate::solve::engines::givens::{Candidates, Cells, Number, Placement};
use crate::solve::{Limits, Stop};
use crate::tour::Tour;

/// The most steps whose reasons are compared. If a rule allows more, those in the shortest gaps are
/// taken.
const MOST_TO_COMPARE: usize = 16;

/// Every step of the solution in turn. `answer` is the puzzle's only one, if it has only one. Without
/// it, the steps go only as far as the rules do.
pub fn deductions(
    question: &Question,
    answer: Option<&Tour>,
    limits: &Limits,
) -> Result<Vec<Deduction>, Stop> {
    let cells = Cells::new(&question.conditions);
    let mut steps = Vec::new();
    let Ok(mut candidates) = Candidates::new(&cells, cells.givens_of(question)) else {
        return Ok(steps);
    };
    while let Some(step) = deduce(&mut candidates, answer, limits)? {
        // Either can fail only for a step that was taken from an `answer` that does not fit.
        let Some(cell) = cells.cell(step.square) else { break };
        if candidates.place(Placement { number: step.number as Number, cell }).is_err() {
            break;
        }
        limits.proceed()?;
        steps.push(step);
    }
    Ok(steps)
}

/// The first step that [`deductions`] gives.
pub fn next_deduction(
    question: &Question,
    answer: Option<&Tour>,
    limits: &Limits,
) -> Result<Option<Deduction>, Stop> {
    let cells = Cells::new(&question.conditions);
    match Candidates::new(&cells, cells.givens_of(question)) {
        Ok(mut candidates) => deduce(&mut candidates, answer, limits),
        Err(_) => Ok(None),
    }
}

/// The next step by the easiest rule. `None` at a dead end, or where there is no step to make.
fn deduce(
    candidates: &mut Candidates<'_>,
    answer: Option<&Tour>,
    limits: &Limits,
) -> Result<Option<Deduction>, Stop> {
    let dead_end = candidates.strike_out(limits)?;
    if dead_end.is_some() {
        return Ok(None);
    }
    if let Some((rule, placements)) = rules::certain(candidates) {
        return plainest(candidates, rule, placements, limits);
    }
    if let Some(supposition) = chains::supposition(candidates, chains::shortest, limits)? {
        return supposition::reasoned(candidates, &supposition, limits);
    }
    match answer {
        Some(answer) => from_answer(candidates, answer, limits),
        None => Ok(None),
    }
}

/// Of the `placements` that follow by `rule`, the one with the shortest reason.
fn plainest(
    candidates: &Candidates<'_>,
    rule: Rule,
    mut placements: Vec<Placement>,
    limits: &Limits,
) -> Result<Option<Deduction>, Stop> {
    if placements.len() > MOST_TO_COMPARE {
        placements.sort_by_cached_key(|placement| gap_length(candidates, placement.number));
        placements.truncate(MOST_TO_COMPARE);
    }
    let mut compared = Vec::new();
    for placement in placements {
        let Choices { left, claims } = choices::by_rule(candidates, rule, placement, limits)?;
        let is_dead_end = left != [placement];
        if is_dead_end {
            return Ok(None);
        }
        let step = placed(candidates, placement);
        let thesis = match rule {
            Rule::OnlyNumber => Thesis::OnlyNumber(step),
            _ => Thesis::OnlySquare(step),
        };
        compared.push((step, ReasonPart { thesis, claims }));
    }
    let shortest = compared.into_iter().min_by_key(|(_, part)| part.effort());
    Ok(shortest.map(|(step, part)| Deduction::new(step, rule, vec![part])))
}

/// Reads one step off `answer`: the number with the fewest squares, which a person would try.
fn from_answer(
    candidates: &Candidates<'_>,
    answer: &Tour,
    limits: &Limits,
) -> Result<Option<Deduction>, Stop> {
    let mut all = Vec::new();
    for number in candidates.missing() {
        all.push((number as u64, choices::for_number(candidates, number, limits)?));
    }
    let fewest = all.into_iter().min_by_key(|(_, choices)| {
        (choices.left.len(), choices.claims.iter().map(BoardClaim::effort).sum::<u64>())
    });
    let Some((number, Choices { left, mut claims })) = fewest else { return Ok(None) };
    let Some(square) = answer.square_at(number) else { return Ok(None) };
    let step = Placed { number, square };

    let squares: Vec<Square> =
        left.iter().map(|choice| candidates.cells.square(choice.cell)).collect();
    let others: Vec<Square> = squares.iter().copied().filter(|&other| other != square).collect();
    let reason = if others.is_empty() {
        // Counting moves shows what striking out has missed.
        vec![ReasonPart { thesis: Thesis::OnlySquare(step), claims }]
    } else {
        claims.push(BoardClaim::Fewest { number, squares });
        let searched = BoardClaim::Searched { number, squares: others };
        vec![
            ReasonPart { thesis: Thesis::Stuck(number), claims },
            ReasonPart { thesis: Thesis::Found(step), claims: vec![searched] },
        ]
    };
    Ok(Some(Deduction::new(step, Rule::Search, reason)))
}
