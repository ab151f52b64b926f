//! A question with a goal, and how good a path is as its answer.

use crate::board::{Question, Square};
use crate::solve::engines::{AnnealInput, Budget, choose, exhaustive};
use crate::solve::questions::{Proof, Record};
use crate::solve::{Asker, Goal, Limits, News, Refusal};
use crate::tour::{Path, Tangle, Tour};

/// The work for a tour that would be welcome but is not needed: a closed one, or any at all.
pub(super) const REPORTS_FOR_AN_OPTIONAL_TOUR: u64 = 20_000;

/// A request for the path that meets `question` and is the best by `goal`.
#[derive(Clone, Debug, PartialEq)]
pub struct BestPathTask {
    pub question: Question,
    pub goal: Goal,
}

impl BestPathTask {
    /// Fails if the table of engines does not take the question with this goal.
    pub fn new(question: Question, goal: Goal) -> Result<Self, Refusal> {
        choose(Asker::Best(goal), &question.conditions, |row| row.improve)?;
        Ok(Self { question, goal })
    }

    /// The figures of a legal path, with nothing proved. `None` if it does not meet the question.
    pub fn measure(&self, path: &Tour) -> Option<Record> {
        let Question { conditions, start } = &self.question;
        let goal = self.goal;
        let is_whole = path.len() == conditions.board.square_count();
        // There and back again is a loop only on a board of two squares.
        let closes = path.closes(conditions.board.leaper()) && (path.len() > 2 || is_whole);
        let is_closed = closes && (goal.needs_tour() || conditions.closed);
        let tangle = Tangle::of(path.squares(), is_closed)?;
        let meets_question = start.is_none_or(|start| path.square_at(1) == Some(start))
            && conditions.end.is_none_or(|end| path.last() == Some(end))
            && (is_closed || !conditions.closed)
            && (is_whole || !goal.needs_tour())
            && (tangle.crossings == 0 || goal != Goal::Uncrossed);
        if !meets_question {
            return None;
        }
        Some(Record { goal, squares: path.len(), is_closed, tangle, proof: Proof::None })
    }

    /// The figures of a path that is known to meet the question.
    pub(super) fn record(&self, path: &Tour) -> Record {
        let Some(record) = self.measure(path) else {
            unreachable!("an engine has not kept to the question")
        };
        record
    }

    pub(super) fn tour_of(&self, squares: Vec<Square>) -> Tour {
        Path::from_squares(self.question.conditions.board.size(), squares).into()
    }

    /// Has the annealer work on `paths`. It stops early at `bound`, which no figure can beat.
    pub(super) fn anneal(
        &self,
        paths: &[Vec<Square>],
        bound: u64,
        budget: Budget,
        seed: u64,
        limits: &Limits,
    ) -> Option<Tour> {
        let Self { question, goal } = self.clone();
        let asker = Asker::Best(goal);
        let (_, improve) = choose(asker, &question.conditions, |row| row.improve).ok()?;
        let input = AnnealInput { question, goal, seed, paths: paths.to_vec(), bound, budget };
        Some(self.tour_of(improve(&input, limits)?))
    }

    /// Has the exhaustive search try to beat `path`. Returns the best path, and whether it is proved
    /// that none is better.
    pub(super) fn settle(&self, path: Tour, limits: &Limits) -> (Tour, bool) {
        let to_beat = self.record(&path).figure();
        let result = exhaustive::best(&self.question, self.goal, to_beat, limits);
        let Some(squares) = result.path else { return (path, result.is_complete) };
        let better = self.tour_of(squares);
        limits.tell(News::BetterPath(better.clone()));
        (better, result.is_complete)
    }

    /// `other` if it is better than `path`, and else `path`.
    pub(super) fn better_of(&self, path: Tour, other: Option<Tour>) -> Tour {
        match other {
            Some(other) if self.record(&other).beats(&self.record(&path)) => other,
            _ => path,
        }
    }
}

/// The budget of the main search: all the time if `limits` have a deadline, and else the usual work.
pub(super) fn full_budget(limits: &Limits) -> Budget {
    if limits.time_left().is_some() { Budget::Unlimited } else { Budget::Usual }
}
