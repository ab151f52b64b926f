//! The cells of a grid, without their borders and labels.
//!
//! `split` makes a table from rows of text, `labels` drops its row and column labels, and
//! `side_by_side` cuts it into several.

mod labels;
mod side_by_side;
mod split;

use std::mem;
use std::ops::Range;

pub use labels::is_label_sequence;

use super::ReadError;
use super::block_stats::FEWEST_ROWS;
use super::tokens::HUGE;

// A cell is a `u32`, since a grid may have millions. It is a number up to `HUGE`, or one of these.

/// A cell with nothing in it.
pub const BLANK: u32 = HUGE + 1;
/// A cell with the sign for a hole.
pub const HOLE: u32 = HUGE + 2;
/// A cell with the sign for a square that was not reached.
pub const UNREACHED: u32 = HUGE + 3;

/// Whether `cell` holds a number, which may be 0.
pub fn is_number(cell: u32) -> bool {
    cell <= HUGE
}

/// Whether `cell` holds a number from 1 up.
pub fn is_step(cell: u32) -> bool {
    (1..=HUGE).contains(&cell)
}

#[derive(Clone, Default)]
pub struct Table {
    /// The cells of all rows, and of any rows that have been dropped.
    cells: Vec<u32>,
    pub rows: Vec<TableRow>,
    /// Whether each cell's column is certain, from separators or from lining up. A short row can
    /// then only lack cells at its end.
    is_separated: bool,
}

#[derive(Clone)]
pub struct TableRow {
    /// The row's line in the text.
    pub line: usize,
    /// The row's range in the table's cells.
    cells: Range<usize>,
    has_words: bool,
}

/// A rectangle of cells.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct CellRect {
    pub rows: Range<usize>,
    pub cols: Range<usize>,
}

impl Table {
    /// A flat run of `cells` from one `line`, cut into rows of `width`.
    pub fn wrapping(cells: Vec<u32>, width: usize, line: usize) -> Self {
        let mut rows = Vec::new();
        for start in (0..cells.len()).step_by(width) {
            let end = cells.len().min(start + width);
            rows.push(TableRow { line, cells: start..end, has_words: false });
        }
        Self { rows, cells, is_separated: true }
    }

    /// The table without its empty rows, if it has any. A spreadsheet's `,,,` may be a row of
    /// holes, or mean nothing.
    pub fn without_empty_rows(&self) -> Option<Self> {
        let rows: Vec<TableRow> = self.rows_with_squares().cloned().collect();
        if rows.len() == self.rows.len() {
            return None;
        }
        Some(Self { rows, ..self.clone() })
    }

    /// The table with its last row filled up with squares not reached, if that row alone is short
    /// and no step is missing: `1 4 7 10 ⏎ 8 11 2 5 ⏎ 3 6 9`.
    pub fn with_last_row_filled(&self) -> Option<Self> {
        let highest = self.filled_cells().filter(|&cell| is_number(cell)).max()?;
        let has_every_step = highest as usize <= self.filled_cells().count();
        if !has_every_step || self.rows.len() < FEWEST_ROWS || self.rows.last()?.has_words {
            return None;
        }
        let mut filled = self.clone();
        let last_row = &mut filled.rows.last_mut()?.cells;
        // The cells of a row of labels may still lie after it.
        filled.cells.truncate(last_row.end);
        last_row.end = last_row.start + self.width();
        filled.cells.resize(last_row.end, UNREACHED);
        if filled.has_even_rows() { Some(filled) } else { None }
    }

    /// The table with every cell that equals `sign` taken for a square that was not reached.
    pub fn with_unreached(mut self, sign: u32) -> Self {
        for cell in &mut self.cells {
            if *cell == sign {
                *cell = UNREACHED;
            }
        }
        self
    }

    pub fn cells(&self, row: &TableRow) -> &[u32] {
        &self.cells[row.cells.clone()]
    }

