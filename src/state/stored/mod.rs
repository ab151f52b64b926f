//! The state between runs: its form on disk, the folder that holds it, and the thread that writes.

mod autosave;
mod flaw;
mod folder;
mod format;
mod migration;
mod salvage;

pub use autosave::{Autosave, WriteResult};
pub use flaw::{Flaw, SetAside, examine};
pub use folder::{Folder, Stored};
pub use format::encode;
