use crate::files::{AllTours, Format};

/// What can be asked of a file or the clipboard.
#[derive(Clone, Debug)]
pub enum Request {
    Open,
    OpenFolder,
    Paste,
    /// Opens the Export dialog.
    Export,
    Write(Format),
    WriteAll(AllTours),
    Copy(Format),
}
