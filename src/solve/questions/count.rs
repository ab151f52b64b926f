//! How many tours there are. Counts are of *sequences*: orders in which the squares can be visited.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use fastrand::Rng;
use num_bigint::BigUint;

use super::{Task, Unanswered};
use crate::board::{Question, Square};
use crate::solve::engines::{Estimator, choose, cover, likely_memory};
use crate::solve::machine::on_all_cores;
use crate::solve::proofs::likely_start;
use crate::solve::{Amount, Asker, Impossible, Limits, Memory, Refusal, Stop};

/// Before a count, a reason why it is zero is sought for this many reports, divided by the board's
/// squares, since a report takes longer on a larger board. That comes to a fraction of a second.
const WORK_FOR_DISPROOF: u64 = 10_000_000;

/// However large the board is, that reason is sought for at least this many reports.
const FEWEST_REPORTS_FOR_DISPROOF: u64 = 200;

/// Counts that need no more memory than this share the cores by running side by side.
const SMALL_COUNT: Memory = Memory::megabytes(150);

/// A request to count the tours that meet a question.
pub struct Counting {
    pub question: Question,
    pub precision: Precision,
    /// Whether the count from each start is wanted too.
    pub by_start: bool,
}

#[derive(Clone, Copy)]
pub enum Precision {
    Exact,
    /// An estimate goes on until it is stopped, or every margin is within the `goal`.
    Estimate {
        seed: u64,
        goal: f64,
    },
}

/// One result of a count. A later amount for the same thing replaces the earlier.
pub enum Finding {
    /// The question has no tour.
    Disproved(Impossible),
    Total(Amount),
    /// Each of these starts has this amount.
    FromEach(Vec<Square>, Amount),
}

/// The latest findings of a count.
#[derive(Default)]
pub struct Counts {
    pub proof: Option<Impossible>,
    pub total: Option<Amount>,
    pub by_start: BTreeMap<Square, Amount>,
}

/// Is told each finding as it is made, from any thread.
type OnFinding<'a> = &'a (dyn Fn(Finding) + Sync);

/// The exact number of tours, and why it is zero if a reason is quickly found.
pub fn count(
    question: &Question,
    limits: &Limits,
) -> Result<(BigUint, Option<Impossible>), Unanswered> {
    let chosen = choose(Asker::Count, &question.conditions, |row| row.count);
    // A board without a tour has its count however large it is.
    if !matches!(chosen, Err(Refusal::Unmet { .. }))
        && let Some(proof) = disproof(question, limits)
    {
        limits.advance()?;
        return Ok((BigUint::ZERO, Some(proof)));
    }
    let (_, count_tours) = chosen?;
    Ok((count_tours(question, limits)?, None))
}

/// A proof that `question` has no tour, if the solver finds one in a moment.
fn disproof(question: &Question, limits: &Limits) -> Option<Impossible> {
    let conditions = &question.conditions;
    let area = conditions.board.size().area();
    // The solver's memory counts against the limit that the count was given.
    let bytes = if conditions.is_plain() { 0 } else { cover::BYTES_PER_SQUARE * area as usize };
    let _claim = limits.claim(bytes).ok()?;

    let start = question.start.unwrap_or_else(|| likely_start(conditions));
    let task = Task::automatic(conditions.starting_at(start).ok()?);
    let limits = &limits.for_reports((WORK_FOR_DISPROOF / area).max(FEWEST_REPORTS_FOR_DISPROOF));
    let solution =
        if question.start.is_some() { task.run(limits) } else { task.run_from_any_start(limits).1 };
    solution.outcome.proof().cloned()
}

impl Counting {
    /// Counts, and tells `report` each finding as it is made.
    pub fn run(&self, limits: &Limits, report: OnFinding<'_>) -> Result<(), Unanswered> {
        match self.precision {
            Precision::Estimate { seed, goal } => self.estimate(seed, goal, limits, report),
            Precision::Exact if self.by_start => self.count_by_start(limits, report),
            Precision::Exact => self.count_total(limits, report),
        }
    }

    /// Counts, and returns whatever was found together with how the count ended.
    pub fn collect(&self, limits: &Limits) -> (Counts, Result<(), Unanswered>) {
        let counts = Mutex::new(Counts::default());
        let ending = self.run(limits, &|finding| {
            counts.lock().unwrap_or_else(PoisonError::into_inner).add(finding);
        });
        (counts.into_inner().unwrap_or_else(PoisonError::into_inner), ending)
    }

    fn count_total(&self, limits: &Limits, report: OnFinding<'_>) -> Result<(), Unanswered> {
        let (total, proof) = count(&self.question, limits)?;
        if let Some(proof) = proof {
            report(Finding::Disproved(proof));
        }
        report(Finding::Total(Amount::Exact(total)));
        Ok(())
    }

