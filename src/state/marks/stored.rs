//! A class as it is stored: the paths of its files, and none of their text.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{Assignment, Class, MarksDocument};
use crate::board::Question;
use crate::state::stored_board::{StoredConditions, StoredNumbering, StoredSquare};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredMarks {
    class: Option<StoredClass>,
    selected: Option<StoredFile>,
    hides_valid: bool,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredClass {
    folders: Vec<StoredFile>,
    files: Vec<StoredFile>,
    assignment: Option<StoredAssignment>,
}

#[derive(Serialize, Deserialize)]
struct StoredAssignment {
    conditions: StoredConditions,
    #[serde(default)]
    givens: StoredNumbering,
    start: Option<StoredSquare>,
    #[serde(default)]
    is_guess: bool,
}

/// A path must lead to its file again, even if its name is no Unicode.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum StoredFile {
    Text(String),
    Raw(OsString),
}

impl StoredMarks {
    pub fn of(marks: &MarksDocument) -> Self {
        Self {
            class: marks.class().map(StoredClass::of),
            selected: marks.selected().map(StoredFile::of),
            hides_valid: marks.hides_valid(),
        }
    }

    pub fn restore(&self) -> MarksDocument {
        let mut marks = MarksDocument::default();
        marks.class = self.class.as_ref().map(StoredClass::restore);
        marks.selected = self.selected.as_ref().map(StoredFile::restore);
        marks.hides_valid = self.hides_valid;
        marks
    }
}

impl StoredClass {
    pub fn of(class: &Class) -> Self {
        let store = |paths: &[PathBuf]| paths.iter().map(|path| StoredFile::of(path)).collect();
        Self {
            folders: store(&class.folders),
            files: store(class.files()),
            assignment: class.assignment.as_ref().map(StoredAssignment::of),
        }
    }

    pub fn restore(&self) -> Class {
        let restore = |paths: &[StoredFile]| paths.iter().map(StoredFile::restore).collect();
        let mut class = Class::new(restore(&self.folders), restore(&self.files));
        class.assignment = self.assignment.as_ref().and_then(StoredAssignment::restore);
        class
    }
}

impl StoredAssignment {
    fn of(assignment: &Assignment) -> Self {
        let Question { conditions, start } = &assignment.question;
        Self {
            conditions: StoredConditions::of(conditions),
            givens: StoredNumbering::of(&conditions.givens),
            start: start.map(StoredSquare::of),
            is_guess: assignment.is_guess,
        }
    }

    fn restore(&self) -> Option<Assignment> {
        let conditions = self.conditions.restore().with_givens(self.givens.restore()).ok()?;
        let start = self.start.map(StoredSquare::restore);
        let start = start.filter(|&start| conditions.board.contains(start));
        Some(Assignment { question: Question { conditions, start }, is_guess: self.is_guess })
    }
}

impl StoredFile {
    fn of(path: &Path) -> Self {
        match path.to_str() {
            Some(text) => Self::Text(text.into()),
            None => Self::Raw(path.into()),
        }
    }

    fn restore(&self) -> PathBuf {
        match self {
            Self::Text(text) => text.into(),
            Self::Raw(raw) => raw.into(),
        }
    }
}
