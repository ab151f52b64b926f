//! How the program ends: its exit code, and what it says on a failure.

use std::fmt;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use crate::board::BadInput;
use crate::files::{TooMuch, write_failure};
use crate::solve::Refusal;

/// The exit code for bad input, which clap uses too.
const BAD_INPUT: u8 = 2;

/// One of the errors of Windows for a closed pipe, which Rust does not count as `BrokenPipe`.
const PIPE_NOT_CONNECTED: i32 = 233;

/// How a command that ran to its end answered.
pub enum Answer {
    Yes,
    No,
    Undecided,
    /// One of several files could not be read, and that has been said.
    PartlyUnread,
}

/// Why nothing ran, or not to its end.
#[derive(Debug)]
pub enum Failure {
    /// Bad input or a failed write, in words that name the cause and the way out.
    Message(String),
    /// Help, the version or a complaint, as clap words and colours it.
    Clap(clap::Error),
    /// Help or the version in another language.
    Help(String),
    /// The reader of the output has seen enough, which is no error.
    ClosedPipe,
}

impl Answer {
    pub fn exit_code(&self) -> ExitCode {
        ExitCode::from(match self {
            Self::Yes => 0,
            Self::No => 1,
            Self::PartlyUnread => BAD_INPUT,
            Self::Undecided => 3,
        })
    }
}

impl Failure {
    pub fn new(message: impl Into<String>) -> Self {
        Self::Message(message.into())
    }

    /// The program was built without its window.
    pub fn no_window() -> Self {
        Self::new(t!("bad.built_without_window"))
    }

    /// A write to the file has failed, or to standard output if there is no path.
    pub(super) fn writing(path: Option<&Path>, error: &io::Error) -> Self {
        let is_disconnected = cfg!(windows) && error.raw_os_error() == Some(PIPE_NOT_CONNECTED);
        if error.kind() == io::ErrorKind::BrokenPipe || is_disconnected {
            Self::ClosedPipe
        } else {
            Self::new(write_failure(path, error))
        }
    }

    /// Prints the failure. If that fails too, there is nowhere left to say so.
    pub fn print(&self) {
        match self {
            Self::Message(message) => tell(&format!("knights-tour: {message}")),
            Self::Clap(error) => _ = error.print(),
            Self::Help(help) => _ = io::stdout().write_all(help.as_bytes()),
            Self::ClosedPipe => {}
        }
    }

    pub fn exit_code(&self) -> ExitCode {
        match self {
            Self::Message(_) => BAD_INPUT.into(),
            Self::Clap(error) if error.use_stderr() => BAD_INPUT.into(),
            Self::Clap(_) | Self::Help(_) | Self::ClosedPipe => ExitCode::SUCCESS,
        }
    }
}

/// Writes a line to stderr. Unlike `eprintln!`, it does not panic if stderr is gone.
pub fn tell(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Message(text) | Self::Help(text) => f.write_str(text),
            Self::Clap(error) => error.fmt(f),
            Self::ClosedPipe => Ok(()),
        }
    }
}

impl From<BadInput> for Failure {
    fn from(error: BadInput) -> Self {
        Self::new(error.to_string())
    }
}

impl From<TooMuch> for Failure {
    fn from(error: TooMuch) -> Self {
        Self::new(error.to_string())
    }
}

impl From<Refusal> for Failure {
    fn from(error: Refusal) -> Self {
        Self::new(error.to_string())
    }
}
