//! `knights-tour list`.

use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use num_bigint::BigUint;
use num_traits::CheckedSub;

use super::args::ListArgs;
use super::as_read::AsRead;
use super::count::out_of_memory;
use super::output::Output;
use super::solve::solve;
use super::values::{self, number_in, read};
use super::{Answer, Failure, options, progress, tell};
use crate::board::{Leap, Puzzle, Question};
use crate::files::{Format, ListWriter, Report};
use crate::messages::{self, counted};
use crate::solve::engines::Emit;
use crate::solve::{
    Amount, Limits, Memory, MoveChoice, OrderedTours, Solver, Stop, Task, Unanswered, sample,
};

pub struct ListCommand {
    /// It shows whether there is any tour to list.
    task: Task,
    as_read: AsRead,
    is_start_given: bool,
    wanted: Wanted,
    format: Format,
    output: Output,
    memory: Memory,
    time_limit: Option<Duration>,
}

enum Wanted {
    InOrder { order: Vec<Leap>, numbers: Option<RangeInclusive<BigUint>> },
    Sample { count: u64, seed: u64 },
}

impl ListCommand {
    pub(super) fn check(args: &ListArgs) -> Result<Self, Failure> {
        let options = options::puzzle(&args.puzzle)?;
        let (puzzle, method) = (options.question.first_puzzle()?, options.method());
        OrderedTours::admits(&puzzle.conditions)?;
        if !matches!(method.solver, Solver::Auto | Solver::Backtrack) {
            return Err(Failure::new(t!("bad.list_solver")));
        }
        let numbers = read("--tours", args.tours.as_ref(), values::numbers)?;
        let wanted = match number_in("--sample", args.sample.as_ref(), 1..=u64::MAX)? {
            Some(_) if numbers.is_some() => return Err(Failure::new(t!("bad.tours_and_sample"))),
            Some(count) => Wanted::Sample { count, seed: method.seed },
            None => {
                let order = method.order(MoveChoice::FirstInOrder, puzzle.board().leaper());
                Wanted::InOrder { order, numbers }
            }
        };
        let output = Output::new(args.output.as_deref());
        Ok(Self {
            task: Task::automatic(puzzle),
            as_read: AsRead::of(&options),
            is_start_given: options.question.start.is_some() || method.search_anyway,
            wanted,
            format: output.format(args.format.as_ref(), &Format::TEXTS)?.unwrap_or(Format::Grid),
            output,
            memory: values::memory(args.memory.as_ref())?,
            time_limit: values::time_limit(args.time_limit.as_ref())?,
        })
    }

    pub fn run(self) -> Result<Answer, Failure> {
        let (mut destination, began) = (self.output.open()?, Instant::now());
        let (task, solution) = solve(&self.task, self.is_start_given, self.time_limit);
        if let Some(proof) = solution.outcome.proof() {
            let mut out = io::stdout();
            let written = if self.format == Format::Json && self.output.is_stdout() {
                Report::new(task, solution).write(self.format, &mut out, &Limits::default())
            } else {
                writeln!(out, "{}", t!("outcome.impossible", reason = proof))
            };
            self.as_read.tell(true);
            return written.map(|()| Answer::No).map_err(|error| Failure::writing(None, &error));
        }

        let limits =
            if self.output.is_terminal() { Limits::default() } else { progress::of_count() };
        let time_left = self.time_limit.map(|limit| limit.saturating_sub(began.elapsed()));
        let limits = limits.with_memory(self.memory).for_time(time_left);
        let mut writer = ListWriter::new(task.puzzle(), self.format, destination.writer());
        let mut written = Ok(());
        let ending = self.wanted.list(&self.puzzles(task.puzzle()), &limits, &mut |tour| {
            written = writer.write(tour);
            written.is_ok().then_some(()).ok_or(Stop::Cancelled)
        });
        written.and_then(|()| writer.flush()).map_err(|error| self.output.failure(&error))?;

        let (question, count) = (Question::from(task.puzzle().clone()), writer.written);
        let undecided = |advice| (Answer::Undecided, t!("counting.undecided", advice = advice));
        let (answer, remark) = match ending {
            Err(Unanswered::Refused(refusal)) => return Err(refusal.into()),
            Err(Unanswered::Stopped(Stop::TooWide)) => {
                return Err(Failure::new(t!("bad.sample_too_wide")));
            }
            Err(Unanswered::Stopped(Stop::Cancelled | Stop::OutOfWork)) => undecided(
                t!("counting.list_out_of_time", tours = counted("count.tours", count)).into(),
            ),
            Err(Unanswered::Stopped(_)) => undecided(out_of_memory(&question, &limits)),
            Ok(passed) if count == 0 => {
                let all = messages::tours_counted(&question, &Amount::Exact(passed), u32::MAX);
                (Answer::No, t!("counting.no_such_tour", tours = all))
            }
            Ok(_) => (Answer::Yes, "".into()),
        };
        drop(limits);
        if count > 0 {
            destination.commit().map_err(|error| self.output.failure(&error))?;
        }
        if !remark.is_empty() {
            tell(&remark);
        }
        self.as_read.tell(false);
        Ok(answer)
    }

    /// Given numbers without a 1 leave the start free, so their answers are listed from each.
    fn puzzles(&self, solved: &Puzzle) -> Vec<Puzzle> {
        let conditions = &solved.conditions;
        if self.is_start_given || conditions.givens.iter().next().is_none_or(|(it, _)| it == 1) {
            return vec![solved.clone()];
        }
        conditions.board.squares().filter_map(|start| conditions.starting_at(start).ok()).collect()
    }
}

impl Wanted {
    /// Returns how many tours it has met or skipped.
    fn list(
        &self,
        puzzles: &[Puzzle],
        limits: &Limits,
        emit: Emit<'_>,
    ) -> Result<BigUint, Unanswered> {
        let mut passed = BigUint::ZERO;
        for puzzle in puzzles {
            limits.check()?;
            let (order, numbers) = match self {
                &Self::Sample { count, seed } => {
                    return sample(puzzle, count, seed, limits, emit).map(|()| count.into());
                }
                Self::InOrder { order, numbers } => (order, numbers.as_ref()),
            };
            let left = |number: &BigUint| number.checked_sub(&passed).unwrap_or_default();
            let mut skip = numbers.map(|it| left(&(it.start() - 1_u8))).unwrap_or_default();
            let (last, mut tours) =
                (numbers.map(|it| left(it.end())), OrderedTours::new(puzzle, order)?);
            while last.as_ref().is_none_or(|last| tours.passed() < last)
                && let Some(tour) = tours.nth(std::mem::take(&mut skip), limits)?
            {
                emit(tour)?;
            }
            passed += tours.passed();
        }
        Ok(passed)
    }
}
