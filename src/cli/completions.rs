//! `knights-tour completions`.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;

use super::args::Args;
use super::{Answer, Failure};

const NAME: &str = env!("CARGO_PKG_NAME");

pub fn print_completions(shell: Shell) -> Result<Answer, Failure> {
    // For bash, clap_complete turns a hyphen in the name into `__` in one place and into
    // `__subcmd__` in another, and the two never match. So it gets a name without one, and the
    // lines that end in the name, which register the script, get the real one back.
    let name = if shell == Shell::Bash { NAME.replace('-', "_") } else { NAME.into() };
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Args::command(), &name, &mut script);
    let script =
        String::from_utf8_lossy(&script).replace(&format!(" {name}\n"), &format!(" {NAME}\n"));
    let written = io::stdout().write_all(script.as_bytes());
    written.map(|()| Answer::Yes).map_err(|error| Failure::writing(None, &error))
}
