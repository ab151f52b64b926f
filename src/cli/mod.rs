//! The command line: raw arguments become checked options and commands before any work starts.

mod args;
mod as_read;
mod best;
mod completions;
mod count;
mod count_report;
mod ending;
mod explain;
mod interrupt;
mod language;
mod launch;
mod list;

mod options;
mod output;
mod patterns;
mod progress;
mod puzzle;
mod shape;
mod solve;
mod trace;
mod values;
mod verify;
mod verify_report;

use std::ffi::OsString;

use clap::Parser;
use clap_complete::Shell;

use args::{Args, CommandArgs};

pub use completions::print_completions;
pub use count::CountCommand;
pub use ending::{Answer, Failure, tell};
pub use explain::ExplainCommand;
pub use list::ListCommand;
pub use puzzle::SetCommand;
pub use solve::SolveCommand;
pub use trace::TraceCommand;
pub use verify::VerifyCommand;

use crate::board::notation::Naming;
use crate::messages::Language;
use crate::state::LaunchOptions;

/// What the arguments ask for, checked and ready to run.
pub enum Invocation {
    Window(LaunchOptions),
    Solve(SolveCommand),
    Trace(TraceCommand),
    Count(CountCommand),
    List(ListCommand),
    Verify(VerifyCommand),
    Puzzle(SetCommand),
    Explain(ExplainCommand),
    Completions(Shell),
}

impl Invocation {
    /// The window's options. A command is refused, since the caller has no console to print to.
    pub fn into_window(self) -> Result<LaunchOptions, Failure> {
        match self {
            Self::Window(options) => Ok(options),
            _ => Err(Failure::new(t!("bad.no_console"))),
        }
    }
}

/// Checks the arguments, the first of which is the program. It also sets the current language and
/// naming of squares, which the messages need.
pub fn parse(words: impl IntoIterator<Item = impl Into<OsString>>) -> Result<Invocation, Failure> {
    let mut words = words.into_iter().map(Into::into).collect();
    let language = language::take(&mut words);
    match language {
        Ok(Some(chosen)) => chosen.set_current(),
        Ok(None) | Err(_) => Language::of_system().set_current(),
    }
    let language = language?;
    let args = Args::try_parse_from(words).map_err(language::reword)?;
    let ends = match &args.command {
        Some(CommandArgs::Solve(args)) => &args.puzzle.ends,
        Some(CommandArgs::Count(args)) => &args.puzzle.ends,
        Some(CommandArgs::List(args)) => &args.puzzle.ends,
        Some(CommandArgs::Verify(args)) => &args.ends,
        None
        | Some(
            CommandArgs::Puzzle(_) | CommandArgs::Explain(_) | CommandArgs::Completions { .. },
        ) => &args.window.puzzle.ends,
    };
    let naming = if ends.from_zero { Naming::FromZero } else { Naming::Chess };
    naming.set_current();
    match args.command {
        None => launch::check(&args.window, language).map(Invocation::Window),
        Some(CommandArgs::Solve(args)) if args.trace.is_some() => {
            TraceCommand::check(&args).map(Invocation::Trace)
        }
        Some(CommandArgs::Solve(args)) => SolveCommand::check(&args).map(Invocation::Solve),
        Some(CommandArgs::Count(args)) => CountCommand::check(&args).map(Invocation::Count),
        Some(CommandArgs::List(args)) => ListCommand::check(&args).map(Invocation::List),
        Some(CommandArgs::Puzzle(args)) => SetCommand::check(&args).map(Invocation::Puzzle),
        Some(CommandArgs::Explain(args)) => ExplainCommand::check(&args).map(Invocation::Explain),
        Some(CommandArgs::Completions { shell }) => Ok(Invocation::Completions(shell)),
        Some(CommandArgs::Verify(args)) => VerifyCommand::check(&args).map(Invocation::Verify),
    }
}
