//! The files that a class has handed in, and what was asked of them.

use std::path::PathBuf;
use std::sync::Arc;

use crate::board::notation::SquareName;
use crate::board::{Conditions, Question};
use crate::files::Expected;
use crate::messages::{board_name, counted, file_name};
use crate::state::document::Work;

#[derive(Clone, Debug, PartialEq)]
pub struct Class {
    /// The folders in which late files are looked for.
    pub folders: Vec<PathBuf>,
    /// Every file that has been seen, sorted and each once. One that has gone stays listed.
    files: Arc<Vec<PathBuf>>,
    /// `None` until the files have been looked at.
    pub assignment: Option<Assignment>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Assignment {
    pub question: Question,
    /// Whether the question is only the board that most of the files have, and nobody has changed
    /// it.
    pub is_guess: bool,
}

impl Class {
    pub fn new(folders: Vec<PathBuf>, files: Vec<PathBuf>) -> Self {
        let mut class = Self { folders, files: Arc::default(), assignment: None };
        class.add(files);
        class
    }

    pub fn files(&self) -> &Arc<Vec<PathBuf>> {
        &self.files
    }

    /// The name of its first folder or, if its files came one by one, of the folder of the first.
    pub fn name(&self) -> String {
        let folder = self.folders.first().map(PathBuf::as_path);
        folder.or_else(|| self.files.first()?.parent()).map(file_name).unwrap_or_default()
    }

    /// Whether `other` is this class opened again: it has the same folders or, where there are
    /// none, only files that this one has.
    pub fn is(&self, other: &Self) -> bool {
        self.folders == other.folders && (!self.folders.is_empty() || self.has_files_of(other))
    }

    pub fn add(&mut self, late_files: Vec<PathBuf>) {
        let files = Arc::make_mut(&mut self.files);
        files.extend(late_files);
        files.sort_unstable();
        files.dedup();
    }

    pub(super) fn remove(&mut self, file: &PathBuf) {
        Arc::make_mut(&mut self.files).retain(|other| other != file);
    }

    fn has_files_of(&self, other: &Self) -> bool {
        other.files.iter().all(|file| self.files.binary_search(file).is_ok())
    }
}

impl Assignment {
    /// The assignment as the reader takes it. That is what `verify` would tell the reader, given
    /// options for the same board, piece, start, end and closing.
    pub fn expected(&self) -> Expected {
        let Question { conditions, start } = &self.question;
        Expected {
            board: Some(conditions.board.clone()),
            leaper: Some(conditions.board.leaper()),
            start: start.map(SquareName::of),
            end: conditions.end.map(SquareName::of),
            conditions: Conditions { end: None, ..conditions.clone() },
            blanks: None,
        }
    }
}

impl Work for Class {
    fn includes(&self, other: &Self) -> bool {
        let is_chosen = other.assignment.as_ref().is_some_and(|theirs| !theirs.is_guess);
        self.is(other) && (!is_chosen || self.assignment == other.assignment)
    }

    fn kind(&self) -> &'static str {
        "class"
    }

    fn title(&self) -> String {
        let files = counted("count.files", self.files.len() as u64);
        let title = match &self.assignment {
            Some(assignment) => {
                let board = board_name(&assignment.question.conditions.board);
                t!("marks.in_recent_with_board", name = self.name(), files = files, board = board)
            }
            None => t!("marks.in_recent", name = self.name(), files = files),
        };
        title.into()
    }

    fn reassurance(&self) -> Option<String> {
        Some(t!("marks.kept").into())
    }
}
