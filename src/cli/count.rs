//! `knights-tour count`.

use std::io::{self, Write};
use std::time::Duration;

use super::args::CountArgs;
use super::as_read::AsRead;
use super::count_report::CountReport;
use super::interrupt::Interrupt;
use super::{Answer, Failure, options, progress, values};
use crate::board::Question;
use crate::messages::{self, grouped};
use crate::solve::engines::likely_memory;
use crate::solve::{
    Amount, Asker, Counting, Engine, Limits, Memory, Precision, Refusal, Stop, Unanswered,
};

/// How long an estimate runs without `--time-limit`. It gives 8×8 to about one per cent.
const TIME_TO_ESTIMATE: Duration = Duration::from_secs(5);

/// Memory is advised in whole hundreds of megabytes, since the need is only a guess.
const ADVISED_MEGABYTES_STEP: u64 = 100;

pub struct CountCommand {
    counting: Counting,
    as_read: AsRead,
    memory: Memory,
    time_limit: Option<Duration>,
    as_json: bool,
}

impl CountCommand {
    pub(super) fn check(args: &CountArgs) -> Result<Self, Failure> {
        let puzzle = options::puzzle(&args.puzzle)?;
        let mut time_limit = values::time_limit(args.time_limit.as_ref())?;
        let mut precision = Precision::Exact;
        if args.estimate {
            // No margin is small enough to stop at, so an estimate runs until its time is up.
            precision = Precision::Estimate { seed: puzzle.seed, goal: 0.0 };
            time_limit = time_limit.or(Some(TIME_TO_ESTIMATE));
        }
        Ok(Self {
            as_read: AsRead::of(&puzzle),
            counting: Counting { question: puzzle.question, precision, by_start: args.by_start },
            memory: values::memory(args.memory.as_ref())?,
            time_limit,
            as_json: values::is_json(args.format.as_ref())?,
        })
    }

    pub fn run(self) -> Result<Answer, Failure> {
        let limits = progress::of_count().with_memory(self.memory).for_time(self.time_limit);
        // Only an estimate has an answer to give when it is cut short.
        let interrupt = if self.is_estimate() { Some(Interrupt::catch()) } else { None };
        let limits = limits.cancelled_by(interrupt.as_ref().map(Interrupt::flag));
        let (counts, ending) = self.counting.collect(&limits);
        drop(interrupt);
        let advice = match ending {
            Ok(()) => None,
            Err(Unanswered::Refused(refusal)) => return Err(refusal.into()),
            Err(Unanswered::Stopped(_)) if self.is_estimate() && counts.total.is_some() => None,
            Err(Unanswered::Stopped(stop)) => Some(self.advice(stop, &limits)?),
        };
        // This clears the progress line.
        drop(limits);

        let answer = if advice.is_none() { Answer::Yes } else { Answer::Undecided };
        let has_none = advice.is_none() && counts.total == Some(Amount::NONE);
        let Counting { question, precision: _, by_start } = self.counting;
        let report = CountReport { question, by_start, counts, advice };
        let text = if self.as_json { report.json().to_string() } else { report.text() };
        writeln!(io::stdout(), "{text}").map_err(|error| Failure::writing(None, &error))?;
        self.as_read.tell(has_none);
        Ok(answer)
    }

    fn is_estimate(&self) -> bool {
        matches!(self.counting.precision, Precision::Estimate { .. })
    }

    /// What would help work that `stop` has left undecided. Fails if no limit is to blame.
    fn advice(&self, stop: Stop, limits: &Limits) -> Result<String, Failure> {
        let question = &self.counting.question;
        match stop {
            Stop::TooWide => Err(Failure::new(too_wide(question))),
            Stop::Cancelled | Stop::OutOfWork => {
                let advice = if self.is_estimate() {
                    t!("counting.none_met")
                } else if question.conditions.givens.is_empty() {
                    t!("counting.out_of_time")
                } else {
                    t!("givens.out_of_time")
                };
                Ok(advice.into())
            }
            Stop::OutOfMemory | Stop::Overflow if self.is_estimate() => {
                Ok(estimate_out_of_memory(limits))
            }
            Stop::OutOfMemory | Stop::Overflow => Ok(out_of_memory(question, limits)),
        }
    }
}

fn too_wide(question: &Question) -> String {
    let way_out = match Engine::Estimate.admits(Asker::Estimate, &question.conditions) {
        Err(Refusal::TooLarge { limit, .. }) => t!("counting.no_estimate", limit = grouped(limit)),
        _ => t!("counting.try_estimate"),
    };
    let refusal = t!("counting.too_wide", board = messages::board_name(&question.conditions.board));
    messages::paragraph([refusal.into(), way_out.into()])
}

/// What would help a count that has run out of memory.
pub(super) fn out_of_memory(question: &Question, limits: &Limits) -> String {
    let had = limits.memory();
    let likely = likely_memory(question, limits).map_or(0, |memory| memory.megabytes);
    let more = likely.max(2 * had.megabytes).next_multiple_of(ADVISED_MEGABYTES_STEP);
    match limits.scarce_memory() {
        Some(free) => messages::memory::count_lacks(free, Memory::megabytes(more)),
        None => t!("counting.out_of_memory", had = grouped(had.megabytes), more = more).into(),
    }
}

fn estimate_out_of_memory(limits: &Limits) -> String {
    match limits.scarce_memory() {
        Some(free) => messages::memory::estimate_lacks(free),
        None => t!("counting.estimate_out_of_memory", had = limits.memory().megabytes).into(),
    }
}
