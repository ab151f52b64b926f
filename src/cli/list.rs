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
use crate::messages::{self, ALL_DIGITS, counted};
use crate::solve::engines::Emit;
use crate::solve::{
    Amount, Limits, Memory, MoveChoice, OrderedTours, Solver, Stop, Task, Unanswered, sample,
};

pub struct ListCommand {
    /// Solved first, to show whether there is any tour to list.
    task: Task,
    as_read: AsRead,
    is_start_given: bool,
    selection: TourSelection,
    format: Format,
    output: Output,
    memory: Memory,
    time_limit: Option<Duration>,
}

/// Which of the tours to list.
enum TourSelection {
    /// As backtracking meets them with the moves in `order`: all, or those with these `numbers`.
    InOrder { order: Vec<Leap>, numbers: Option<RangeInclusive<BigUint>> },
    /// `count` tours, drawn at random.
    Sample { count: u64, seed: u64 },
}

impl ListCommand {
    pub(super) fn check(args: &ListArgs) -> Result<Self, Failure> {
        let options = options::puzzle(&args.puzzle)?;
        let puzzle = options.question.first_puzzle()?;
        let method = options.method();
        OrderedTours::admits(&puzzle.conditions)?;
        if !matches!(method.solver, Solver::Auto | Solver::Backtrack) {
            return Err(Failure::new(t!("bad.list_solver")));
        }
        let numbers = read("--tours", args.tours.as_ref(), values::numbers)?;
        let selection = match number_in("--sample", args.sample.as_ref(), 1..=u64::MAX)? {
            Some(_) if numbers.is_some() => return Err(Failure::new(t!("bad.tours_and_sample"))),
            Some(count) => TourSelection::Sample { count, seed: method.seed },
            None => {
                let order = method.order(MoveChoice::FirstInOrder, puzzle.board().leaper());
                TourSelection::InOrder { order, numbers }
            }
        };
        let output = Output::new(args.output.as_deref());
        Ok(Self {
            task: Task::automatic(puzzle),
            as_read: AsRead::of(&options),
            is_start_given: options.question.start.is_some() || method.search_anyway,
            selection,
            format: output.format(args.format.as_ref(), &Format::TEXTS)?.unwrap_or(Format::Grid),
            output,
            memory: values::memory(args.memory.as_ref())?,
            time_limit: values::time_limit(args.time_limit.as_ref())?,
        })
    }

    pub fn run(self) -> Result<Answer, Failure> {
        let mut destination = self.output.open()?;
        let began = Instant::now();
        let (task, solution) = solve(&self.task, self.is_start_given, self.time_limit);
        if let Some(proof) = solution.outcome.proof() {
            let mut out = io::stdout();
            let written = if self.format == Format::Json && self.output.is_stdout() {
                Report::new(task, solution).write(self.format, &mut out, &Limits::default())
            } else {
                writeln!(out, "{}", t!("outcome.impossible", reason = proof))
            };
            self.as_read.tell(true);
            written.map_err(|error| Failure::writing(None, &error))?;
            return Ok(Answer::No);
        }

        // Tours on the terminal show the progress by themselves.
        let limits =
            if self.output.is_terminal() { Limits::default() } else { progress::of_count() };
        let time_left = self.time_limit.map(|limit| limit.saturating_sub(began.elapsed()));
        let limits = limits.with_memory(self.memory).for_time(time_left);
        let mut writer = ListWriter::new(task.puzzle(), self.format, destination.writer());
        let mut written = Ok(());
        let ending = self.selection.list(&self.puzzles(task.puzzle()), &limits, &mut |tour| {
            written = writer.write(tour);
            if written.is_ok() { Ok(()) } else { Err(Stop::Cancelled) }
        });
        written.and_then(|()| writer.flush()).map_err(|error| self.output.failure(&error))?;

        let listed = writer.written;
        let question = Question::from(task.puzzle().clone());
        let (answer, remark) = conclude(ending, listed, &question, &limits)?;
        // This clears the progress line.
        drop(limits);
        // An empty list leaves an old file as it was.
        if listed > 0 {
            destination.commit().map_err(|error| self.output.failure(&error))?;
        }
        if let Some(remark) = remark {
            tell(&remark);
        }
        self.as_read.tell(false);
        Ok(answer)
    }

    /// The puzzles whose tours are listed. That is `solved` alone, unless numbers are given without
    /// a 1: those leave the start free, so their answers are listed from each.
    fn puzzles(&self, solved: &Puzzle) -> Vec<Puzzle> {
        let conditions = &solved.conditions;
        let givens = &conditions.givens;
        if self.is_start_given || givens.is_empty() || givens.square_of(1).is_some() {
            return vec![solved.clone()];
        }
        conditions.board.squares().filter_map(|start| conditions.starting_at(start).ok()).collect()
    }
}

/// The answer and the remark for a list that has written `listed` tours. `ending` is the result of
/// [`TourSelection::list`].
fn conclude(
    ending: Result<BigUint, Unanswered>,
    listed: u64,
    question: &Question,
    limits: &Limits,
) -> Result<(Answer, Option<String>), Failure> {
    let advice: String = match ending {
        Ok(_) if listed > 0 => return Ok((Answer::Yes, None)),
        Ok(passed) => {
            let all = messages::tours_counted(question, &Amount::Exact(passed), ALL_DIGITS);
            return Ok((Answer::No, Some(t!("counting.no_such_tour", tours = all).into())));
        }
        Err(Unanswered::Refused(refusal)) => return Err(refusal.into()),
        Err(Unanswered::Stopped(Stop::TooWide)) => {
            return Err(Failure::new(t!("bad.sample_too_wide")));
        }
        Err(Unanswered::Stopped(Stop::Cancelled | Stop::OutOfWork)) => {
            t!("counting.list_out_of_time", tours = counted("count.tours", listed)).into()
        }
        Err(Unanswered::Stopped(Stop::OutOfMemory | Stop::Overflow)) => {
            out_of_memory(question, limits)
        }
    };
    Ok((Answer::Undecided, Some(t!("counting.undecided", advice = advice).into())))
}

impl TourSelection {
    /// Hands the selected tours of `puzzles` to `emit`. The tours are numbered on from one puzzle
    /// to the next. Returns how many tours it has met or skipped.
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
                // A sample refuses given numbers, so it has only one puzzle.
                &Self::Sample { count, seed } => {
                    sample(puzzle, count, seed, limits, emit)?;
                    return Ok(count.into());
                }
                Self::InOrder { order, numbers } => (order, numbers),
            };

            // The range within this puzzle, after the tours of the earlier ones.
            let mut skip = BigUint::ZERO;
            let mut last = None;
            if let Some(numbers) = numbers {
                skip = saturating_sub(&(numbers.start() - 1_u8), &passed);
                last = Some(saturating_sub(numbers.end(), &passed));
            }
            let mut tours = OrderedTours::new(puzzle, order)?;
            while last.as_ref().is_none_or(|last| tours.passed() < last)
                && let Some(tour) = tours.nth(skip, limits)?
            {
                skip = BigUint::ZERO;
                emit(tour)?;
            }
            passed += tours.passed();
        }
        Ok(passed)
    }
}

fn saturating_sub(number: &BigUint, other: &BigUint) -> BigUint {
    number.checked_sub(other).unwrap_or(BigUint::ZERO)
}
