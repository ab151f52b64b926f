//! Finds the *stray* lines at the top and the bottom of a block, which are no part of its grid:
//! typed input, timings, or a note that looks like a row after a prompt.

use std::ops::Range;

use super::blocks::Row;
use super::seen::{BlockValue, SeenValues};

/// A line with this many numbers and no words of its own is surely a row. One with fewer may be
/// typed input, such as the size and start `5 1 1`.
const FEWEST_NUMBERS_IN_SURE_ROW: usize = 4;

/// The steps of a grid, as it grows outwards from its sure rows.
struct GrowingGrid {
    steps: SeenValues,
    /// The width of the first sure row.
    width: usize,
    /// The cells of the whole block. No step can be higher.
    cell_count: usize,
}

/// The range of `rows` that is the grid. A line at its edge belongs if most of its numbers are
/// steps that the grid lacks, so that it would lengthen the legal run.
pub fn grid_rows(rows: &[Row<'_>]) -> Range<usize> {
    let mut kept = sure_rows(rows);
    if kept.len() == rows.len() {
        return kept;
    }
    let mut grid = GrowingGrid {
        steps: SeenValues::default(),
        width: rows[kept.start].line.width(),
        cell_count: rows.iter().map(|row| row.line.value_count).sum(),
    };
    for row in &rows[kept.clone()] {
        grid.add(row);
    }
    // It grows downwards first, since typed input above may have numbers that only a later row
    // shows.
    while kept.end < rows.len() && grid.needs(&rows[kept.end]) {
        grid.add(&rows[kept.end]);
        kept.end += 1;
    }
    while kept.start > 0 && grid.needs(&rows[kept.start - 1]) {
        kept.start -= 1;
        grid.add(&rows[kept.start]);
    }
    kept
}

/// The range of `rows` without the short lines at the top and the bottom, whatever their numbers.
pub fn without_short_edges(rows: &[Row<'_>]) -> Range<usize> {
    let widest = rows.iter().map(|row| row.line.width()).max();
    let is_solid = |row: &Row<'_>| Some(row.line.width()) == widest || is_sure_row(row);
    first_to_last(rows, is_solid).unwrap_or(0..0)
}

/// The range of `rows` from the first that `is_wanted` to the last. `None` if none is.
pub fn first_to_last(
    rows: &[Row<'_>],
    is_wanted: impl Fn(&Row<'_>) -> bool,
) -> Option<Range<usize>> {
    let first = rows.iter().position(&is_wanted)?;
    let last = rows.iter().rposition(&is_wanted)?;
    Some(first..last + 1)
}

fn is_sure_row(row: &Row<'_>) -> bool {
    !row.has_own_words
        && row.line.counts.numbers >= FEWEST_NUMBERS_IN_SURE_ROW
        && !row.line.may_be_drawing()
}

/// The range from the first sure row to the last, or else the widest row that is nearest to the
/// middle.
fn sure_rows(rows: &[Row<'_>]) -> Range<usize> {
    if let Some(sure) = first_to_last(rows, is_sure_row) {
        return sure;
    }
    let nearness_to_middle = |index: usize| rows.len() - index.abs_diff(rows.len() / 2);
    let best =
        (0..rows.len()).max_by_key(|&index| (rows[index].line.width(), nearness_to_middle(index)));
    best.map_or(0..0, |index| index..index + 1)
}

impl GrowingGrid {
    fn add(&mut self, row: &Row<'_>) {
        for step in row.line.steps() {
            self.steps.add(BlockValue::Step(step));
        }
    }

    /// Whether `row`, which touches the grid, belongs to it.
    fn needs(&self, row: &Row<'_>) -> bool {
        let mut step_count = 0;
        let mut lacking = 0;
        for step in row.line.steps() {
            step_count += 1;
            if step as usize <= self.cell_count && !self.steps.has(BlockValue::Step(step)) {
                lacking += 1;
            }
        }
        // A line as wide as the grid gets the benefit of a tie.
        let looks_like_row = !row.has_own_words && row.line.width() == self.width;
        // `. . . .`
        let is_row_of_signs = step_count == 0 && row.line.value_count >= self.width;
        2 * lacking > step_count || (looks_like_row && 2 * lacking == step_count) || is_row_of_signs
    }
}
