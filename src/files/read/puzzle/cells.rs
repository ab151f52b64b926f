//! The cells of a puzzle's grid, with its signs kept apart, and the parts of it that may be the board.

use std::ops::Range;

use crate::board::{MAX_SQUARES_WITH_GIVENS, Size};
use crate::files::read::ReadError;
use crate::files::read::blocks::Row;
use crate::files::read::table::{BLANK, HOLE, Table, UNREACHED, counts};
use crate::files::read::tokens::{HUGE, Token};

/// A cell is a number from 1, `BLANK`, `HOLE` (`#` or `X`), or one of these.
pub const ZERO: u32 = 0;
pub const DOT: u32 = UNREACHED;
pub const UNDERSCORE: u32 = UNREACHED + 1;
pub const NEGATIVE: u32 = UNREACHED + 2;
pub const DASH: u32 = UNREACHED + 3;

/// Room for the largest puzzle with its labels and margins.
const MOST_CELLS: u64 = 2 * MAX_SQUARES_WITH_GIVENS;

/// Rows and columns that are counted from 0 have a 0 each among their labels.
const ZEROS_IN_LABELS: usize = 2;

pub struct CellRows {
    /// All have one length.
    rows: Vec<Vec<u32>>,
    /// The line of the text for each row.
    lines: Vec<usize>,
    /// Whether a separator ends every row.
    ends_in_separator: bool,
}

/// A rectangle of cells.
#[derive(Clone, PartialEq, Eq)]
pub struct Frame {
    pub rows: Range<usize>,
    pub cols: Range<usize>,
}

pub fn is_number(cell: u32) -> bool {
    (1..=HUGE).contains(&cell)
}

fn cell(token: Token<'_>, text: &str) -> Option<u32> {
    match token {
        Token::Negative(_) => Some(NEGATIVE),
        Token::Hole if text.starts_with('-') => Some(DASH),
        Token::Hole if text.starts_with('_') => Some(UNDERSCORE),
        Token::Unreached if text.starts_with('.') => Some(DOT),
        Token::Hole | Token::Unreached => Some(HOLE),
        _ => token.number(),
    }
}

impl CellRows {
    pub fn of(rows: &[Row<'_>], ends_in_separator: bool) -> Result<Self, ReadError> {
        let split = Table::split_by(rows, cell)?;
        let is_all_numbers = split.all_cells().all(is_number);
        let table = match (split.require_even_rows(), Table::aligned_by(rows, cell)) {
            (Err(_), Some(aligned)) if aligned.has_inner_blank() => aligned,
            (Ok(()), Some(aligned)) if is_all_numbers => aligned,
            (evenness, _) => evenness.map(|()| split)?,
        };
        let width = table.width();
        if (table.rows.len() * width) as u64 > MOST_CELLS {
            return Err(ReadError::PuzzleTooLarge);
        }
        let filled = |row| {
            let mut cells = table.cells(row).to_vec();
            cells.resize(width, BLANK);
            cells
        };
        Ok(Self {
            rows: table.rows.iter().map(filled).collect(),
            lines: table.rows.iter().map(|row| row.line).collect(),
            ends_in_separator,
        })
    }

    /// `has_letters` is whether the columns are labelled with letters.
    pub fn without_labels(mut self, has_letters: bool) -> Self {
        let top = self.rows.iter().take(1).flatten().copied();
        let top: Vec<u32> = top.filter(|&cell| cell != BLANK).collect();
        if !has_letters && top.len() + 2 >= self.whole().cols.len() && self.are_labels(&top) {
            self.rows.remove(0);
            self.lines.remove(0);
        }
        let left: Vec<u32> = self.rows.iter().filter_map(|row| row.first().copied()).collect();
        if (has_letters && counts(&left)) || self.are_labels(&left) {
            for row in &mut self.rows {
                row.remove(0);
            }
        }
        self
    }

    /// A wazir's numbers may count along an edge too, but are then nowhere else. A 0 that labels is
    /// not the sign for an empty square.
    fn are_labels(&self, edge: &[u32]) -> bool {
        let whole = self.whole();
        let shows_label = |&label: &u32| {
            let times = self.cells_in(&whole).filter(|&cell| cell == label).count();
            if label == ZERO { times <= ZEROS_IN_LABELS } else { times > 1 }
        };
        counts(edge) && edge.iter().any(shows_label)
    }

    pub fn whole(&self) -> Frame {
        Frame { rows: 0..self.rows.len(), cols: 0..self.rows.first().map_or(0, Vec::len) }
    }

    /// Without the blank column that a separator at the end of every row makes.
    pub fn as_written(&self) -> Frame {
        let mut frame = self.whole();
        if self.ends_in_separator
            && frame.cols.len() > 1
            && self.is_blank_column(frame.cols.end - 1)
        {
            frame.cols.end -= 1;
        }
        frame
    }

    /// Without any blank outer row or column.
    pub fn innermost(&self) -> Frame {
        let mut frame = self.whole();
        while let Some(smaller) = self.cropped(&frame) {
            frame = smaller;
        }
        frame
    }

    /// What may be the board, the likeliest first. A spreadsheet has blank rows and columns around
    /// its puzzle, or along the edge of it.
    pub fn frames(&self) -> impl Iterator<Item = Frame> {
        let uncropped = [self.as_written(), self.whole()];
        let cropped = uncropped.clone().into_iter().flat_map(|frame| {
            std::iter::successors(self.cropped(&frame), |frame| self.cropped(frame))
        });
        uncropped.into_iter().chain(cropped)
    }

    /// A header may give the rows or the columns first.
    pub fn frame_of_size(&self, size: Size) -> Option<Frame> {
        let [rows, cols] = [size.rows as usize, size.cols as usize];
        [(rows, cols), (cols, rows)].into_iter().find_map(|sides| {
            self.frames().find(|frame| (frame.rows.len(), frame.cols.len()) == sides)
        })
    }

    /// With one blank outer row or column fewer: the top, left, bottom or right, in that order.
    pub fn cropped(&self, frame: &Frame) -> Option<Frame> {
        let Frame { mut rows, mut cols } = frame.clone();
        if rows.is_empty() || cols.is_empty() {
            return None;
        } else if self.is_blank_row(rows.start) {
            rows.start += 1;
        } else if self.is_blank_column(cols.start) {
            cols.start += 1;
        } else if self.is_blank_row(rows.end - 1) {
            rows.end -= 1;
        } else if self.is_blank_column(cols.end - 1) {
            cols.end -= 1;
        } else {
            return None;
        }
        Some(Frame { rows, cols })
    }

    /// They go row by row.
    pub fn cells_in(&self, frame: &Frame) -> impl Iterator<Item = u32> {
        self.rows[frame.rows.clone()].iter().flat_map(|row| &row[frame.cols.clone()]).copied()
    }

    /// The first line that has this cell.
    pub fn line_with(&self, cell: u32) -> Option<usize> {
        Some(self.lines[self.rows.iter().position(|row| row.contains(&cell))?])
    }

    fn is_blank_row(&self, row: usize) -> bool {
        self.rows[row].iter().all(|&cell| cell == BLANK)
    }

    fn is_blank_column(&self, col: usize) -> bool {
        self.rows.iter().all(|row| row[col] == BLANK)
    }
}
