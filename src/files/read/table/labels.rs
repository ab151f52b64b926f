//! The rows and columns of numbers that only label a grid.

use super::{BLANK, Table, TableRow};
use crate::files::read::tokens::HUGE;

impl Table {
    /// Labels count up or down by one, and a logger's number stays the same. Both repeat numbers,
    /// so a grid without repeats has neither.
    pub(super) fn drop_labels(&mut self) {
        for from_top in [true, false] {
            let numbers = |row: usize| {
                self.cells(&self.rows[row]).iter().copied().filter(|&cell| cell <= HUGE)
            };
            let mut numbered = (0..self.rows.len()).filter(|&row| numbers(row).next().is_some());
            let outer = if from_top { numbered.next() } else { numbered.next_back() };
            let Some(outer) = outer.filter(|_| numbered.next().is_some()) else { return };
            let labels = Vec::from_iter(numbers(outer));
            if counts(&labels) && self.repeats() >= labels.len().saturating_sub(1).max(1) {
                self.rows.remove(outer);
            }
        }
        for from_left in [true, true, false] {
            let place = |row: &TableRow| {
                let mut places = row.cells.clone().filter(|&place| self.cells[place] != BLANK);
                if from_left { places.next() } else { places.next_back() }
            };
            let places = Vec::from_iter(self.rows.iter().filter_map(place));
            let labels = Vec::from_iter(places.iter().map(|&place| self.cells[place]));
            let is_stamp = labels.len() > 2
                && labels.iter().all(|&it| it == labels[0] && (2..=HUGE).contains(&it));
            if is_stamp || (counts(&labels) && self.repeats() + 1 >= labels.len()) {
                places.into_iter().for_each(|place| self.cells[place] = BLANK);
            }
        }
    }
}

/// Whether the numbers go up or down by one, to or from 0 or 1.
pub fn counts(labels: &[u32]) -> bool {
    let steps_by =
        |change| labels.windows(2).all(|pair| pair[0].checked_add_signed(change) == Some(pair[1]));
    labels.len() > 1
        && labels.iter().min().is_some_and(|&least| least <= 1)
        && (steps_by(1) || steps_by(-1))
}
