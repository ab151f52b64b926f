//! Reading boards and tours from text, by a few general rules. What is ambiguous is refused.
//!
//! A text goes through these steps, each in its own file:
//! `source` and `plain` give clean characters, and `tokens` cuts them up. `lines` finds the data on
//! each line, `entries` tells rows from lists and notes, and `blocks` gathers those, up to each `boundary`.
//! `snapshots` joins the grids of one run. `grid` and `list` give the ways to read a block, `reading`
//! picks one, and `document` says which blocks count, provided that there is `understanding`.
//! A `posed` puzzle before its answer and the `trace` of a search are no tours.
//! A `board` is drawn in signs, and a `puzzle` is a board with numbers in it.

mod alignment;
mod blocks;
mod board;
mod boundary;
mod document;
mod entries;
mod error;
mod expected;
mod grid;
mod lines;
mod list;
mod places;
mod plain;
mod posed;
mod puzzle;
mod reading;
mod saved;
mod snapshots;
mod source;
mod strays;
mod table;
mod tally;
mod tokens;
mod trace;
mod understanding;

pub use blocks::MOST_NOTES;
pub use board::{BoardFile, read_board};
pub use document::{FoundTours, ParsedText, read_document, read_number_puzzle};
pub use error::ReadError;
pub use expected::{Blanks, Expected};
pub use lines::Lines;
pub use reading::{FoundTour, Provenance, Remark};
pub use saved::{read_question, read_question_with_guesses};
pub use source::{MAX_FILE_BYTES, MOST_FILES, files_in, is_hidden, read_text};
pub use tally::MOST_TOURS;
