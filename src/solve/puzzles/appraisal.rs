//! Whether a puzzle has no answer, one or several.

use super::{Grade, rules};
use crate::board::{Question, Square};
use crate::solve::engines::givens::{self, Candidates, Cells};
use crate::solve::{Asker, Engine, Impossible, Limits, Outcome, Task, Unanswered};
use crate::tour::{Path, Tour};

/// The tours that keep a puzzle's given numbers.
#[derive(Clone, Debug)]
pub enum Answers {
    None(Impossible),
    One(Tour, Grade),
    /// Two of the answers.
    Several([Tour; 2]),
}

impl Answers {
    /// An answer, if there is any.
    pub fn first(&self) -> Option<&Tour> {
        match self {
            Self::None(_) => None,
            Self::One(tour, _) | Self::Several([tour, _]) => Some(tour),
        }
    }

    /// The answer, if there is exactly one.
    pub fn only(&self) -> Option<&Tour> {
        if let Self::One(tour, _) = self { Some(tour) } else { None }
    }

    /// The grade, which only a puzzle with one answer has.
    pub fn grade(&self) -> Option<Grade> {
        if let Self::One(_, grade) = self { Some(*grade) } else { None }
    }

    /// A square on which two answers differ, and the number that each has there.
    pub fn difference(&self) -> Option<(Square, [u64; 2])> {
        let Self::Several([one, other]) = self else { return None };
        for (square, step) in one.squares().zip(1..) {
            if let Some(other_step) = other.step_at(square)
                && other_step != step
            {
                return Some((square, [step, other_step]));
            }
        }
        None
    }
}

/// Solves the puzzle, looks for a second answer, and grades it if there is none.
pub fn appraise(question: &Question, limits: &Limits) -> Result<Answers, Unanswered> {
    let conditions = &question.conditions;
    Engine::Givens.admits(Asker::Explain, conditions)?;
    let one = match Task::answer(question, limits) {
        Outcome::Found(tour) => tour,
        Outcome::Impossible(proof) => return Ok(Answers::None(proof)),
        Outcome::Undecided => return Err(Outcome::why_undecided(limits).into()),
    };
    let limits = &mut limits.clone();
    // If there are two answers, at least one of them is not `one`.
    for other in givens::answers(question, 2, 0, limits)? {
        if !one.squares().eq(other.iter().copied()) {
            return Ok(Answers::Several([one, tour_of(question, other)]));
        }
    }
    let cells = Cells::new(conditions);
    let Ok(mut candidates) = Candidates::new(&cells, cells.givens_of(question)) else {
        unreachable!("a puzzle with an answer gives no number or square twice")
    };
    Ok(Answers::One(one, rules::grade(&mut candidates, limits)?))
}

pub(super) fn tour_of(question: &Question, squares: Vec<Square>) -> Tour {
    Path::from_squares(question.conditions.board.size(), squares).into()
}
