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
mod list;
mod marks;
mod options;
mod output;
mod patterns;
mod progress;
mod puzzle;
mod solve;
mod values;
mod verify;

use std::ffi::OsString;

use clap::Parser;
use clap_complete::Shell;

use args::{Args, Command};

pub use completions::print_completions;
pub use count::CountCommand;
pub use ending::{Answer, Failure, tell};
pub use explain::ExplainCommand;
pub use list::ListCommand;
pub use puzzle::SetCommand;
pub use solve::SolveCommand;
pub use verify::VerifyCommand;

use crate::board::notation::Naming;
use crate::messages::Language;
use crate::state::LaunchOptions;

pub enum Invocation {
    Window(LaunchOptions),
    Solve(SolveCommand),
    Count(CountCommand),
    List(ListCommand),
    Verify(VerifyCommand),
    Puzzle(SetCommand),
    Explain(ExplainCommand),
    Completions(Shell),
}

impl Invocation {
    /// For the program that has no console to print a command's answer to.
    pub fn into_window(self) -> Result<LaunchOptions, Failure> {
        match self {
            Self::Window(options) => Ok(options),
            _ => Err(Failure::new(t!("bad.no_console"))),
        }
    }
}

pub fn parse(words: impl IntoIterator<Item = impl Into<OsString>>) -> Result<Invocation, Failure> {
    let mut words = words.into_iter().map(Into::into).collect();
    let language = language::take(&mut words);
    language.as_ref().ok().copied().flatten().unwrap_or_else(Language::of_system).set_current();
    let language = language?;
    let args = Args::try_parse_from(words).map_err(language::reword)?;
    let ends = match &args.command {
        Some(Command::Solve(args)) => &args.puzzle.ends,
        Some(Command::Count(args)) => &args.puzzle.ends,
        Some(Command::List(args)) => &args.puzzle.ends,
        Some(Command::Verify(args)) => &args.ends,
        None | Some(Command::Puzzle(_) | Command::Explain(_) | Command::Completions { .. }) => {
            &args.window.puzzle.ends
        }
    };
    if ends.from_zero { Naming::FromZero } else { Naming::Chess }.set_current();
    match args.command {
        None => options::launch(&args.window, language).map(Invocation::Window),
        Some(Command::Solve(args)) => SolveCommand::check(&args).map(Invocation::Solve),
        Some(Command::Count(args)) => CountCommand::check(&args).map(Invocation::Count),
        Some(Command::List(args)) => ListCommand::check(&args).map(Invocation::List),
        Some(Command::Puzzle(args)) => SetCommand::check(&args).map(Invocation::Puzzle),
        Some(Command::Explain(args)) => ExplainCommand::check(&args).map(Invocation::Explain),
        Some(Command::Completions { shell }) => Ok(Invocation::Completions(shell)),
        Some(Command::Verify(args)) => VerifyCommand::check(&args).map(Invocation::Verify),
    }
}
