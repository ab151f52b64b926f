//! The marks as a document, and what each command does to it.

use std::path::{Path, PathBuf};

use super::{Assignment, Class};
use crate::board::{Board, Conditions, Question};
use crate::state::document::{Document, UndoStep};

#[derive(Clone, Debug, Default)]
pub struct MarksDocument {
    /// The class that is open. Without one there is no Marks tab.
    pub(super) class: Option<Class>,
    /// The file that is on screen. `None` leaves the choice to the view.
    pub(super) selected: Option<PathBuf>,
    pub(super) hides_valid: bool,
    /// Counts the reasons to read the files anew: *Read again*, more files, or another class.
    readings: u64,
}

#[derive(Clone, Debug)]
pub enum MarksCommand {
    Open(Class),
    Close,
    AddFiles(Vec<PathBuf>),
    RemoveFile(PathBuf),
    Assign(Question),
    ReadAgain,
    /// The class's folders have files that it does not list yet.
    NoteLateFiles(Vec<PathBuf>),
    /// If there is no assignment yet, takes this board for it, as the one that most of the files
    /// have.
    Guess(Board),
    Select(PathBuf),
    HideValid(bool),
}

/// Only what is stored is compared.
impl PartialEq for MarksDocument {
    fn eq(&self, other: &Self) -> bool {
        self.class == other.class
            && self.selected == other.selected
            && self.hides_valid == other.hides_valid
    }
}

impl Document for MarksDocument {
    type Command = MarksCommand;
    type Work = Class;

    fn apply(&mut self, command: MarksCommand) {
        match command {
            MarksCommand::Open(class) => self.replace_class(Some(class)),
            MarksCommand::Close => self.replace_class(None),
            MarksCommand::AddFiles(files) | MarksCommand::NoteLateFiles(files) => {
                self.in_class(|class| class.add(files));
                self.readings += 1;
            }
            MarksCommand::RemoveFile(file) => self.in_class(|class| class.remove(&file)),
            MarksCommand::Assign(question) => self.in_class(|class| {
                class.assignment = Some(Assignment { question, is_guess: false });
            }),
            MarksCommand::ReadAgain => self.readings += 1,
            MarksCommand::Guess(board) => self.in_class(|class| {
                let question = Conditions::from(board).into();
                class.assignment.get_or_insert(Assignment { question, is_guess: true });
            }),
            MarksCommand::Select(file) => self.selected = Some(file),
            MarksCommand::HideValid(is_on) => self.hides_valid = is_on,
        }
    }

    fn step_of(command: &MarksCommand) -> UndoStep {
        match command {
            MarksCommand::Open(_)
            | MarksCommand::Close
            | MarksCommand::AddFiles(_)
            | MarksCommand::RemoveFile(_)
            | MarksCommand::Assign(_) => UndoStep::Own,
            MarksCommand::ReadAgain
            | MarksCommand::NoteLateFiles(_)
            | MarksCommand::Guess(_)
            | MarksCommand::Select(_)
            | MarksCommand::HideValid(_) => UndoStep::Passing,
        }
    }

    /// The first class is no step, since undoing it would take away the tab in front.
    fn is_a_step_from(&self, earlier: &Self) -> bool {
        earlier.class.is_some() && self.class != earlier.class
    }

    fn work(&self) -> Vec<Class> {
        self.class.iter().cloned().collect()
    }

    fn edits(command: &MarksCommand, _: &Class) -> bool {
        matches!(command, MarksCommand::RemoveFile(_) | MarksCommand::Assign(_))
    }

    fn inherit(&mut self, replaced: &Self) {
        self.readings = replaced.readings;
    }
}

impl MarksDocument {
    pub fn class(&self) -> Option<&Class> {
        self.class.as_ref()
    }

    pub fn selected(&self) -> Option<&Path> {
        self.selected.as_deref()
    }

    pub fn hides_valid(&self) -> bool {
        self.hides_valid
    }

    pub fn readings(&self) -> u64 {
        self.readings
    }

    fn replace_class(&mut self, class: Option<Class>) {
        *self = Self { class, readings: self.readings + 1, ..Self::default() };
    }

    fn in_class(&mut self, change: impl FnOnce(&mut Class)) {
        if let Some(class) = &mut self.class {
            change(class);
        }
    }
}
