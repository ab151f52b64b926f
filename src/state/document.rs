//! What every document has in common: commands change it, undo leads back, and nothing that a
//! person made in it is replaced unnoticed.
//!
//! A [`Document`] says what each command does, and which things in it are a person's [`Work`].
//! [`Tracked`] wraps a document and keeps its history. A *step* is a change that one undo takes
//! back. A step *displaces* the work that the document no longer holds afterwards, and that work is
//! listed in *Recent*, from where it can be opened again.

use std::path::PathBuf;

use super::history::History;

/// Something that a person works on. It is cheap to clone, since its large parts are shared.
pub trait Document: Clone + Default + PartialEq {
    type Command;
    type Work: Work;

    /// A command that does not fit, such as a click on the last frame's board, does nothing.
    fn apply(&mut self, command: Self::Command);

    /// How `command` counts for undo.
    fn step_of(command: &Self::Command) -> UndoStep;

    /// Whether this document differs enough from `earlier` for undo to stop between the two. A
    /// choice that is soon made again needs no stop.
    fn is_a_step_from(&self, earlier: &Self) -> bool;

    /// The things in the document that a person made, the most valuable first.
    fn work(&self) -> Vec<Self::Work>;

    /// Whether `command` carries on with `work`, rather than replacing it. Work that is edited does
    /// not go into Recent.
    fn edits(command: &Self::Command, work: &Self::Work) -> bool;

    /// Whether the document still has `work`, perhaps taken further.
    fn holds(&self, work: &Self::Work) -> bool {
        self.work().iter().any(|here| here.includes(work))
    }

    /// The file that has the work as it is, if it came from one.
    fn file_of(&self, _work: &Self::Work) -> Option<PathBuf> {
        None
    }

    /// Undo or redo has put this document in the place of `replaced`. Copies from there what they
    /// must leave alone, such as the count of hints.
    fn inherit(&mut self, replaced: &Self);

    /// Where undo leads when no step is recorded, as after a restart.
    fn unrecorded_earlier(&self) -> Option<Self> {
        None
    }

    /// What redo does when nothing has been undone.
    fn unrecorded_redo(&self) -> Option<Self::Command> {
        None
    }
}

/// Something that took a person's time, as Recent lists it.
pub trait Work {
    /// Whether this work is `other` or takes it further, so that `other` need not be kept as well.
    fn includes(&self, other: &Self) -> bool;

    /// The kind of work. Recent limits each kind by itself, so that many games push out no drawing.
    fn kind(&self) -> &'static str;

    /// The text of the work's row in Recent.
    fn title(&self) -> String;

    /// The sentence on the card that offers *Bring it back* when the work is replaced. `None` for
    /// work that is replaced too often for a card.
    fn reassurance(&self) -> Option<String>;
}

/// How a command counts for undo.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum UndoStep {
    /// A step of its own, if it changes enough for one.
    Own,
    /// The rest of the step before it, as in a drag.
    Continued,
    /// Never a step: time passes, a search gets on, or something is shown another way.
    Passing,
}

/// Work that a step has replaced, and the file that still has it, if there is one.
pub struct Displaced<W> {
    pub work: W,
    pub file: Option<PathBuf>,
}

/// A document with its history.
#[derive(Default)]
pub struct Tracked<D> {
    present: D,
    history: History<D>,
    /// Whether the step that a [`UndoStep::Continued`] command belongs to is in the history already.
    is_step_recorded: bool,
}

/// Undo and redo, whatever the document.
pub trait Undoable {
    fn can_undo(&self) -> bool;
    fn can_redo(&self) -> bool;
    fn undo(&mut self);
    fn redo(&mut self);
}

impl<D: Document> Tracked<D> {
    pub fn new(present: D) -> Self {
        Self { present, history: History::default(), is_step_recorded: false }
    }

    pub fn present(&self) -> &D {
        &self.present
    }

    /// The document before its latest step.
    pub fn earlier(&self) -> Option<&D> {
        self.history.latest()
    }

    /// How many steps are recorded.
    pub fn steps(&self) -> usize {
        self.history.depth()
    }

    /// Returns the work that the command displaced, or `None` if it made no step.
    pub fn apply(&mut self, command: D::Command) -> Option<Vec<Displaced<D::Work>>> {
        let step = D::step_of(&command);
        if step == UndoStep::Passing {
            self.present.apply(command);
            self.forget_empty_step();
            return None;
        }
        if step == UndoStep::Own {
            self.is_step_recorded = false;
        }

        let before = self.present.clone();
        // The work that the command may displace.
        let mut at_stake = before.work();
        at_stake.retain(|work| !D::edits(&command, work));
        self.present.apply(command);
        if !self.present.is_a_step_from(&before) {
            return None;
        }

        let mut displaced = Vec::new();
        for work in at_stake {
            if !self.present.holds(&work) {
                displaced.push(Displaced { file: before.file_of(&work), work });
            }
        }
        if !self.is_step_recorded {
            self.history.record(before);
            self.is_step_recorded = true;
        }
        Some(displaced)
    }

    /// Drops the latest step if the document is again as it was before that step. A search that has
    /// found nothing ends where it began, and so leaves nothing to undo.
    fn forget_empty_step(&mut self) {
        if let Some(earlier) = self.history.latest()
            && *earlier == self.present
            && !self.present.is_a_step_from(earlier)
        {
            self.history.forget_latest();
            self.is_step_recorded = false;
        }
    }
}

impl<D: Document> Undoable for Tracked<D> {
    fn can_undo(&self) -> bool {
        self.history.latest().is_some() || self.present.unrecorded_earlier().is_some()
    }

    fn can_redo(&self) -> bool {
        self.history.can_redo() || self.present.unrecorded_redo().is_some()
    }

    fn undo(&mut self) {
        self.is_step_recorded = false;
        if self.history.latest().is_none()
            && let Some(earlier) = self.present.unrecorded_earlier()
        {
            self.history.begin_with(earlier);
        }
        if let Some(replaced) = self.history.undo(&mut self.present) {
            self.present.inherit(replaced);
        }
    }

    fn redo(&mut self) {
        self.is_step_recorded = false;
        if let Some(replaced) = self.history.redo(&mut self.present) {
            self.present.inherit(replaced);
        } else if let Some(command) = self.present.unrecorded_redo() {
            let displaced = self.apply(command).unwrap_or_default();
            debug_assert!(displaced.is_empty(), "redo only carries on with the work");
        }
    }
}
