//! Solves a puzzle as a person would: by the easiest rule that applies, with the shortest reason.

use super::{Deduction, Why, gaps, rules, supposition};
use crate::board::Question;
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
    let Some((rule, mut placements)) = rules::certain(candidates) else {
        let supposition = supposition::shortest(candidates, limits)?;
        return Ok(supposition.or_else(|| from_answer(candidates, answer?)));
    };
    if placements.len() > MOST_TO_COMPARE {
        placements.sort_by_cached_key(|placement| gap_length(candidates, placement.number));
        placements.truncate(MOST_TO_COMPARE);
    }
    let mut compared = Vec::new();
    for placement in placements {
        compared.push(gaps::reasoned(candidates, rule, placement, limits)?);
    }
    Ok(compared.into_iter().min_by_key(Deduction::length))
}

/// The moves from the missing `number` to the ends of its gap, added up.
fn gap_length(candidates: &Candidates<'_>, number: Number) -> usize {
    gaps::gap_ends(candidates, number).iter().map(|end| end.moves).sum()
}

/// Reads one step off `answer`: the number with the fewest squares, which a person would try.
fn from_answer(candidates: &Candidates<'_>, answer: &Tour) -> Option<Deduction> {
    let choices = |&number: &Number| candidates.choices_for_number(number).count();
    let number = candidates.missing().min_by_key(choices)? as u64;
    Some(Deduction { number, square: answer.square_at(number)?, why: Why::Search })
}
