//! What can be asked of a file or the clipboard, and whether it is within the limits.

use std::sync::Arc;

use egui::{Event, Key, Ui};

use crate::app::keys;
use crate::files::{Export, Format, TooMuch};

/// A saved tour of more steps could pass the size of file that can be opened again.
const MAX_SAVED_STEPS: u64 = 10_000_000;
const MAX_COPIED_STEPS: u64 = 1_000_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Request {
    Open,
    Paste,
    Write(Format),
    Copy(Format),
}

/// What a path is wanted for.
#[derive(Clone)]
pub enum Purpose {
    Open,
    Write(Arc<Export>, Format),
}

impl Request {
    pub fn by_key(ui: &Ui) -> Option<Self> {
        let copies =
            !ui.ctx().text_edit_focused() && ui.input(|input| input.events.contains(&Event::Copy));
        let chords = [(Key::O, Self::Open), (Key::S, Self::Write(Format::Json))];
        let chord = chords.into_iter().find(|&(key, _)| keys::chord(ui, key, false));
        chord.map(|(_, request)| request).or(copies.then_some(Self::Copy(Format::Moves)))
    }

    /// The limits that only the window has.
    pub(super) fn admits(self, steps: u64) -> Result<(), TooMuch> {
        match self {
            Self::Write(Format::Json) if steps > MAX_SAVED_STEPS => {
                Err(TooMuch::SavedSteps { limit: MAX_SAVED_STEPS })
            }
            Self::Copy(Format::Moves) if steps > MAX_COPIED_STEPS => {
                Err(TooMuch::CopiedSteps { limit: MAX_COPIED_STEPS })
            }
            _ => Ok(()),
        }
    }
}

impl Purpose {
    /// `None` for opening.
    pub fn format(&self) -> Option<Format> {
        if let Self::Write(_, format) = self { Some(*format) } else { None }
    }
}
