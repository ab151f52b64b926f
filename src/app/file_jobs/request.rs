//! Requests for a file or the clipboard: their keys, and whether they are within the limits.

use std::sync::Arc;

use egui::{Event, Key, Ui};

use super::dialog::Wanted;
use crate::app::keys;
use crate::files::{Export, FileMark, Format, TooMuch};
use crate::state::Request;

/// A saved tour of more steps could pass the size of file that can be opened again.
const MAX_SAVED_STEPS: u64 = 10_000_000;
const MAX_COPIED_STEPS: u64 = 1_000_000;

/// What a path is wanted for.
#[derive(Clone)]
pub enum Purpose {
    Open,
    OpenFolder,
    /// The picture that a board is to be made of.
    OpenPicture,
    Write(Arc<Export>, Format),
    WriteMarks(Vec<Arc<FileMark>>),
}

pub fn by_key(ui: &Ui) -> Option<Request> {
    let chords = [(Key::O, Request::Open), (Key::S, Request::Save), (Key::E, Request::Export)];
    for (key, request) in chords {
        if keys::chord(ui, key, false) {
            return Some(request);
        }
    }
    let copies =
        !ui.ctx().text_edit_focused() && ui.input(|input| input.events.contains(&Event::Copy));
    copies.then_some(Request::Copy(Format::Moves))
}

/// The limits that only the window has.
pub(super) fn admits(request: &Request, steps: u64) -> Result<(), TooMuch> {
    match request {
        Request::Write(Format::Json) if steps > MAX_SAVED_STEPS => {
            Err(TooMuch::SavedSteps { limit: MAX_SAVED_STEPS })
        }
        Request::Copy(Format::Moves) if steps > MAX_COPIED_STEPS => {
            Err(TooMuch::CopiedSteps { limit: MAX_COPIED_STEPS })
        }
        _ => Ok(()),
    }
}

impl Purpose {
    pub fn wanted(&self) -> Wanted {
        match self {
            Self::Open | Self::OpenPicture => Wanted::File,
            Self::OpenFolder => Wanted::Folder,
            Self::Write(_, format) => Wanted::Target(*format),
            Self::WriteMarks(_) => Wanted::Marks,
        }
    }
}
