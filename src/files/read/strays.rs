//! Which lines at the top and the bottom of a block are no part of its grid: typed answers,
//! timings, or a note that looks like a row after a prompt.

use std::ops::Range;

use super::blocks::Row;
use super::tally::{Tally, Value};

impl Row<'_> {
    fn may_be_stray(&self) -> bool {
        self.has_own_words || self.line.counts.numbers < 4 || self.line.is_drawn()
    }
}

/// The rows of the grid. A line at its edge belongs if most of its numbers are steps that the grid
/// lacks, so that it would lengthen the legal run.
pub fn grid_rows(rows: &[Row<'_>]) -> Range<usize> {
    let mut kept = certain_rows(rows);
    if kept.len() == rows.len() {
        return kept;
    }
    let usual_width = rows[kept.start].line.width();
    let cells: usize = rows.iter().map(|row| row.line.values).sum();
    let mut tally = Tally::default();
    for step in rows[kept.clone()].iter().flat_map(|row| row.line.steps()) {
        tally.add(Value::Step(step));
    }

    let mut belongs = |row: &Row<'_>| {
        let numbers = Vec::from_iter(row.line.steps());
        let is_lacking = |&&step: &&u32| step as usize <= cells && !tally.has(Value::Step(step));
        let lacking = numbers.iter().filter(is_lacking).count();
        let is_full = !row.has_own_words && row.line.width() == usual_width;
        let belongs = 2 * lacking > numbers.len()
            || (is_full && 2 * lacking == numbers.len())
            || (numbers.is_empty() && row.line.values >= usual_width);
        numbers.into_iter().filter(|_| belongs).for_each(|step| tally.add(Value::Step(step)));
        belongs
    };
    // It grows downwards first, since typed answers above may have numbers that only a later row shows.
    kept.end += rows[kept.end..].iter().take_while(|row| belongs(row)).count();
    kept.start -= rows[..kept.start].iter().rev().take_while(|row| belongs(row)).count();
    kept
}

/// The rows without the short lines at its edges, whatever their numbers.
pub fn without_short_edges(rows: &[Row<'_>]) -> Range<usize> {
    let widest = rows.iter().map(|row| row.line.width()).max().unwrap_or(0);
    let is_solid = |row: &Row<'_>| row.line.width() == widest || !row.may_be_stray();
    rows.iter().position(is_solid).unwrap_or(0)
        ..rows.iter().rposition(is_solid).map_or(0, |last| last + 1)
}

/// The rows from the first long row to the last, or else the widest row that is nearest to the middle.
fn certain_rows(rows: &[Row<'_>]) -> Range<usize> {
    let is_certain = |row: &Row<'_>| !row.may_be_stray();
    if let Some(first) = rows.iter().position(is_certain) {
        return first..rows.iter().rposition(is_certain).unwrap_or(first) + 1;
    }
    let rank = |&row: &usize| (rows[row].line.width(), rows.len() - row.abs_diff(rows.len() / 2));
    (0..rows.len()).max_by_key(rank).map_or(0..0, |row| row..row + 1)
}
