//! The state between runs, in `state.json`.
//!
//! `format` turns the state into JSON and back. On the way in, `migration` upgrades the JSON of an
//! earlier release, `salvage` reads around damaged values, and `flaw` notices whether anything was
//! lost. `folder` reads and writes the file, and merges in what other windows have stored.
//! `autosave` does the writing on a thread.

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
