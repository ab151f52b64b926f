//! Cuts a table that holds several grids.

use std::collections::HashSet;
use std::ops::Range;

use super::{BLANK, Table, is_step};
use crate::files::read::found::SMALLEST_TOUR;

impl Table {
    /// The grids that stand side by side in the table, from left to right. `None` if it is only
    /// one.
    pub fn side_by_side(&self) -> Option<Vec<Self>> {
        if self.repeats() < SMALLEST_TOUR || !self.has_even_rows() {
            return None;
        }
        let grids = self.columns_of_each_grid();
        if grids.len() == 1 {
            return None;
        }
        Some(grids.into_iter().map(|cols| self.columns(cols)).collect())
    }

    /// The left and the right half. An odd column in the middle is what stands between them.
    pub fn left_and_right(&self) -> [Self; 2] {
        let width = self.width();
        [self.columns(0..width / 2), self.columns(width - width / 2..width)]
    }

    /// The top and the bottom half. An odd row in the middle is what stands between them.
    pub fn top_and_bottom(&self) -> [Self; 2] {
        let height = self.rows.len();
        let halves = [&self.rows[..height / 2], &self.rows[height - height / 2..]];
        halves.map(|rows| Self { rows: rows.to_vec(), ..self.clone() })
    }

    /// The next grid begins with a column that repeats a step of a whole numbering, or that mostly
    /// repeats the steps so far.
    fn columns_of_each_grid(&self) -> Vec<Range<usize>> {
        let width = self.width();
        let mut grids = Vec::new();
        // The grid in hand: its first column, its steps, and the highest of them.
        let mut start = 0;
        let mut seen = HashSet::new();
        let mut highest = 0;
        for col in 0..width {
            let cells = self.rows.iter().filter_map(|row| self.cells(row).get(col).copied());
            let steps: Vec<u32> = cells.filter(|&cell| is_step(cell)).collect();
            let repeats = steps.iter().filter(|&step| seen.contains(step)).count();
            let is_whole = seen.len() == highest as usize;
            let starts_again = (is_whole && repeats > 0) || 2 * repeats > steps.len();
            if starts_again && seen.len() >= SMALLEST_TOUR {
                grids.push(start..col);
                start = col;
                seen = HashSet::new();
                highest = 0;
            }
            for step in steps {
                seen.insert(step);
                highest = step.max(highest);
            }
        }
        grids.push(start..width);
        grids
    }

    /// A table of these columns alone, without its labels.
    fn columns(&self, cols: Range<usize>) -> Self {
        let mut part = Self { is_separated: self.is_separated, ..Self::default() };
        for row in &self.rows {
            let row_start = part.cells.len();
            let cells = self.cells(row);
            part.cells.extend(cols.clone().map(|col| cells.get(col).copied().unwrap_or(BLANK)));
            part.end_row(row_start, row.line, row.has_words);
        }
        part.drop_labels();
        part
    }
}
