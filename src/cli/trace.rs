//! `knights-tour solve --trace`.

use std::time::Duration;

use super::args::SolveArgs;
use super::output::Output;
use super::values::{number_in, time_limit};
use super::{Answer, Failure, options, progress, shape, tell};
use crate::board::notation::Naming;
use crate::files::{Export, Format, TraceExercise};
use crate::solve::MOST_TRACED_EVENTS;

const FORMATS: [Format; 4] = [Format::Grid, Format::Csv, Format::Json, Format::Pdf];

pub struct TraceCommand {
    export: Box<Export>,
    format: Format,
    time_limit: Option<Duration>,
    output: Output,
}

impl TraceCommand {
    pub(super) fn check(args: &SolveArgs) -> Result<Self, Failure> {
        let others =
            [("--best", &args.best), ("--steps", &args.steps), ("--step-at", &args.step_at)];
        if let Some((option, _)) = others.into_iter().find(|(_, value)| value.is_some()) {
            return Err(Failure::new(t!("trace.not_with", option = option)));
        }
        let events = number_in("--trace", args.trace.as_ref(), 1..=MOST_TRACED_EVENTS)?;
        let events = events.unwrap_or(MOST_TRACED_EVENTS);
        let (puzzle, _) = shape::puzzle(&args.shape, &args.puzzle)?;
        let task = options::task(&puzzle)?;
        if task.method().solver.move_choice().is_none() {
            return Err(Failure::new(t!("trace.needs_solver")));
        }
        let output = Output::new(args.output.as_deref());
        let format = output.format(args.format.as_ref(), &FORMATS)?.unwrap_or(Format::Grid);
        output.admits(format)?;

        let exercise = TraceExercise { task, events, naming: Naming::current() };
        let mut export = Export::of_trace(exercise, format);
        export.picture.framing = options::framing(&args.framing, format)?;
        export.admits(format)?;
        let time_limit = time_limit(args.time_limit.as_ref())?;
        Ok(Self { export: Box::new(export), format, time_limit, output })
    }

    pub fn run(self) -> Result<Answer, Failure> {
        let mut destination = self.output.open()?;
        let limits = progress::of_writing().for_time(self.time_limit);
        let written = self.export.write(self.format, destination.writer(), &limits);
        let is_stopped = written.is_err() && limits.check().is_err();
        // This clears the progress line.
        drop(limits);
        if is_stopped {
            tell(&t!("library.stopped"));
            return Ok(Answer::Undecided);
        }
        written.and_then(|()| destination.commit()).map_err(|error| self.output.failure(&error))?;
        Ok(Answer::Yes)
    }
}
