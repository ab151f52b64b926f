//! What the reader of a puzzle may have to guess.

use crate::board::Leaper;

/// A choice in the reading of a puzzle that its text did not settle. Every answer names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    /// This sign is taken for the empty square.
    EmptySign(&'static str),
    /// This sign is taken for a hole, though it is usually an empty square.
    HoleSign(&'static str),
    /// Blank cells are taken for the empty squares, though there is another sign for those.
    BlanksAreEmpty,
    /// Every cell without a number is taken for a hole, though most cells have none.
    NoEmptySquare,
    /// Outer rows or columns of blank cells are taken for part of the board.
    EdgesKept,
    /// Outer rows or columns of blank cells are taken for a margin.
    EdgesDropped,
    /// This line is shaped like a row, and is taken for the size.
    SizeLine(usize),
    /// This line is shaped like a size, and is taken for a row.
    RowLine(usize),
    /// This line has as many cells as a row, and is taken for a title or a note.
    NoteLine(usize),
    /// The numbers clash for the piece that was tried first, and not for this one.
    Piece(Leaper),
}
