//! The best path for a goal: find any, bound the best, and have an engine improve it.

use super::first_paths::first_paths;
use super::{Outcome, Record, Solution, Task};
use crate::board::{Conditions, Need, Question, Square};
use crate::solve::engines::{Brief, Diligence, choose};
use crate::solve::proofs::LengthBound;
use crate::solve::{Asker, Engine, Goal, Limits, Refusal, Solver};
use crate::tour::{Path, Tangle, Tour};

/// For which a tour is sought that would be welcome but is not needed: a closed one, or any at all.
const REPORTS_FOR_A_WISH: u64 = 20_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Quest {
    pub question: Question,
    pub goal: Goal,
}

impl Quest {
    pub fn new(question: Question, goal: Goal) -> Result<Self, Refusal> {
        let asker = Asker::Best(goal);
        choose(asker, &question.conditions, |it| it.improve)?;
        // A symmetry is that of a whole tour.
        if question.conditions.symmetry.is_some() && !goal.needs_tour() {
            return Err(Refusal::Unmet { asker, need: Need::Symmetry });
        }
        Ok(Self { question, goal })
    }

    /// It improves on `begun`, if that meets the question. With a time limit it uses all that time.
    pub fn run(&self, seed: u64, begun: Option<&Tour>, limits: &Limits) -> Solution {
        let begun = begun.filter(|path| self.measure(path).is_some());
        let best = match self.goal.needs_tour() {
            true => self.best_tour(seed, begun, limits),
            false => self.longest_path(seed, begun, limits),
        };
        let (outcome, record) = match best {
            Ok((path, is_proved)) => {
                let record = self.measure(&path).map(|record| Record { is_proved, ..record });
                (Outcome::Found(path), record)
            }
            Err(outcome) => (outcome, None),
        };
        Solution {
            engine: Some(Engine::Anneal),
            asked: Some(Solver::Auto),
            record,
            ..outcome.into()
        }
    }

    /// Of a legal path, and with nothing proved. `None` if the path does not meet the question.
    pub fn measure(&self, path: &Tour) -> Option<Record> {
        let Question { conditions, start } = &self.question;
        let (board, goal) = (&conditions.board, self.goal);
        let is_closed = path.closes(board.leaper()) && (goal.needs_tour() || conditions.closed);
        let tangle = Tangle::of(path.squares(), is_closed)?;
        let fits = start.is_none_or(|it| path.square_at(1) == Some(it))
            && conditions.end.is_none_or(|it| path.last() == Some(it))
            && (is_closed || !conditions.closed)
            && (path.len() == board.square_count() || !goal.needs_tour())
            && (tangle.crossings == 0 || goal != Goal::Uncrossed);
        fits.then_some(Record { goal, squares: path.len(), is_closed, tangle, is_proved: false })
    }

    /// The same, with a proof if one is quickly found.
    pub fn judge(&self, path: &Tour, limits: &Limits) -> Option<Record> {
        let record = self.measure(path)?;
        let is_proved = match self.goal.needs_tour() {
            true => record.figure() <= self.fewest(record.is_closed),
            false => self.is_longest(path.len(), self.most_squares(limits).0, limits),
        };
        Some(Record { is_proved, ..record })
    }

    /// Each of the next two returns the path, and whether it is proved best.
    fn best_tour(
        &self,
        seed: u64,
        begun: Option<&Tour>,
        limits: &Limits,
    ) -> Result<(Tour, bool), Outcome> {
        let conditions = &self.question.conditions;
        let any = begun.cloned().map_or_else(|| found(Task::answer(&self.question, limits)), Ok)?;
        let closes = |tour: &Tour| tour.closes(conditions.board.leaper());
        let asking = |closed| Question {
            conditions: Conditions { closed, ..conditions.clone() },
            start: any.square_at(1),
        };
        let closed = (!closes(&any))
            .then(|| Task::answer(&asking(true), &limits.for_reports(REPORTS_FOR_A_WISH)));
        let tour = closed.and_then(|it| found(it).ok()).unwrap_or(any.clone());

        let (question, bound) = (asking(closes(&tour)), self.fewest(closes(&tour)));
        let paths = vec![tour.squares().collect()];
        let brief =
            Brief { question, goal: self.goal, seed, paths, bound, diligence: diligence(limits) };
        let best = improved(&brief, limits).unwrap_or(tour);
        // An open tour that is on screen stays, if no closed one has beaten it.
        let figure = |tour: &Tour| self.measure(tour).map(|record| record.figure());
        let best = begun.filter(|it| figure(it) < figure(&best)).cloned().unwrap_or(best);
        let is_proved = self.judge(&best, limits).is_some_and(|record| record.is_proved);
        Ok((best, is_proved))
    }

