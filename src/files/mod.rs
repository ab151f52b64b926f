//! Reading boards and tours; writing text and pictures.

mod destination;
mod errors;
mod export;
mod format;
mod json;
mod picture;
mod read;
mod report;
mod text;

pub use destination::Destination;
pub use errors::write_failure;
pub use export::{Content, Export};
pub use format::{Format, TooMuch};
pub use picture::{Film, Picture, Reel};
pub use read::{
    BoardFile, Document, Expected, MAX_FILE_BYTES, Provenance, ReadError, SavedPuzzle, read_board,
    read_document, read_text,
};
pub use report::{Progress, Report};
