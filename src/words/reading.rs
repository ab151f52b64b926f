use std::fmt;
use std::path::Path;

use rust_i18n::t;

use super::quoted;
use crate::files::{MAX_FILE_BYTES, ReadError};

impl ReadError {
    pub fn in_file(&self, path: &Path) -> String {
        t!("read.in_file", path = super::quoted_path(path), cause = self).into()
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Io(cause) => t!("read.io", cause = cause),
            Self::Folder => t!("read.folder"),
            Self::TooLarge => t!("read.too_large", limit = MAX_FILE_BYTES >> 20),
            Self::NotText { line } => t!("read.not_text", line = line),
            Self::Empty => t!("read.empty"),
            Self::UnknownCharacter { line, found } => {
                t!("read.unknown_character", line = line, text = quoted(found))
            }
            Self::SecondStart { line } => t!("read.second_start", line = line),
            Self::Board(error) => error.to_string().into(),
        })
    }
}
