//! Solves a puzzle as a person would: by the easiest rule that applies, with the shortest reason.

use super::{Deduction, Why, gaps, rules, supposition};
use crate::board::Question;
use crate::solve::engines::givens::{Candidates, Cells, Placement};
use crate::solve::{Limits, Stop};
use crate::tour::Tour;

/// Of more steps that a rule allows, only those in the shortest gaps have their reasons compared.
const MOST_TO_COMPARE: usize = 16;

/// Every step in turn. Without the one `answer`, it goes only as far as the rules do.
pub fn deductions(
    question: &Question,
    answer: Option<&Tour>,
    limits: &Limits,
) -> Result<Vec<Deduction>, Stop> {
    let (cells, mut steps) = (Cells::new(&question.conditions), Vec::new());
    let Ok(mut candidates) = Candidates::new(&cells, cells.givens_of(question)) else {
        return Ok(steps);
    };
    while let Some(step) = deduce(&mut candidates, answer, limits)?
        && let Some(cell) = cells.cell(step.square)
        && candidates.place(Placement { number: step.number as usize, cell }).is_ok()
    {
        limits.proceed()?;
        steps.push(step);
    }
    Ok(steps)
}

/// The first of those steps.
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

fn deduce(
    candidates: &mut Candidates<'_>,
    answer: Option<&Tour>,
    limits: &Limits,
) -> Result<Option<Deduction>, Stop> {
    if candidates.strike_out(limits)?.is_some() {
        return Ok(None);
    }
    let Some((rule, mut placements)) = rules::certain(candidates) else {
        let supposition = supposition::shortest(candidates, limits)?;
        return Ok(supposition.or_else(|| from_answer(candidates, answer?)));
    };
    let gap = |it: &Placement| {
        gaps::gap_ends(candidates, it.number).iter().map(|end| end.moves).sum::<usize>()
    };
    if placements.len() > MOST_TO_COMPARE {
        placements.sort_by_cached_key(gap);
    }
    let mut compared = Vec::new();
    for placement in placements.into_iter().take(MOST_TO_COMPARE) {
        compared.push(gaps::reasoned(candidates, rule, placement, limits)?);
    }
    Ok(compared.into_iter().min_by_key(Deduction::length))
}

/// The number with the fewest squares is the one that a person would try.
fn from_answer(candidates: &Candidates<'_>, answer: &Tour) -> Option<Deduction> {
    let number =
        candidates.missing().min_by_key(|&it| candidates.choices_for_number(it).count())? as u64;
    Some(Deduction { number, square: answer.square_at(number)?, why: Why::Search })
}
