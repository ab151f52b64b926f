//! How many tours there are. Counts are of *sequences*: orders in which the squares can be visited.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use fastrand::Rng;
use num_bigint::BigUint;

use super::{Task, Unanswered};
use crate::board::{Question, Square};
use crate::solve::engines::{choose, cover, likely_memory};
use crate::solve::machine::on_all_cores;
use crate::solve::proofs::likely_start;
use crate::solve::{Amount, Asker, Impossible, Limits, Memory, Refusal};

/// The reports for which a reason is sought before the count, times the squares, since a report
/// takes longer on a larger board. It comes to a fraction of a second.
const WORK_FOR_DISPROOF: u64 = 10_000_000;
const FEWEST_REPORTS_FOR_DISPROOF: u64 = 200;

/// A figure for each square is only of use on a board that can be looked at whole.
const MOST_BY_START: u64 = 10_000;

/// Counts of this size share the cores by running side by side.
const SMALL_COUNT: Memory = Memory::megabytes(150);

pub struct Counting {
    pub question: Question,
    pub precision: Precision,
    /// Whether the count from each start is wanted too.
    pub by_start: bool,
}

#[derive(Clone, Copy)]
pub enum Precision {
    Exact,
    /// It goes on until it is stopped, or every margin is within the `goal`.
    Estimate {
        seed: u64,
        goal: f64,
    },
}

/// A later figure for the same thing replaces the earlier.
pub enum Finding {
    Disproved(Impossible),
    Total(Amount),
    FromEach(Vec<Square>, Amount),
}

/// All that has been found.
#[derive(Default)]
pub struct Counts {
    pub proof: Option<Impossible>,
    pub total: Option<Amount>,
    pub by_start: BTreeMap<Square, Amount>,
}

/// The exact number, and why it is zero if a reason is quickly found.
pub fn count(
    question: &Question,
    limits: &Limits,
) -> Result<(BigUint, Option<Impossible>), Unanswered> {
    let engine = choose(Asker::Count, &question.conditions, |it| it.count);
    // A board without a tour has its count however large it is.
    if !matches!(engine, Err(Refusal::Unmet { .. }))
        && let Some(proof) = disproof(question, limits)
    {
        limits.advance()?;
        return Ok((BigUint::ZERO, Some(proof)));
    }
    let (_, count) = engine?;
    Ok((count(question, limits)?, None))
}

fn disproof(question: &Question, limits: &Limits) -> Option<Impossible> {
    let (conditions, area) = (&question.conditions, question.conditions.board.size().area());
    let bytes = if conditions.is_plain() { 0 } else { cover::BYTES_PER_SQUARE * area as usize };
    let _claim = limits.claim(bytes).ok()?;
    let start = question.start.unwrap_or_else(|| likely_start(conditions));
    let task = Task::automatic(conditions.starting_at(start).ok()?);
    let limits = &limits.for_reports((WORK_FOR_DISPROOF / area).max(FEWEST_REPORTS_FOR_DISPROOF));
    let solution =
        if question.start.is_some() { task.run(limits) } else { task.run_from_any_start(limits).1 };
    solution.outcome.proof().cloned()
}

type Report<'a> = &'a (dyn Fn(Finding) + Sync);

impl Counting {
    /// `report` is told each figure as it is known.
    pub fn run(&self, limits: &Limits, report: Report<'_>) -> Result<(), Unanswered> {
        match self.precision {
            Precision::Estimate { seed, goal } => return self.estimate(seed, goal, limits, report),
            Precision::Exact if self.by_start => return self.count_by_start(limits, report),
            Precision::Exact => {}
        }
        let (total, proof) = count(&self.question, limits)?;
        if let Some(proof) = proof {
            report(Finding::Disproved(proof));
        }
        report(Finding::Total(Amount::Exact(total)));
        Ok(())
    }

