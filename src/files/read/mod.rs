//! Reading boards, tours and puzzles from text, by the general rules of `docs/formats.md`. What is
//! ambiguous is refused.
//!
//! **Start at `parse.rs`.** It takes a text through these steps:
//!
//! | | Step | Gives | Files |
//! |---|---|---|---|
//! | 1 | Load and decode the file | Text | `source` |
//! | 2 | Take out this program's own JSON | Tours, or a puzzle | `saved` |
//! | 3 | Drop escape codes, and fold Unicode to ASCII | Plain text | `plain` |
//! | 4 | Find the data on each line | `Line` | `line_reader`, `lines`, `tokens` |
//! | 5 | Tell rows from list items and notes | `Entry` | `entries`, `places`, `pair_columns` |
//! | 6 | Gather the lines of one tour | `TextBlock` | `blocks`, `boundary`, `block_stats`, `seen` |
//! | 7 | Reduce the snapshots of a search to its result | Fewer blocks | `snapshots` |
//! | 8a | List the ways to read rows as a grid | `Reading` | `grid`, `strays`, `table/`, `board_area` |
//! | 8b | List the ways to read a list of squares | `Reading` | `list`, `list_board` |
//! | 9 | Judge each reading, and keep the best | `FoundTour` | `reading` |
//! | 10 | Decide which blocks count as tours | `ParsedText` | `collector`, `posed`, `understanding` |
//!
//! If that ends in a fault, the text is read again without the `trace` of a search, and then as a
//! grid of given numbers (`puzzle/`). A text with signs and no steps is a drawn `board`.
//!
//! `expected` holds what the caller says beside the text, and `found` and `error` what it gets
//! back. `alignment` and `borders` find the columns of a grid, a board or a puzzle.
//!
//! # Terms
//!
//! - A *grid* has a step number in each cell. A *list* names the squares in the order of the steps.
//! - A *block* is the lines of one grid or one list, and a *reading* is one way to take it as a
//!   tour.
//! - A *place* is a square of a list as it is written, before the board is known.
//! - A *sign* is a cell without a number, such as `.`, `#` or `-1`.
//! - A *value* is a cell of a grid, or a square of a list.
//! - A *note* is text that belongs to no tour: a prompt, a title or a timing.
//! - *Typed input* is what the user of a program entered, which its console shows above the output.
//! - The *legal run* of a tour is the number of steps before its first fault.
//! - A block is *whole* if it has every step up to its highest, or every square of its board.
//! - A line's *gap* is the number of lines without values just above it.
//! - Lines are *passed over* if they could be part of a tour but were not read as one. The verdict
//!   names them.
//!
//! In the examples in comments, `⏎` ends a line.

mod alignment;
mod block_stats;
mod blocks;
mod board;
mod board_area;
mod borders;
mod boundary;
mod collector;
mod entries;
mod error;
mod expected;
mod found;
mod grid;
mod line_reader;
mod lines;
mod list;
mod list_board;
mod pair_columns;
mod parse;
mod places;
mod plain;
mod posed;
mod puzzle;
mod reading;
mod saved;
mod seen;
mod snapshots;
mod source;
mod strays;
mod table;
mod tokens;
mod trace;
mod understanding;

pub use blocks::MOST_NOTES;
pub use board::{BoardFile, read_board};
pub use error::ReadError;
pub use expected::{Blanks, Expected};
pub use found::{FoundTour, FoundTours, MOST_TOURS, ParsedText, Provenance, Remark};
pub use lines::Lines;
pub use parse::{parse_text, read_number_puzzle};
pub use saved::{read_question, read_question_with_guesses};
pub use source::{MAX_FILE_BYTES, MOST_FILES, files_in, is_hidden, read_bytes, read_text};
