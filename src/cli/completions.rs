//! `knights-tour completions`.

use std::io::{self, Write};

use clap::{Command, CommandFactory};
use clap_complete::Shell;

use super::args::Args;
use super::{Answer, Failure};

const NAME: &str = env!("CARGO_PKG_NAME");

pub fn print_completions(shell: Shell) -> Result<Answer, Failure> {
    // For bash, clap_complete turns a hyphen in the name into `__` in one place and into
    // `__subcmd__` in another, and the two never match. So it gets a name without one, and the
    // lines that end in the name, which register the script, get the real one back.
    let name = if shell == Shell::Bash { NAME.replace('-', "_") } else { NAME.into() };
    let mut command = if shell == Shell::Zsh { without_file() } else { Args::command() };
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, &name, &mut script);
    let zsh_commands = format!("'{NAME} commands' commands \"$@\"");
    let script = String::from_utf8_lossy(&script)
        .replace(&format!(" {name}\n"), &format!(" {NAME}\n"))
        // With two colons, zsh would complete no option after the first file.
        .replace("'*::files", "'*:files")
        .replace(&zsh_commands, &format!("{zsh_commands}\n    _files"));
    io::stdout().write_all(script.as_bytes()).map_err(|error| Failure::writing(None, &error))?;
    Ok(Answer::Yes)
}

/// The script for zsh would take a command for the window's optional file, and then complete none
/// of its options. So it is made without that, and offers files beside the commands.
fn without_file() -> Command {
    let whole = Args::command();
    let options = whole.get_arguments().filter(|argument| !argument.is_positional());
    let command = Command::new(NAME).version(env!("CARGO_PKG_VERSION"));
    command.args(options.cloned()).subcommands(whole.get_subcommands().cloned())
}
