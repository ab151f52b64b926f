//! Arguments in, a window or a command out, and an exit code.

use std::process::ExitCode;

use knights_tour::app;
use knights_tour::cli::{self, Answer, Failure, Invocation};

fn main() -> ExitCode {
    let result = cli::parse(std::env::args_os()).and_then(|invocation| match invocation {
        Invocation::Window(options) => app::open(options).map(|()| Answer::Yes),
        Invocation::Solve(command) => command.run(),
        Invocation::Count(command) => command.run(),
        Invocation::List(command) => command.run(),
        Invocation::Completions(shell) => cli::print_completions(shell),
        Invocation::Verify(command) => command.run(),
    });
    match result {
        Ok(Answer::Yes) | Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
        Ok(Answer::No) => ExitCode::from(1),
        Ok(Answer::PartlyUnread) => ExitCode::from(2),
        Ok(Answer::Undecided) => ExitCode::from(3),
        Err(Failure::Message(message)) => {
            cli::tell(&format!("knights-tour: {message}"));
            ExitCode::from(2)
        }
    }
}