    /// Reports a reason why the question has no tour, if one is quickly found. Returns whether it
    /// did.
    fn report_disproof(&self, limits: &Limits, report: OnFinding<'_>) -> bool {
        let Some(proof) = disproof(&self.question, limits) else { return false };
        report(Finding::Disproved(proof));
        report(Finding::Total(Amount::NONE));
        if self.by_start && self.question.start.is_none() {
            let starts = self.question.conditions.board.squares();
            report(Finding::FromEach(starts.collect(), Amount::NONE));
        }
        true
    }

    /// Counts from one start of each set of starts that must have as many tours each.
    fn count_by_start(&self, limits: &Limits, report: OnFinding<'_>) -> Result<(), Unanswered> {
        let Question { conditions, start: asked_start } = &self.question;
        choose(Asker::CountByStart, conditions, |row| row.count)?;
        let is_disproved = self.report_disproof(limits, report);
        // A proof for one start says nothing of the others.
        if is_disproved && asked_start.is_none() {
            return Ok(());
        }

        let sets = conditions.alike_starts();
        let limits_of_a_set = limits.in_parts(sets.len() as u64);
        // Returns what the set adds to the total.
        let count_set = |starts: &Vec<Square>| -> Result<BigUint, Unanswered> {
            let question = Question::from_start(conditions, starts[0]);
            let (from_each, _) = count(&question, &limits_of_a_set)?;
            report(Finding::FromEach(starts.clone(), Amount::Exact(from_each.clone())));
            let is_asked = |start: &&Square| asked_start.is_none_or(|asked| asked == **start);
            Ok(from_each * starts.iter().filter(is_asked).count())
        };
        let from_first_start = Question::from_start(conditions, conditions.first_start());
        let memory = likely_memory(&from_first_start, limits);
        let shares = if memory.is_some_and(|memory| memory <= SMALL_COUNT) {
            on_all_cores(&sets, count_set)?
        } else {
            sets.iter().map(count_set).collect::<Result<_, _>>()?
        };
        report(Finding::Total(Amount::Exact(shares.into_iter().sum())));
        Ok(())
    }

    /// Improves the estimates in turns, until every margin is within `goal`.
    fn estimate(
        &self,
        seed: u64,
        goal: f64,
        limits: &Limits,
        report: OnFinding<'_>,
    ) -> Result<(), Unanswered> {
        let conditions = &self.question.conditions;
        let (_, new_estimator) = choose(Asker::Estimate, conditions, |row| row.estimate)?;
        let is_disproved = self.report_disproof(limits, report);
        let is_every_start_disproved = is_disproved && self.question.start.is_none();

        let mut rng = Rng::with_seed(seed);
        // This is forked in any case, so that the other estimates' draws do not depend on the proof.
        let rng_of_total = rng.fork();
        let mut total = RunningEstimate { starts: None, estimator: None, to_disprove: None };
        if !is_disproved {
            total.estimator = Some(new_estimator(&self.question, rng_of_total));
        }
        let mut by_start = Vec::new();
        if self.by_start && !is_every_start_disproved {
            for starts in conditions.alike_starts() {
                let question = Question::from_start(conditions, starts[0]);
                by_start.push(RunningEstimate {
                    starts: Some(starts),
                    estimator: Some(new_estimator(&question, rng.fork())),
                    to_disprove: Some(question),
                });
            }
        }

        while total.is_running() || by_start.iter().any(RunningEstimate::is_running) {
            total.take_turn(goal, limits, report)?;
            for estimate in &mut by_start {
                // The total gets every other turn.
                total.take_turn(goal, limits, report)?;
                estimate.take_turn(goal, limits, report)?;
            }
        }
        Ok(())
    }
}

impl Counts {
    fn add(&mut self, finding: Finding) {
        match finding {
            Finding::Disproved(proof) => self.proof = Some(proof),
            Finding::Total(total) => self.total = Some(total),
            Finding::FromEach(starts, amount) => {
                for start in starts {
                    self.by_start.insert(start, amount.clone());
                }
            }
        }
    }
}

/// One amount that is being estimated.
struct RunningEstimate {
    /// The starts that each have the amount. `None` for the total.
    starts: Option<Vec<Square>>,
    /// `None` once the amount is good enough.
    estimator: Option<Estimator>,
    /// The question, until a proof that it has no tour has been sought.
    to_disprove: Option<Question>,
}

impl RunningEstimate {
    fn is_running(&self) -> bool {
        self.estimator.is_some()
    }

    /// Improves the amount and reports it. The estimate ends once its margin is within `goal`.
    fn take_turn(&mut self, goal: f64, limits: &Limits, report: OnFinding<'_>) -> Result<(), Stop> {
        let Some(estimator) = &mut self.estimator else { return Ok(()) };
        let proof = self.to_disprove.take().and_then(|question| disproof(&question, limits));
        let amount =
            if proof.is_some() { Some(Amount::NONE) } else { estimator.improve(limits)? };
        let Some(amount) = amount else { return Ok(()) };

        if amount.estimate().is_none_or(|estimate| estimate.margin <= goal) {
            self.estimator = None;
        }
        match &self.starts {
            Some(starts) => report(Finding::FromEach(starts.clone(), amount)),
            None => report(Finding::Total(amount)),
        }
        Ok(())
    }
}
