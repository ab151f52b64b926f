//! Whether a puzzle has no answer, one or several.

use super::{Grade, rules};
use crate::board::{Question, Size, Square};
use crate::solve::engines::givens::{self, Candidates, Cells};
use crate::solve::{Asker, Engine, Impossible, Limits, Outcome, Stop, Task, Unanswered};
use crate::tour::{Path, Tour};

#[derive(Clone, Debug)]
pub enum Answers {
    None(Impossible),
    One(Tour, Grade),
    /// Here are two of them.
    Several([Tour; 2]),
}

impl Answers {
    pub fn first(&self) -> Option<&Tour> {
        match self {
            Self::None(_) => None,
            Self::One(tour, _) | Self::Several([tour, _]) => Some(tour),
        }
    }

    pub fn only(&self) -> Option<&Tour> {
        if let Self::One(tour, _) = self { Some(tour) } else { None }
    }

    pub fn grade(&self) -> Option<Grade> {
        if let Self::One(_, grade) = self { Some(*grade) } else { None }
    }

    /// A square on which two answers differ, and the number that each has there.
    pub fn difference(&self) -> Option<(Square, [u64; 2])> {
        let Self::Several([one, other]) = self else { return None };
        one.squares().zip(1..).find_map(|(square, step)| {
            other.step_at(square).filter(|&it| it != step).map(|rival| (square, [step, rival]))
        })
    }
}

pub fn appraise(question: &Question, limits: &Limits) -> Result<Answers, Unanswered> {
    let conditions = &question.conditions;
    Engine::Givens.admits(Asker::Explain, conditions)?;
    let one = match Task::answer(question, limits) {
        Outcome::Found(tour) => tour,
        Outcome::Impossible(proof) => return Ok(Answers::None(proof)),
        Outcome::Undecided => return Err(Stop::Cancelled.into()),
    };
    let limits = &mut limits.clone();
    let mut others = givens::answers(question, 2, 0, limits)?.into_iter();
    if let Some(other) = others.find(|other| !one.squares().eq(other.iter().copied())) {
        return Ok(Answers::Several([one, tour(conditions.board.size(), other)]));
    }
    let cells = Cells::new(conditions);
    let grade = match Candidates::new(&cells, cells.givens_of(question)) {
        Ok(mut candidates) => rules::grade(&mut candidates, limits)?,
        Err(_) => return Err(Stop::Cancelled.into()),
    };
    Ok(Answers::One(one, grade))
}

pub(super) fn tour(size: Size, squares: Vec<Square>) -> Tour {
    Path::from_squares(size, squares).into()
}