    /// The cells, row by row.
    pub fn all_cells(&self) -> impl Iterator<Item = u32> {
        self.rows.iter().flat_map(|row| self.cells(row)).copied()
    }

    /// The cells that are not blank, row by row.
    pub fn filled_cells(&self) -> impl Iterator<Item = u32> {
        self.all_cells().filter(|&cell| cell != BLANK)
    }

    /// The line of the first row, or 1 for a table without rows.
    pub fn first_line(&self) -> usize {
        self.rows.first().map_or(1, |row| row.line)
    }

    /// The number of cells in the longest row.
    pub fn width(&self) -> usize {
        self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
    }

    /// Whether some row has a blank cell within its length, and not only by ending early.
    pub fn has_inner_blank(&self) -> bool {
        self.all_cells().any(|cell| cell == BLANK)
    }

    pub fn zero_count(&self) -> usize {
        self.all_cells().filter(|&cell| cell == 0).count()
    }

    /// How many cells repeat the number of an earlier one, zeros among them. A number above the
    /// count of cells is no step, and is ignored.
    pub fn repeats(&self) -> usize {
        let mut is_seen = vec![false; self.cells.len() + 1];
        let mut repeats = 0;
        for cell in self.filled_cells() {
            if let Some(is_seen) = is_seen.get_mut(cell as usize)
                && mem::replace(is_seen, true)
            {
                repeats += 1;
            }
        }
        repeats
    }

    /// The smallest rectangle around the cells for which `is_margin` fails. It is empty if there
    /// are none.
    pub fn inside(&self, is_margin: impl Fn(u32) -> bool) -> CellRect {
        let mut bounds: Option<CellRect> = None;
        for (index, row) in self.rows.iter().enumerate() {
            let cells = self.cells(row);
            let Some(first) = cells.iter().position(|&cell| !is_margin(cell)) else { continue };
            let margin_after = cells.iter().rev().take_while(|&&cell| is_margin(cell)).count();
            let end = cells.len() - margin_after;
            let rect = bounds.get_or_insert(CellRect { rows: index..index, cols: first..end });
            rect.rows.end = index + 1;
            rect.cols = rect.cols.start.min(first)..rect.cols.end.max(end);
        }
        bounds.unwrap_or_default()
    }

    /// Fails on a row of another length than the usual one, if that leaves its cells unclear. The
    /// usual row is the first without words, or else the first. Where only blanks divide the cells,
    /// nothing shows which cells a short row lacks. And where a row has words, they may stand for
    /// its missing cells.
    pub fn require_even_rows(&self) -> Result<(), ReadError> {
        let first_wordless = self.rows_with_squares().find(|row| !row.has_words);
        let Some(usual) = first_wordless.or(self.rows_with_squares().next()) else { return Ok(()) };
        for row in self.rows_with_squares() {
            let may_differ = self.is_separated && row.has_words == usual.has_words;
            if may_differ || row.cells.len() == usual.cells.len() {
                continue;
            }
            if row.has_words {
                return Err(ReadError::Interrupted { line: row.line });
            }
            return Err(ReadError::Ragged {
                line: row.line,
                cells: row.cells.len(),
                first_line: usual.line,
                wanted: usual.cells.len(),
            });
        }
        Ok(())
    }

    /// Whether [`Self::require_even_rows`] succeeds.
    pub fn has_even_rows(&self) -> bool {
        self.require_even_rows().is_ok()
    }

    /// The rows that have more than blanks and holes.
    fn rows_with_squares(&self) -> impl Iterator<Item = &TableRow> {
        let is_square = |&cell: &u32| cell != BLANK && cell != HOLE;
        self.rows.iter().filter(move |row| self.cells(row).iter().any(is_square))
    }

    /// Makes a row of the cells from the index `start` on, unless there are none.
    fn end_row(&mut self, start: usize, line: usize, has_words: bool) {
        let cells = start..self.cells.len();
        if !cells.is_empty() {
            self.rows.push(TableRow { line, cells, has_words });
        }
    }
}
