//! What can be told to a player: which entries are wrong or, if none is, the next step.

use super::appraisal::tour_of;
use super::mistakes::refutation;
use super::{Answers, Deduction, Mistake, ReasonPart, next_deduction};
use crate::board::{Numbering, Question, Square};
use crate::solve::engines::givens;
use crate::solve::{Limits, Stop};
use crate::tour::Tour;

#[derive(Clone, Debug, Default)]
pub struct Assistance {
    pub mistakes: Vec<Mistake>,
    /// The reason against the first mistake. It has no parts where the rules find none.
    pub refutation: Vec<ReasonPart>,
    /// `None` while there are mistakes, and where several answers leave no rule to apply.
    pub next: Option<Deduction>,
}

/// Judges the numbers that the player has `written` and the `links` that they have drawn.
///
/// With several answers, numbers are wrong only if no answer has them all, and links are not judged.
pub fn assist(
    question: &Question,
    answers: &Answers,
    written: &Numbering,
    links: &[[Square; 2]],
    limits: &Limits,
) -> Result<Assistance, Stop> {
    let answer = match answers {
        Answers::None(_) => return Ok(Assistance::default()),
        Answers::One(answer, _) => answer.clone(),
        Answers::Several([one, _]) => nearest_answer(question, one.clone(), written, limits)?,
    };
    let mut mistakes = Vec::new();
    for (number, square) in written.iter() {
        if answer.square_at(number) != Some(square) {
            mistakes.push(Mistake::Number(number, square));
        }
    }
    if answers.only().is_some() {
        for &link in links {
            if !has_move(&answer, link, question.conditions.closed) {
                mistakes.push(Mistake::Link(link));
            }
        }
    }

    let is_right = |&(number, square): &_| answer.square_at(number) == Some(square);
    let mut position = question.clone();
    position.conditions.givens = question.conditions.givens.with(written.iter().filter(is_right));
    if let Some((&first, others)) = mistakes.split_first() {
        let refutation = refutation(&position, first, others, limits)?;
        return Ok(Assistance { mistakes, refutation, next: None });
    }
    let next = next_deduction(&position, answers.only(), limits)?;
    Ok(Assistance { next, ..Assistance::default() })
}

/// Whether `tour` moves between the two squares, in either direction.
fn has_move(tour: &Tour, [one, other]: [Square; 2], is_closed: bool) -> bool {
    let Some(one_step) = tour.step_at(one) else { return false };
    let Some(other_step) = tour.step_at(other) else { return false };
    let apart = one_step.abs_diff(other_step);
    apart == 1 || (is_closed && apart == tour.len() - 1)
}

/// An answer that keeps as many of the `written` numbers as it can, from the lowest up. `answer` is
/// any of the question's answers.
fn nearest_answer(
    question: &Question,
    mut answer: Tour,
    written: &Numbering,
    limits: &Limits,
) -> Result<Tour, Stop> {
    // The question, with the written numbers that are kept so far as given ones.
    let mut kept = question.clone();
    for (number, square) in written.iter() {
        let mut tried = kept.clone();
        tried.conditions.givens = kept.conditions.givens.with([(number, square)]);
        if answer.square_at(number) != Some(square) {
            let mut found = givens::answers(&tried, 1, 0, &mut limits.clone())?;
            let Some(other) = found.pop() else { continue };
            answer = tour_of(question, other);
        }
        kept = tried;
    }
    Ok(answer)
}
