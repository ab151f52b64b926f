//! `knights-tour count`.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use num_bigint::BigUint;

use super::args::CountArgs;
use super::count_report::{CountReport, Figures};
use super::progress::ProgressLine;
use super::values::{self, TextOrJson};
use super::{Answer, Failure, options};
use crate::board::Square;
use crate::messages::{self, grouped};
use crate::solve::{
    Amount, Budget, MOST_TO_ESTIMATE, Memory, Question, Stop, count_by_start, estimate,
};

const TIME_TO_ESTIMATE: Duration = Duration::from_secs(5);

pub struct CountCommand {
    question: Question,
    by_start: bool,
    /// The seed, if an estimate is wanted.
    estimate: Option<u64>,
    memory: Memory,
    time_limit: Option<Duration>,
    format: TextOrJson,
}

impl CountCommand {
    pub(super) fn check(args: &CountArgs) -> Result<Self, Failure> {
        let puzzle = options::puzzle_to_count(&args.puzzle)?;
        let size = puzzle.conditions.board.size();
        if (args.estimate || args.by_start) && size.area() > MOST_TO_ESTIMATE {
            let option = if args.estimate { "--estimate" } else { "--by-start" };
            return Err(Failure::new(messages::too_large(option, MOST_TO_ESTIMATE, size)));
        }
        let time_limit = values::time_limit(args.time_limit.as_ref())?;
        Ok(Self {
            question: Question { conditions: puzzle.conditions, start: puzzle.start },
            by_start: args.by_start,
            estimate: args.estimate.then_some(puzzle.seed),
            memory: values::memory(args.memory.as_ref())?,
            time_limit: time_limit.or(args.estimate.then_some(TIME_TO_ESTIMATE)),
            format: values::text_or_json(args.format.as_ref())?,
        })
    }

    pub fn run(self) -> Result<Answer, Failure> {
        let mut line = ProgressLine::new(self.time_limit);
        let budget = Budget::new(self.memory.at_most_available(), &mut line);
        let proof = self.question.disproof(&budget);
        let figures = match self.estimate {
            Some(seed) => self.estimate(seed, &budget),
            None => match self.count(proof.is_some(), &budget) {
                Ok(figures) => Ok(figures),
                Err(Stop::TooWide) => return Err(Failure::new(too_wide(&self.question))),
                Err(Stop::Cancelled) => Err(t!("counting.out_of_time").into()),
                Err(_) => Err(out_of_memory(&self.question, self.memory, budget.memory)),
            },
        };
        drop(line);

        let answer = if figures.is_ok() { Answer::Yes } else { Answer::Undecided };
        let report = CountReport { question: self.question, figures, proof };
        let text = match self.format {
            TextOrJson::Text => report.text(),
            TextOrJson::Json => report.json().to_string(),
        };
        writeln!(io::stdout(), "{text}").map_err(|error| Failure::writing(None, &error))?;
        Ok(answer)
    }

    fn count(&self, is_disproved: bool, budget: &Budget<'_>) -> Result<Figures, Stop> {
        let by_start = Mutex::new(BTreeMap::new());
        let note = |starts: &[Square], count: &BigUint| {
            let mut by_start = by_start.lock().unwrap_or_else(PoisonError::into_inner);
            by_start.extend(starts.iter().map(|&start| (start, Amount::Exact(count.clone()))));
        };
        let conditions = &self.question.conditions;
        let sum = self.by_start.then(|| count_by_start(conditions, budget, note)).transpose()?;
        let by_start = by_start.into_inner().unwrap_or_else(PoisonError::into_inner);
        let sequences = match (sum, self.question.start) {
            _ if is_disproved => Amount::Exact(BigUint::ZERO),
            (Some(sum), None) => Amount::Exact(sum),
            (Some(_), Some(start)) if let Some(count) = by_start.get(&start) => count.clone(),
            _ => Amount::Exact(self.question.count(budget)?),
        };
        Ok(Figures { sequences, by_start: self.by_start.then_some(by_start) })
    }

    /// Or what would help.
    fn estimate(&self, seed: u64, budget: &Budget<'_>) -> Result<Figures, String> {
        let conditions = &self.question.conditions;
        let sets = if self.by_start { Question::alike_starts(conditions) } else { Vec::new() };
        let from_each = sets.iter().map(|starts| Question::from_start(conditions, starts[0]));
        let questions = Vec::from_iter([self.question.clone()].into_iter().chain(from_each));
        let mut amounts = vec![None; questions.len()];
        // It is meant to run until its time is up.
        let _ = estimate(&questions, seed, 0.0, budget, |place, it| amounts[place] = Some(it));

        let mut amounts = amounts.into_iter().map(|it| it.ok_or_else(|| t!("counting.none_met")));
        let sequences = amounts.next().unwrap_or_else(|| Err(t!("counting.none_met")))?;
        let mut by_start = BTreeMap::new();
        for (starts, amount) in sets.iter().zip(amounts) {
            let amount = amount?;
            by_start.extend(starts.iter().map(|&start| (start, amount.clone())));
        }
        Ok(Figures { sequences, by_start: self.by_start.then_some(by_start) })
    }
}

fn too_wide(question: &Question) -> String {
    let board = &question.conditions.board;
    let way_out = match board.size().area() {
        ..=MOST_TO_ESTIMATE => t!("counting.try_estimate"),
        _ => t!("counting.no_estimate", limit = grouped(MOST_TO_ESTIMATE)),
    };
    let refusal = t!("counting.too_wide", board = messages::board_name(board));
    messages::paragraph([refusal.into(), way_out.into()])
}

/// `had` is less than `allowed` where the computer has no more to give.
pub(super) fn out_of_memory(question: &Question, allowed: Memory, had: Memory) -> String {
    let likely = question.likely_memory().map_or(0, |memory| memory.megabytes);
    let more = likely.max(2 * had.megabytes).next_multiple_of(100);
    let key = if had < allowed { "counting.none_free" } else { "counting.out_of_memory" };
    t!(key, had = grouped(had.megabytes), more = more).into()
}
