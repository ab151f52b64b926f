//! Arguments in, a window or a command out, and an exit code.

use std::process::ExitCode;

use knights_tour::app;
use knights_tour::cli::{self, Failure, Invocation, Verdict};

fn main() -> ExitCode {
    let result = cli::parse(std::env::args_os()).and_then(|invocation| match invocation {
        Invocation::Window(wishes) => app::open(wishes).map(|()| Verdict::Yes),
        Invocation::Solve(command) => command.run(),
    });
    match result {
        Ok(Verdict::Yes) | Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
        Ok(Verdict::No) => ExitCode::from(1),
        Ok(Verdict::Undecided) => ExitCode::from(3),
        Err(Failure::Message(message)) => {
            cli::tell(&format!("knights-tour: {message}"));
            ExitCode::from(2)
        }
    }
}
