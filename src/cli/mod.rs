//! The command line: raw arguments become checked options and commands before any work starts.

mod args;
mod count;
mod count_report;
mod language;
mod list;
mod options;
mod output;
mod progress;
mod solve;
mod values;
mod verify;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;

use clap::{CommandFactory, Parser};
use clap_complete::Shell;

use args::{Args, Command};

pub use count::CountCommand;
pub use list::ListCommand;
pub use solve::SolveCommand;
pub use verify::VerifyCommand;

use crate::board::BadInput;
use crate::board::notation::Naming;
use crate::files::write_failure;
use crate::messages::Language;
use crate::solve::Refusal;
use crate::state::LaunchOptions;

pub enum Invocation {
    Window(LaunchOptions),
    Solve(SolveCommand),
    Count(CountCommand),
    List(ListCommand),
    Verify(VerifyCommand),
    Completions(Shell),
}

/// How a command that ran to its end answered.
pub enum Answer {
    Yes,
    No,
    Undecided,
    /// One of several files could not be read, and that has been said.
    PartlyUnread,
}

#[derive(Debug)]
pub enum Failure {
    /// Bad input or a failed write, in words that name the cause and the way out.
    Message(String),
    /// The reader of the output has seen enough, which is no error.
    ClosedPipe,
}

pub fn parse(words: impl IntoIterator<Item = impl Into<OsString>>) -> Result<Invocation, Failure> {
    let mut words = words.into_iter().map(Into::into).collect();
    let language = language::take(&mut words);
    language.as_ref().ok().copied().flatten().unwrap_or_else(Language::of_system).adopt();
    let language = language?;
    let args = Args::try_parse_from(words).map_err(|error| language::reword(&error))?;
    let ends = match &args.command {
        Some(Command::Solve(args)) => &args.puzzle.ends,
        Some(Command::Count(args)) => &args.puzzle.ends,
        Some(Command::List(args)) => &args.puzzle.ends,
        Some(Command::Verify(args)) => &args.ends,
        None | Some(Command::Completions { .. }) => &args.window.puzzle.ends,
    };
    if ends.from_zero { Naming::FromZero } else { Naming::Chess }.adopt();
    match args.command {
        None => options::launch(&args.window, language).map(Invocation::Window),
        Some(Command::Solve(args)) => SolveCommand::check(&args).map(Invocation::Solve),
        Some(Command::Count(args)) => CountCommand::check(&args).map(Invocation::Count),
        Some(Command::List(args)) => ListCommand::check(&args).map(Invocation::List),
        Some(Command::Completions { shell }) => Ok(Invocation::Completions(shell)),
        Some(Command::Verify(args)) => VerifyCommand::check(&args).map(Invocation::Verify),
    }
}

pub fn print_completions(shell: Shell) -> Result<Answer, Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Args::command(), env!("CARGO_PKG_NAME"), &mut script);
    io::stdout()
        .write_all(&script)
        .map(|()| Answer::Yes)
        .map_err(|error| Failure::writing(None, &error))
}

/// Writes a line to stderr. Unlike `eprintln!`, it does not panic if stderr is gone.
pub fn tell(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}

impl Failure {
    /// To a file, or else to standard output.
    fn writing(path: Option<&Path>, error: &io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe {
            Self::ClosedPipe
        } else {
            Self::new(write_failure(path, error))
        }
    }

    pub fn new(message: impl Into<String>) -> Self {
        Self::Message(message.into())
    }
}

impl From<BadInput> for Failure {
    fn from(error: BadInput) -> Self {
        Self::new(error.to_string())
    }
}

impl From<Refusal> for Failure {
    fn from(error: Refusal) -> Self {
        Self::new(error.to_string())
    }
}
