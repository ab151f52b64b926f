//! Tours as text, and the files that they are written to.

mod destination;
mod format;
mod json;
mod text;

pub use destination::Destination;
pub use format::{Format, Report};
