//! Arguments in, a window or a command out, and an exit code.

use std::process::ExitCode;

use knights_tour::cli::{self, Answer, Failure, Invocation};
use knights_tour::state::LaunchOptions;

fn main() -> ExitCode {
    match run() {
        Ok(answer) => answer.exit_code(),
        Err(failure) => {
            failure.print();
            failure.exit_code()
        }
    }
}

fn run() -> Result<Answer, Failure> {
    match cli::parse(std::env::args_os())? {
        Invocation::Window(options) => {
            open(options)?;
            Ok(Answer::Yes)
        }
        Invocation::Solve(command) => command.run(),
        Invocation::Trace(command) => command.run(),
        Invocation::Count(command) => command.run(),
        Invocation::List(command) => command.run(),
        Invocation::Verify(command) => command.run(),
        Invocation::Puzzle(command) => command.run(),
        Invocation::Explain(command) => command.run(),
        Invocation::Completions(shell) => cli::print_completions(shell),
    }
}

#[cfg(feature = "window")]
fn open(options: LaunchOptions) -> Result<(), Failure> {
    use std::io::{IsTerminal, stderr};

    use knights_tour::app;

    app::open(options).inspect_err(|failure| {
        // The console that a double-click opens is gone before it can be read.
        if cfg!(windows) && stderr().is_terminal() {
            app::show_message(&failure.to_string());
        }
    })
}

#[cfg(not(feature = "window"))]
fn open(_: LaunchOptions) -> Result<(), Failure> {
    Err(Failure::no_window())
}
