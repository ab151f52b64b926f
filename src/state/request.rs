use std::sync::Arc;

use crate::files::{AllTours, FileMark, Format, SavedPuzzle};

/// What can be asked of a file or the clipboard.
#[derive(Clone, Debug)]
pub enum Request {
    Open,
    OpenFolder,
    Paste,
    /// Writes what is on screen so that it can be opened again. A view may mean more by it.
    Save,
    SaveSearch(Box<SavedPuzzle>),
    SaveMarks(Vec<Arc<FileMark>>),
    /// Opens the Export dialog.
    Export,
    /// Opens the dialog that makes a board of a text or a picture.
    Shape,
    Write(Format),
    WriteAll(AllTours),
    Copy(Format),
}