    fn longest_path(
        &self,
        seed: u64,
        begun: Option<&Tour>,
        limits: &Limits,
    ) -> Result<(Tour, bool), Outcome> {
        let (bound, outcome) = self.most_squares(limits);
        if let (Outcome::Found(tour), Goal::Length) = (&outcome, self.goal) {
            return Ok((tour.clone(), true));
        }
        let paths =
            begun.map_or_else(|| first_paths(&self.question), |it| vec![it.squares().collect()]);
        if paths.is_empty() {
            // Where no path meets the question, no tour does, and that has its reason.
            return found(if outcome.is_undecided() {
                Task::answer(&self.question, limits)
            } else {
                outcome
            })
            .map(|tour| (tour, true));
        }
        let (question, goal) = (self.question.clone(), self.goal);
        let mut brief = Brief { question, goal, seed, paths, bound, diligence: Diligence::Glance };
        let first = Path::from_squares(
            self.question.conditions.board.size(),
            brief.paths[0].iter().copied(),
        );
        let mut best = Some(first.into()).filter(|path| self.measure(path).is_some());
        for diligence in [Diligence::Glance, diligence(limits)] {
            brief.diligence = diligence;
            best = improved(&brief, limits).or(best);
            match &best {
                Some(path) if self.is_longest(path.len(), bound, limits) => {
                    return Ok((path.clone(), true));
                }
                Some(path) => brief.paths.insert(0, path.squares().collect()),
                None => {}
            }
        }
        best.map(|path| (path, false)).ok_or(Outcome::Undecided)
    }

    /// A bound, and what is known of a whole tour.
    fn most_squares(&self, limits: &Limits) -> (u64, Outcome) {
        let outcome = Task::answer(&self.question, &limits.for_reports(REPORTS_FOR_A_WISH));
        let all =
            self.question.conditions.board.square_count() - u64::from(outcome.proof().is_some());
        let bound = if outcome.tour().is_some() {
            all
        } else {
            LengthBound::new(&self.question).most_squares()
        };
        (bound.min(all), outcome)
    }

    /// The search for a proof knows nothing of crossings.
    fn is_longest(&self, squares: u64, bound: u64, limits: &Limits) -> bool {
        squares >= bound
            || (self.goal == Goal::Length
                && LengthBound::new(&self.question).rules_out_more_than(squares, limits))
    }

    /// A tour turns on each square that has no two neighbours in a line, unless it ends there.
    fn fewest(&self, is_closed: bool) -> u64 {
        let board = &self.question.conditions.board;
        let leaps = board.leaper().classic_leaps();
        let has_line = |&square: &Square| {
            let beyond = |it: Square| {
                Square::new(
                    (2 * square.row).wrapping_sub(it.row),
                    (2 * square.col).wrapping_sub(it.col),
                )
            };
            board.reached(square, &leaps).any(|it| board.contains(beyond(it)))
        };
        let corners =
            board.squares().filter(|it| self.goal == Goal::Turns && !has_line(it)).count() as u64;
        corners.saturating_sub(if is_closed { 0 } else { 2 })
    }
}

fn diligence(limits: &Limits) -> Diligence {
    if limits.time_left().is_some() { Diligence::Unending } else { Diligence::Usual }
}

fn found(outcome: Outcome) -> Result<Tour, Outcome> {
    if let Outcome::Found(tour) = outcome { Ok(tour) } else { Err(outcome) }
}

fn improved(brief: &Brief, limits: &Limits) -> Option<Tour> {
    let conditions = &brief.question.conditions;
    let (_, improve) = choose(Asker::Best(brief.goal), conditions, |it| it.improve).ok()?;
    Some(Path::from_squares(conditions.board.size(), improve(brief, limits)?).into())
}
