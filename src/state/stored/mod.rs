//! The state between runs: its form on disk, the folder that holds it, and the thread that writes.

mod autosave;
mod fields;
mod folder;
mod format;
mod version_1;

pub use autosave::{Autosave, WriteResult};
pub use folder::Folder;
pub use format::{decode, encode};
