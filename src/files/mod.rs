//! Reading boards and tours; writing text and pictures.

mod booklet;
mod destination;
mod errors;
mod export;
mod fault_line;
mod format;
mod guess;
mod json;
mod list;
mod marks;
mod number_puzzle;
mod outline;
mod paper;
mod picture;
mod read;
mod region;
mod remarks;
mod report;
mod text;
mod too_much;
mod trace;
mod workings;

pub use booklet::Booklet;
pub use destination::Destination;
pub use errors::{paper_name, write_failure};
pub use export::{Content, Export};
pub use fault_line::faulty_lines;
pub use format::Format;
pub use guess::Guess;
pub use json::{SavedPuzzle, SavedSearch};
pub use list::{AllTours, ListWriter};
pub use marks::{CSV_HEADER, FileMark, NoVerdict};
pub use number_puzzle::NumberPuzzle;
pub use outline::{
    InkBoard, LONGEST_SHAPE_TEXT, RepairedInk, SHAPE_HEIGHTS, ShapeError, ShapeSource, ink_board,
    is_picture, is_picture_file, make_shape,
};
pub use paper::Paper;
pub use picture::{
    Caption, Film, FrameSource, Framing, PUZZLES_ON_A_PAGE, Paragraph, Picture, Pixmap,
    PuzzleSheets, SheetContents, WIDTHS, Worksheet, admits_frames, tidy_title,
};
pub use read::{
    Blanks, BoardFile, Expected, FoundTour, FoundTours, Lines, MAX_FILE_BYTES, MOST_FILES,
    MOST_NOTES, MOST_TOURS, ParsedText, Provenance, ReadError, Remark, files_in, is_hidden,
    parse_text, read_board, read_bytes, read_number_puzzle, read_question,
    read_question_with_guesses, read_text,
};
pub use remarks::{passed_over, what_was_read};
pub use report::Report;
pub use too_much::TooMuch;
pub use trace::TraceExercise;
pub use workings::Workings;