    /// With whatever was found before it ended.
    pub fn collect(&self, limits: &Limits) -> (Counts, Result<(), Unanswered>) {
        let counts = Mutex::new(Counts::default());
        let ending = self.run(limits, &|finding| {
            let mut counts = counts.lock().unwrap_or_else(PoisonError::into_inner);
            match finding {
                Finding::Disproved(proof) => counts.proof = Some(proof),
                Finding::Total(total) => counts.total = Some(total),
                Finding::FromEach(starts, amount) => {
                    counts.by_start.extend(starts.into_iter().map(|start| (start, amount.clone())))
                }
            }
        });
        (counts.into_inner().unwrap_or_else(PoisonError::into_inner), ending)
    }

    /// Reports a reason why the question has no tour. Returns whether there is one.
    fn report_disproof(&self, limits: &Limits, report: Report<'_>) -> bool {
        let Some(proof) = disproof(&self.question, limits) else { return false };
        report(Finding::Disproved(proof));
        report(Finding::Total(Amount::NONE));
        if self.by_start && self.question.start.is_none() {
            let starts = self.question.conditions.board.squares();
            report(Finding::FromEach(starts.collect(), Amount::NONE));
        }
        true
    }

    fn count_by_start(&self, limits: &Limits, report: Report<'_>) -> Result<(), Unanswered> {
        let Question { conditions, start } = &self.question;
        let (asker, size) = (Asker::CountByStart, conditions.board.size());
        choose(asker, conditions, |it| it.count)?;
        if size.area() > MOST_BY_START {
            return Err(Refusal::TooLarge { asker, size, limit: MOST_BY_START }.into());
        } else if self.report_disproof(limits, report) && start.is_none() {
            return Ok(());
        }
        let sets = conditions.alike_starts();
        let each = limits.in_parts(sets.len() as u64);
        let count_set = |starts: &Vec<Square>| {
            let (count, _) = count(&Question::from_start(conditions, starts[0]), &each)?;
            report(Finding::FromEach(starts.clone(), Amount::Exact(count.clone())));
            let asked = starts.iter().filter(|&&it| start.unwrap_or(it) == it).count();
            Ok::<_, Unanswered>(count * asked)
        };
        let memory =
            likely_memory(&Question::from_start(conditions, conditions.first_start()), limits);
        let counts = match memory.is_some_and(|memory| memory <= SMALL_COUNT) {
            true => on_all_cores(&sets, count_set)?,
            false => sets.iter().map(count_set).collect::<Result<_, _>>()?,
        };
        report(Finding::Total(Amount::Exact(counts.into_iter().sum())));
        Ok(())
    }

    /// The total gets every other round.
    fn estimate(
        &self,
        seed: u64,
        goal: f64,
        limits: &Limits,
        report: Report<'_>,
    ) -> Result<(), Unanswered> {
        let conditions = &self.question.conditions;
        let (_, new_estimator) = choose(Asker::Estimate, conditions, |it| it.estimate)?;
        let is_disproved = self.report_disproof(limits, report);
        let has_more = self.by_start && (!is_disproved || self.question.start.is_some());
        let sets = if has_more { conditions.alike_starts() } else { Vec::new() };
        let from_each = sets.iter().map(|starts| Question::from_start(conditions, starts[0]));
        let questions = Vec::from_iter([self.question.clone()].into_iter().chain(from_each));
        let mut rng = Rng::with_seed(seed);
        // Each is dropped once its figure is good enough.
        let mut estimators =
            Vec::from_iter(questions.iter().map(|it| Some(new_estimator(it, rng.fork()))));
        estimators[0].take_if(|_| is_disproved);
        let mut is_new = Vec::from_iter((0..questions.len()).map(|place| place > 0));
        while estimators.iter().any(Option::is_some) {
            for place in (0..questions.len()).flat_map(|place| [0, place]).skip(1) {
                let Some(estimator) = &mut estimators[place] else { continue };
                let amount = match std::mem::take(&mut is_new[place]) {
                    true if disproof(&questions[place], limits).is_some() => Amount::NONE,
                    _ if let Some(amount) = estimator.improve(limits)? => amount,
                    _ => continue,
                };
                estimators[place].take_if(|_| amount.estimate().is_none_or(|it| it.margin <= goal));
                report(match place.checked_sub(1) {
                    None => Finding::Total(amount),
                    Some(set) => Finding::FromEach(sets[set].clone(), amount),
                });
            }
        }
        Ok(())
    }
}
