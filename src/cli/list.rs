//! `knights-tour list`.

use std::io::{self, IsTerminal, Write};
use std::ops::RangeInclusive;

use num_bigint::BigUint;

use super::args::ListArgs;
use super::count::out_of_memory;
use super::output::Output;
use super::progress::ProgressLine;
use super::values::{self, read};
use super::{Answer, Failure, options, tell};
use crate::board::{Leap, Puzzle};
use crate::files::{Format, Report, write_list};
use crate::messages::{self, parse_number};
use crate::solve::{
    Amount, Budget, Draws, MOST_TO_LIST, Memory, MoveChoice, Question, Solver, Stop, Task, Tours,
};
use crate::tour::Tour;

pub struct ListCommand {
    puzzle: Puzzle,
    selection: Selection,
    format: Format,
    output: Output,
    memory: Memory,
}

enum Selection {
    InOrder { order: Vec<Leap>, numbers: Option<RangeInclusive<BigUint>> },
    Sample { count: u64, seed: u64 },
}

impl ListCommand {
    pub(super) fn check(args: &ListArgs) -> Result<Self, Failure> {
        let task = options::task(&options::puzzle_to_count(&args.puzzle)?)?;
        let (puzzle, method) = (task.puzzle().clone(), task.method());
        if !matches!(method.solver, Solver::Auto | Solver::Backtrack) {
            return Err(Failure::new(t!("bad.list_solver")));
        }
        let size = puzzle.board().size();
        if size.area() > MOST_TO_LIST {
            return Err(Failure::new(messages::too_large("list", MOST_TO_LIST, size)));
        }
        let numbers = read("--tours", args.tours.as_ref(), values::numbers)?;
        let sample = read("--sample", args.sample.as_ref(), |it| parse_number(it, 1..=u64::MAX))?;
        let selection = match sample {
            Some(_) if numbers.is_some() => return Err(Failure::new(t!("bad.tours_and_sample"))),
            Some(count) => Selection::Sample { count, seed: method.seed },
            None => {
                let order = method.order(MoveChoice::FirstInOrder, puzzle.board().leaper());
                Selection::InOrder { order, numbers }
            }
        };
        let output = Output::new(args.output.as_deref());
        let format = output.format(args.format.as_ref(), &Format::TEXTS)?.unwrap_or(Format::Grid);
        Ok(Self {
            puzzle,
            selection,
            format,
            output,
            memory: values::memory(args.memory.as_ref())?,
        })
    }

    pub fn run(self) -> Result<Answer, Failure> {
        let mut destination = self.output.open()?;
        let task = Task::automatic(self.puzzle.clone());
        let solution = task.run(&mut ProgressLine::new(None));
        if let Some(proof) = solution.outcome.proof() {
            let written = if self.format == Format::Json && self.output.is_stdout() {
                Report::new(task, solution).write(self.format, &mut io::stdout(), &mut |_| Ok(()))
            } else {
                writeln!(io::stdout(), "{}", t!("outcome.impossible", reason = proof))
            };
            return written.map(|()| Answer::No).map_err(|error| Failure::writing(None, &error));
        }

        let mut line = ProgressLine::new(None);
        if self.output.is_stdout() && io::stdout().is_terminal() {
            line.hide();
        }
        let budget = Budget::new(self.memory.at_most_available(), &mut line);
        let mut source = Source::new(&self.puzzle, &self.selection);
        let (mut stop, mut count) = (None, 0_u64);
        let tours =
            std::iter::from_fn(|| source.next(&budget).map_err(|it| stop = Some(it)).ok()?);
        write_list(&self.puzzle, tours.inspect(|_| count += 1), self.format, destination.writer())
            .map_err(|error| self.output.failure(&error))?;
        let had = budget.memory;
        drop(line);

        let question = Question::from(self.puzzle.clone());
        match (stop, source) {
            (Some(Stop::TooWide), _) => Err(Failure::new(t!("bad.sample_too_wide"))),
            (Some(_), _) => {
                let advice = out_of_memory(&question, self.memory, had);
                tell(&t!("counting.undecided", advice = advice));
                Ok(Answer::Undecided)
            }
            (None, Source::InOrder { tours, .. }) if count == 0 => {
                let all = Amount::Exact(tours.passed().clone());
                let all = messages::tours_counted(&question, &all, u32::MAX);
                tell(&t!("counting.no_such_tour", tours = all));
                Ok(Answer::No)
            }
            (None, _) => {
                destination.commit().map_err(|error| self.output.failure(&error))?;
                Ok(Answer::Yes)
            }
        }
    }
}

enum Source {
    InOrder { tours: Tours, skip: BigUint, last: Option<BigUint> },
    Sample(Draws),
}

impl Source {
    fn new(puzzle: &Puzzle, selection: &Selection) -> Self {
        match selection {
            Selection::InOrder { order, numbers } => Self::InOrder {
                tours: Tours::new(puzzle, order),
                skip: numbers.as_ref().map(|it| it.start() - 1_u8).unwrap_or_default(),
                last: numbers.as_ref().map(|it| it.end().clone()),
            },
            Selection::Sample { count, seed } => Self::Sample(Draws::new(puzzle, *count, *seed)),
        }
    }

    fn next(&mut self, budget: &Budget<'_>) -> Result<Option<Tour>, Stop> {
        match self {
            Self::InOrder { tours, last: Some(last), .. } if tours.passed() >= last => Ok(None),
            Self::InOrder { tours, skip, .. } => tours.nth(std::mem::take(skip), budget),
            Self::Sample(draws) => draws.next(budget),
        }
    }
}
