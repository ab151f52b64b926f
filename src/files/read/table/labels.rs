//! Drops the rows and columns of numbers that only label a grid.
//!
//! ```text
//!    0  1  2  3
//! 0  1  4  7 10
//! 1  8 11  2  5
//! 2  3  6  9 12
//! ```
//!
//! Labels count up or down by one. So may the steps of a wazir, but labels also repeat numbers of
//! the grid, and a grid without repeats has none.

use super::{BLANK, Table, is_number};
use crate::files::read::block_stats::FEWEST_ROWS;

/// One end of a table's rows, or of a row's cells.
#[derive(Clone, Copy)]
enum TableEnd {
    First,
    Last,
}

impl TableEnd {
    fn take_from(self, indices: &mut impl DoubleEndedIterator<Item = usize>) -> Option<usize> {
        match self {
            Self::First => indices.next(),
            Self::Last => indices.next_back(),
        }
    }
}

impl Table {
    pub(super) fn drop_labels(&mut self) {
        for end in [TableEnd::First, TableEnd::Last] {
            // With fewer than two rows of numbers there is no grid to label.
            let Some(row) = self.outer_numbered_row(end) else { return };
            if self.is_label_row(row) {
                self.rows.remove(row);
            }
        }
        // The left may have both a logger's number and a label.
        for end in [TableEnd::First, TableEnd::First, TableEnd::Last] {
            self.blank_label_column(end);
        }
    }

    fn numbers_in_row(&self, row: usize) -> impl Iterator<Item = u32> {
        self.cells(&self.rows[row]).iter().copied().filter(|&cell| is_number(cell))
    }

    /// The index of the first or last row with a number, unless it is the only one.
    fn outer_numbered_row(&self, end: TableEnd) -> Option<usize> {
        let mut numbered =
            (0..self.rows.len()).filter(|&row| self.numbers_in_row(row).next().is_some());
        let outer = end.take_from(&mut numbered)?;
        if numbered.next().is_some() { Some(outer) } else { None }
    }

    fn is_label_row(&self, row: usize) -> bool {
        let numbers: Vec<u32> = self.numbers_in_row(row).collect();
        self.are_labels(&numbers)
    }

    /// Blanks the first or last filled cell of every row, if those are labels or a logger's number.
    fn blank_label_column(&mut self, end: TableEnd) {
        let mut indices = Vec::new();
        for row in &self.rows {
            let mut filled = row.cells.clone().filter(|&index| self.cells[index] != BLANK);
            indices.extend(end.take_from(&mut filled));
        }
        let column: Vec<u32> = indices.iter().map(|&index| self.cells[index]).collect();
        if is_logger_number(&column) || self.are_labels(&column) {
            for index in indices {
                self.cells[index] = BLANK;
            }
        }
    }

    /// Whether the cells along an `edge` count, and the table has a repeat for each of them but
    /// one. That one may be a 0, in a grid that counts from 1.
    fn are_labels(&self, edge: &[u32]) -> bool {
        is_label_sequence(edge) && self.repeats() + 1 >= edge.len()
    }
}

/// Whether `numbers` go up or down by one, from or to 0 or 1.
pub fn is_label_sequence(numbers: &[u32]) -> bool {
    let all_change_by = |change: i32| {
        numbers.windows(2).all(|pair| pair[0].checked_add_signed(change) == Some(pair[1]))
    };
    numbers.len() > 1
        && numbers.iter().any(|&number| number <= 1)
        && (all_change_by(1) || all_change_by(-1))
}

/// Whether `column` has one number throughout, such as a process id: `[4711] 1 4 7`. A column of
/// zeros or ones may belong to the board.
fn is_logger_number(column: &[u32]) -> bool {
    column.len() >= FEWEST_ROWS
        && column[0] > 1
        && is_number(column[0])
        && column.iter().all(|&cell| cell == column[0])
}
