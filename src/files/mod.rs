//! Reading boards, and writing tours.

mod destination;
mod format;
mod json;
mod read;
mod text;

pub use destination::Destination;
pub use format::{Format, MAX_STEPS_WRITTEN, Report};
pub use read::{Drawing, MAX_FILE_BYTES, ReadError, read_board, read_text};
