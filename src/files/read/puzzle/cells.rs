//! The cells of a puzzle's grid, with its signs kept apart, and the parts of it that may be the
//! board.

use crate::board::{MAX_SQUARES_WITH_GIVENS, Size};
use crate::files::read::ReadError;
use crate::files::read::blocks::Row;
use crate::files::read::table::{
    BLANK, CellRect, HOLE, Table, UNREACHED, is_label_sequence, is_step,
};
use crate::files::read::tokens::Token;

// A cell is a number from 1, `BLANK`, `HOLE` (`#` or `X`), or one of these.
pub const ZERO: u32 = 0;
pub const DOT: u32 = UNREACHED;
pub const UNDERSCORE: u32 = UNREACHED + 1;
pub const NEGATIVE: u32 = UNREACHED + 2;
pub const DASH: u32 = UNREACHED + 3;

/// Room for the largest puzzle with its labels and margins.
const MOST_CELLS: u64 = 2 * MAX_SQUARES_WITH_GIVENS;

/// Rows and columns that are counted from 0 have a 0 each among their labels.
const ZEROS_IN_LABELS: usize = 2;

/// The labels above a grid may be fewer than its cells by this many, since a column of row labels
/// at either side has none.
const MOST_UNLABELLED_COLUMNS: usize = 2;

/// The cells of a puzzle's grid.
pub struct CellRows {
    /// The rows, which all have one length.
    rows: Vec<Vec<u32>>,
    /// The line of the text for each row.
    lines: Vec<usize>,
    /// Whether a separator ends every row.
    ends_in_separator: bool,
}

/// The cell that `token`, written as `text`, stands for.
fn puzzle_cell(token: Token<'_>, text: &str) -> Option<u32> {
    match token {
        Token::Negative(_) => Some(NEGATIVE),
        Token::Hole if text.starts_with('-') => Some(DASH),
        Token::Hole if text.starts_with('_') => Some(UNDERSCORE),
        Token::Unreached if text.starts_with('.') => Some(DOT),
        Token::Hole | Token::Unreached => Some(HOLE),
        _ => token.number(),
    }
}

