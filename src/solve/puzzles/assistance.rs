//! What can be told to a player: which entries are wrong or, if none is, the next step.

use super::appraisal::tour;
use super::{Answers, Deduction, next_deduction};
use crate::board::{Numbering, Question, Square};
use crate::solve::engines::givens;
use crate::solve::{Limits, Stop};
use crate::tour::Tour;

#[derive(Clone, Debug, Default)]
pub struct Assistance {
    pub mistakes: Vec<Mistake>,
    /// `None` while there are mistakes, and where several answers leave no rule to apply.
    pub next: Option<Deduction>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    Number(u64, Square),
    Link([Square; 2]),
}

/// With several answers, entries are wrong only if no answer has them all, and links are let be.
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
    let is_move = |[a, b]: [Square; 2]| {
        let apart = answer.step_at(a).zip(answer.step_at(b)).map(|(a, b)| a.abs_diff(b));
        apart == Some(1) || (question.conditions.closed && apart == Some(answer.len() - 1))
    };
    let numbers = written.iter().filter(|&(number, at)| answer.square_at(number) != Some(at));
    let links = links.iter().filter(|&&link| answers.only().is_some() && !is_move(link));
    let numbers = numbers.map(|(number, square)| Mistake::Number(number, square));
    let mistakes = Vec::from_iter(numbers.chain(links.copied().map(Mistake::Link)));

    let mut position = question.clone();
    position.conditions.givens = question.conditions.givens.with(written.iter());
    let next =
        if mistakes.is_empty() { next_deduction(&position, answers.only(), limits)? } else { None };
    Ok(Assistance { mistakes, next })
}

/// Of several answers, one that keeps as many of these numbers as it can, from the lowest up.
fn nearest_answer(
    question: &Question,
    mut answer: Tour,
    written: &Numbering,
    limits: &Limits,
) -> Result<Tour, Stop> {
    let (mut kept, size) = (question.clone(), question.conditions.board.size());
    for (number, square) in written.iter() {
        let mut tried = kept.clone();
        tried.conditions.givens = kept.conditions.givens.with([(number, square)]);
        if answer.square_at(number) != Some(square) {
            let Some(other) = givens::answers(&tried, 1, 0, &mut limits.clone())?.pop() else {
                continue;
            };
            answer = tour(size, other);
        }
        kept = tried;
    }
    Ok(answer)
}
