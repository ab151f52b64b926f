//! Grids side by side are separate tours.

use std::collections::HashSet;
use std::ops::Range;

use super::{BLANK, Table, TableRow};
use crate::files::read::tally::SMALLEST_TOUR;
use crate::files::read::tokens::HUGE;

impl Table {
    /// The grids in it from left to right, unless it is only one. The next begins with a column
    /// that follows a whole numbering, or that mostly repeats the numbers so far.
    pub fn side_by_side(&self) -> Option<Vec<Self>> {
        if self.repeats() < SMALLEST_TOUR || self.require_even_rows().is_err() {
            return None;
        }
        let (mut starts, mut seen, mut highest) = (vec![0], HashSet::new(), 0);
        for col in 0..self.width() {
            let cells = self.rows.iter().filter_map(|row| self.cells(row).get(col).copied());
            let steps = Vec::from_iter(cells.filter(|cell| (1..=HUGE).contains(cell)));
            let repeats = steps.iter().filter(|step| seen.contains(*step)).count();
            let is_whole = seen.len() == highest as usize && repeats > 0;
            if seen.len() >= SMALLEST_TOUR && (is_whole || 2 * repeats > steps.len()) {
                starts.push(col);
                (seen, highest) = (HashSet::new(), 0);
            }
            highest = steps.iter().fold(highest, |most, &step| most.max(step));
            seen.extend(steps);
        }
        let ends = starts[1..].iter().copied().chain([self.width()]);
        let parts = starts.iter().zip(ends).map(|(&start, end)| self.columns(start..end));
        (starts.len() > 1).then(|| parts.collect())
    }

    /// Its left and right half, and its top and bottom half. An odd column or row in the middle is
    /// what stands between them.
    pub fn halves(&self) -> [[Self; 2]; 2] {
        let (height, width) = (self.rows.len(), self.width());
        let rows = |range: Range<usize>| Self { rows: self.rows[range].to_vec(), ..self.clone() };
        [
            [self.columns(0..width / 2), self.columns(width - width / 2..width)],
            [rows(0..height / 2), rows(height - height / 2..height)],
        ]
    }

    fn columns(&self, cols: Range<usize>) -> Self {
        let mut part = Self { is_separated: self.is_separated, ..Self::default() };
        for row @ &TableRow { line, has_words, .. } in &self.rows {
            let (first, cells) = (part.cells.len(), self.cells(row));
            part.cells.extend(cols.clone().map(|col| cells.get(col).copied().unwrap_or(BLANK)));
            part.end_row(line, first, has_words);
        }
        part.drop_labels();
        part
    }
}
