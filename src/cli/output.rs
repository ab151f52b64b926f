//! `--output`, and the format that goes with it.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use super::Failure;
use super::values::one_of;
use crate::files::{Destination, Format};

/// A file, or else standard output.
pub struct Output(Option<PathBuf>);

impl Output {
    /// A `path` of `-` stands for standard output.
    pub fn new(path: Option<&Path>) -> Self {
        Self(path.filter(|path| path.as_os_str() != "-").map(Path::to_owned))
    }

    pub fn is_stdout(&self) -> bool {
        self.0.is_none()
    }

    pub fn is_terminal(&self) -> bool {
        self.is_stdout() && io::stdout().is_terminal()
    }

    /// The format among `choices` that `--format` has `named`, or else that of the file's extension.
    pub fn format(
        &self,
        named: Option<&String>,
        choices: &[Format],
    ) -> Result<Option<Format>, Failure> {
        if named.is_some() {
            return one_of("--format", named, choices, Format::key);
        }
        let Some(path) = &self.0 else { return Ok(None) };
        if let Some(extension) = Format::foreign_extension(path) {
            return Err(Failure::new(t!("bad.foreign_extension", extension = extension)));
        }
        let by_extension = Format::named_by(path).map(|format| format.key().to_owned());
        one_of("--output", by_extension.as_ref(), choices, Format::key)
    }

    /// Refuses to write a binary format to a terminal.
    pub fn admits(&self, format: Format) -> Result<(), Failure> {
        if format.is_binary() && self.is_terminal() {
            return Err(Failure::new(t!("bad.binary_to_terminal", format = format.key())));
        }
        Ok(())
    }

    /// Opens the file. Call this before the work, so that a wrong path does not cost a long search.
    pub fn open(&self) -> Result<Destination, Failure> {
        match &self.0 {
            Some(path) => Destination::file(path).map_err(|error| self.failure(&error)),
            None => Ok(Destination::stdout()),
        }
    }

    pub fn failure(&self, error: &io::Error) -> Failure {
        Failure::writing(self.0.as_deref(), error)
    }
}
