//! The real binary, run in a fresh folder.

mod best;
mod boards;
mod booklets;
mod completions;
mod counting;
mod destinations;
mod excerpts;
mod giants;
#[cfg(target_os = "linux")]
mod interrupts;
mod language;
#[cfg(target_os = "linux")]
mod memory;
#[cfg(target_os = "linux")]
mod paper;
mod puzzles;
mod shapes;
mod solve;
mod symmetry;
mod trace;
mod verify;

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use tempfile::TempDir;

/// A fresh folder in which the program is run.
struct Folder(TempDir);

#[derive(Debug)]
struct Answer {
    code: i32,
    out: String,
    err: String,
}

impl Folder {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// The program with `arguments`, which are split at spaces. `_` in one stands for a space.
    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_knights-tour"));
        command
            .args(arguments.split_whitespace().map(|word| word.replace('_', " ")))
            .current_dir(self.0.path());
        command.env("LANGUAGE", "en").env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn run(&self, arguments: &str) -> Answer {
        self.run_with_input(arguments, "")
    }

    fn run_with_input(&self, arguments: &str, input: &str) -> Answer {
        let mut child = self.command(arguments).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Answer {
            code: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), content).unwrap();
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    #[track_caller]
    fn assert_refuses(&self, arguments: &str, cause: &str) {
        let answer = self.run(arguments);
        assert!(
            answer.code == 2 && answer.out.is_empty() && answer.err.contains(cause),
            "{arguments}: {answer:?}"
        );
    }
}

impl Answer {
    fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap()
    }
}