/// The cells of `rows` as separators or blanks divide them, or else by the columns that they stand
/// in.
fn table_of(rows: &[Row<'_>]) -> Result<Table, ReadError> {
    let split = Table::split_by(rows, puzzle_cell)?;
    let aligned = Table::aligned_by(rows, puzzle_cell);
    match split.require_even_rows() {
        // A puzzle has empty squares. If it shows none, they are the gaps in `1   7 ⏎   2   8`.
        Ok(()) if split.all_cells().all(is_step) => Ok(aligned.unwrap_or(split)),
        Ok(()) => Ok(split),
        Err(uneven) => aligned.filter(Table::has_inner_blank).ok_or(uneven),
    }
}

impl CellRows {
    /// `ends_in_separator` is whether every one of the `rows` does.
    pub fn of(rows: &[Row<'_>], ends_in_separator: bool) -> Result<Self, ReadError> {
        let table = table_of(rows)?;
        let width = table.width();
        if (table.rows.len() * width) as u64 > MOST_CELLS {
            return Err(ReadError::PuzzleTooLarge);
        }
        let padded = |row| {
            let mut cells = table.cells(row).to_vec();
            cells.resize(width, BLANK);
            cells
        };
        Ok(Self {
            rows: table.rows.iter().map(padded).collect(),
            lines: table.rows.iter().map(|row| row.line).collect(),
            ends_in_separator,
        })
    }

    /// Drops the numbers that label the top and the left. `has_letters` is whether the columns are
    /// labelled with letters, as on a chessboard.
    pub fn without_labels(mut self, has_letters: bool) -> Self {
        let top = self.rows.iter().take(1).flatten().copied();
        let top: Vec<u32> = top.filter(|&cell| cell != BLANK).collect();
        let spans_width = top.len() + MOST_UNLABELLED_COLUMNS >= self.whole().cols.len();
        if !has_letters && spans_width && self.are_labels(&top) {
            self.rows.remove(0);
            self.lines.remove(0);
        }
        let left: Vec<u32> = self.rows.iter().filter_map(|row| row.first().copied()).collect();
        if (has_letters && is_label_sequence(&left)) || self.are_labels(&left) {
            for row in &mut self.rows {
                row.remove(0);
            }
        }
        self
    }

    /// Whether the cells along an `edge` are labels. A wazir's numbers may count along an edge too,
    /// but are then nowhere else. A 0 that labels is not the sign for an empty square.
    fn are_labels(&self, edge: &[u32]) -> bool {
        let whole = self.whole();
        let shows_label = |&label: &u32| {
            let times = self.cells_in(&whole).filter(|&cell| cell == label).count();
            if label == ZERO { times <= ZEROS_IN_LABELS } else { times > 1 }
        };
        is_label_sequence(edge) && edge.iter().any(shows_label)
    }

    pub fn whole(&self) -> CellRect {
        CellRect { rows: 0..self.rows.len(), cols: 0..self.rows.first().map_or(0, Vec::len) }
    }

    /// The whole grid without the blank column that a separator at the end of every row makes.
    pub fn as_written(&self) -> CellRect {
        let mut rect = self.whole();
        if self.ends_in_separator && rect.cols.len() > 1 && self.is_blank_column(rect.cols.end - 1)
        {
            rect.cols.end -= 1;
        }
        rect
    }

    /// The whole grid without any blank outer row or column.
    pub fn innermost(&self) -> CellRect {
        let mut rect = self.whole();
        while let Some(smaller) = self.cropped(&rect) {
            rect = smaller;
        }
        rect
    }

    /// The rectangles that may be the board, the likeliest first. A spreadsheet has blank rows and
    /// columns around its puzzle, or along the edge of it.
    pub fn candidate_rects(&self) -> impl Iterator<Item = CellRect> {
        let uncropped = [self.as_written(), self.whole()];
        let cropped = uncropped
            .clone()
            .into_iter()
            .flat_map(|rect| std::iter::successors(self.cropped(&rect), |rect| self.cropped(rect)));
        uncropped.into_iter().chain(cropped)
    }

    /// The likeliest rectangle of this `size`. A header may give the rows or the columns first.
    pub fn rect_of_size(&self, size: Size) -> Option<CellRect> {
        let with_sides = |rows: u32, cols: u32| {
            self.candidate_rects()
                .find(|rect| rect.rows.len() == rows as usize && rect.cols.len() == cols as usize)
        };
        with_sides(size.rows, size.cols).or_else(|| with_sides(size.cols, size.rows))
    }

    /// `rect` with one blank outer row or column fewer: the top, left, bottom or right, in that
    /// order. `None` if it has none.
    pub fn cropped(&self, rect: &CellRect) -> Option<CellRect> {
        let CellRect { mut rows, mut cols } = rect.clone();
        if rows.is_empty() || cols.is_empty() {
            return None;
        }
        if self.is_blank_row(rows.start) {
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
        Some(CellRect { rows, cols })
    }

    /// The cells in `rect`, row by row.
    pub fn cells_in(&self, rect: &CellRect) -> impl Iterator<Item = u32> {
        self.rows[rect.rows.clone()].iter().flat_map(|row| &row[rect.cols.clone()]).copied()
    }

    /// The first line that has this cell.
    pub fn line_with(&self, cell: u32) -> Option<usize> {
        let row = self.rows.iter().position(|row| row.contains(&cell))?;
        Some(self.lines[row])
    }

    fn is_blank_row(&self, row: usize) -> bool {
        self.rows[row].iter().all(|&cell| cell == BLANK)
    }

    fn is_blank_column(&self, col: usize) -> bool {
        self.rows.iter().all(|row| row[col] == BLANK)
    }
}
