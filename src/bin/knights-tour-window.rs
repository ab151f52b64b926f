//! The window alone. On Windows it has no console behind it, so it says in a box what went wrong.

#![windows_subsystem = "windows"]

use std::process::ExitCode;

use knights_tour::app;
use knights_tour::cli::{self, Failure};

fn main() -> ExitCode {
    match run() {
        Ok(()) | Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
        Err(failure) => {
            app::show_message(&failure.to_string());
            failure.exit_code()
        }
    }
}

fn run() -> Result<(), Failure> {
    let options = cli::parse(std::env::args_os())?.into_window()?;
    app::open(options)
}
