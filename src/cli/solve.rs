//! `knights-tour solve`.

use std::io::{self, IsTerminal, Write};
use std::ops::{ControlFlow, RangeInclusive};
use std::time::Duration;

use super::args::SolveArgs;
use super::output::Output;
use super::progress::ProgressLine;
use super::values::{read, steps, time_limit};
use super::{Answer, Failure, options, tell};
use crate::board::Square;
use crate::board::notation::{parse_square, square_name};
use crate::draw::{Look, Style, Timing};
use crate::files::{Destination, Export, Format, Report};
use crate::messages;
use crate::playback::narration;
use crate::solve::{Counters, Observer, Outcome, Solution, Task};

pub struct SolveCommand {
    task: Task,
    time_limit: Option<Duration>,
    format: Format,
    timing: Timing,
    style: Style,
    output: Output,
    excerpt: Option<RangeInclusive<u64>>,
    /// Print only the step at this square.
    step_at: Option<Square>,
}

impl SolveCommand {
    pub(super) fn check(args: &SolveArgs) -> Result<Self, Failure> {
        let task = options::task(&options::puzzle(&args.puzzle)?)?;
        let time_limit = time_limit(args.time_limit.as_ref())?;
        let output = Output::new(args.output.as_deref());
        let format = output.format(args.format.as_ref(), &Format::ALL)?;

        let board = task.puzzle().board();
        let excerpt =
            read("--steps", args.steps.as_ref(), |text| steps(text, board.square_count()))?;
        let step_at =
            read("--step-at", args.step_at.as_ref(), |text| parse_square(text, board.size()))?;

        if step_at.is_some() && excerpt.is_some() {
            return Err(Failure::new(t!("bad.step_at_alone")));
        }
        if let Some(hole) = step_at.filter(|&square| board.is_hole(square)) {
            return Err(Failure::new(t!(
                "bad.step_at_hole",
                square = square_name(hole, board.size())
            )));
        }
        let usual = if excerpt.is_some() { Format::Moves } else { Format::Grid };
        let format = format.unwrap_or(usual);
        if excerpt.is_some() && !format.lists_steps() {
            return Err(Failure::new(t!("bad.steps_format")));
        }
        if format.is_binary() && output.is_stdout() && io::stdout().is_terminal() {
            return Err(Failure::new(t!("bad.binary_to_terminal", format = format.key())));
        }
        let timing = options::timing(&args.timing)?.or(Timing::default());
        // The limit on text waits for the answer, which on so large a board is immediate.
        if matches!(format, Format::Svg | Format::Gif) {
            format
                .admits(board.size().area(), board.square_count(), timing)
                .map_err(|excess| Failure::new(excess.to_string()))?;
        }
        Ok(Self {
            timing,
            style: options::style(args.style.as_ref())?.unwrap_or_default(),
            time_limit,
            task,
            format,
            output,
            excerpt,
            step_at,
        })
    }

    pub fn run(self) -> Result<Answer, Failure> {
        let destination = self.output.open()?;
        let line = ProgressLine::new(self.time_limit);
        let solution = self.task.run(&mut Adviser { line, unadvised: Some(&self.task) });

        let answer = match solution.outcome {
            Outcome::Found(_) => Answer::Yes,
            Outcome::Impossible(_) => Answer::No,
            Outcome::Undecided => Answer::Undecided,
        };
        let report =
            Report { excerpt: self.excerpt.clone(), ..Report::new(self.task.clone(), solution) };
        if self.step_at.is_none() {
            let admitted = self.format.admits(
                self.task.puzzle().board().size().area(),
                report.step_count(),
                self.timing,
            );
            admitted.map_err(|excess| Failure::new(excess.to_string()))?;
        }
        self.deliver(report, destination).map_err(|error| self.output.failure(&error))?;
        Ok(answer)
    }

    /// Where a path is written, the remark goes to stderr and leaves it clean. Otherwise the
    /// remark is the result.
    fn deliver(&self, report: Report, mut destination: Destination) -> io::Result<()> {
        if let (Some(square), Outcome::Found(tour)) = (self.step_at, &report.solution.outcome) {
            writeln!(destination.writer(), "{}", tour.step_at(square).unwrap_or_default())?;
            return destination.commit();
        }
        let remark = self.remark(&report.solution);
        if self.step_at.is_some() || !report.has_content(self.format) {
            return remark.map_or(Ok(()), |remark| writeln!(io::stdout(), "{remark}"));
        }
        let shares_terminal = self.output.is_stdout() && io::stdout().is_terminal();
        let mut line = (!shares_terminal).then(|| ProgressLine::new(None));
        let export = Export::of(report, Look::usual(self.style), self.timing);
        export.write(self.format, destination.writer(), &mut |part| {
            line.iter_mut().for_each(|line| line.written(part));
            Ok(())
        })?;
        drop(line);
        destination.commit()?;
        if let Some(remark) =
            remark.filter(|_| self.format != Format::Json || !self.output.is_stdout())
        {
            tell(&remark);
        }
        Ok(())
    }

    fn remark(&self, solution: &Solution) -> Option<String> {
        let verdict = match &solution.outcome {
            Outcome::Found(_) => return None,
            Outcome::Impossible(impossible) => t!("outcome.impossible", reason = impossible),
            Outcome::Undecided => {
                t!("outcome.undecided", counters = messages::counters(solution.counters))
            }
        };
        let squares = self.task.puzzle().board().square_count();
        let longest =
            solution.longest.as_ref().map(|path| messages::longest_path(path.len(), squares));
        Some(messages::paragraph([verdict.into(), longest.unwrap_or_default()]))
    }
}

/// Shows progress, and says once if the solver struggles.
struct Adviser<'a> {
    line: ProgressLine,
    unadvised: Option<&'a Task>,
}

impl Observer for Adviser<'_> {
    fn progress(&mut self, counters: Counters) -> ControlFlow<()> {
        if let Some(task) = self.unadvised.take_if(|task| task.is_struggling(counters)) {
            self.line.tell(&messages::paragraph([
                narration::struggle(task),
                t!("struggle.use_auto").into(),
            ]));
        }
        self.line.progress(counters)
    }
}
