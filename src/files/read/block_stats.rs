//! What a block has had so far: its values, and the width and spacing of its lines. `boundary.rs`
//! compares that with the lines ahead.

use super::ReadError;
use super::entries::{Entry, LineKind};
use super::found::SMALLEST_TOUR;
use super::lines::{Line, SHORTEST_ROW};
use super::seen::{BlockValue, SeenValues};

/// The fewest rows in the grid of a knight's tour: `1 4 7 ⏎ 6 - 2 ⏎ 3 8 5`.
pub const FEWEST_ROWS: usize = 3;

/// The fewest different values that show a numbering or a walk. The typed `3 4 ⏎ 1 1` has three.
pub const FEWEST_TELLING_VALUES: usize = SMALLEST_TOUR / 2;

/// The most steps that snapshots show before their 1 comes again. The second snapshot may have its
/// 2 on a row above its 1, and one more is allowed for a stray number.
const MOST_STEPS_BEFORE_SECOND_ONE: u64 = 3;

/// With fewer steps than this, a grid that is half empty may be an early snapshot, such as
/// `1 . . ⏎ . . 2 ⏎ . . .`. A later one has enough steps for their repeating to show.
const STEPS_IN_LATE_SNAPSHOT: u64 = 2 * SMALLEST_TOUR as u64;

/// A block is refused once it has more values than `SPARE_REPEATS`, plus `COPIES_OF_EACH_VALUE` for
/// each different one. That stops a program that prints `1,2` for ever, and allows for large grids
/// side by side and for moves written "from, to".
const SPARE_REPEATS: u64 = 1_000_000;
const COPIES_OF_EACH_VALUE: u64 = 4;

#[derive(Default)]
pub struct BlockStats<'a> {
    pub seen: SeenValues,
    /// The number of steps or squares, with their repeats.
    value_count: u64,
    /// The number of cells, with or without a step.
    cell_count: u64,
    /// The most cells in one line.
    widest: usize,
    first_line: Option<usize>,
    pub last_line: Option<Line<'a>>,
    /// The number of lines between the block's last two.
    pub gap: usize,
    /// How many lines in a row, up to the last, are as wide as the last.
    even_lines: usize,
    /// The first step on the last line, which may be a row label.
    last_label: Option<u32>,
    /// How many lines in a row have begun with a step one higher than the line before, as row
    /// labels do.
    labelled_lines: usize,
    /// Whether the 1 came again when the block had hardly begun, as in snapshots with nothing
    /// between them. `snapshots.rs` cuts such a block up.
    pub has_unseparated_snapshots: bool,
}

impl<'a> BlockStats<'a> {
    /// Fails on a block that only repeats itself, before it takes much time or memory.
    pub fn add(&mut self, entry: &Entry<'a>) -> Result<(), ReadError> {
        let first_line = *self.first_line.get_or_insert(entry.line.lines.first);
        // In `3 4 ⏎ 1 4 7 10`, the typed size must not make the grid's numbers seem to come again.
        let is_first_full_row = self.widest < SHORTEST_ROW
            && entry.line.value_count >= SHORTEST_ROW
            && !matches!(entry.kind, LineKind::List(_));
        if is_first_full_row {
            self.seen = SeenValues::default();
            self.value_count = 0;
            self.cell_count = 0;
        }
        for value in entry.values() {
            if self.is_first_step_of_second_snapshot(value) {
                self.has_unseparated_snapshots = true;
            }
            self.seen.add(value);
            self.value_count += 1;
            if self.value_count > SPARE_REPEATS + COPIES_OF_EACH_VALUE * self.seen.distinct {
                return Err(ReadError::NoNumbering { line: first_line });
            }
        }
        self.widest = self.widest.max(entry.line.value_count);
        self.cell_count += entry.line.value_count as u64;
        self.labelled_lines = if self.is_next_label(entry) { self.labelled_lines + 1 } else { 0 };
        self.even_lines = if self.is_as_wide(entry) { self.even_lines + 1 } else { 1 };
        self.gap = self.gap_before(entry);
        self.last_label = label_of(entry);
        self.last_line = Some(entry.line);
        Ok(())
    }

    /// Whether `entry` looks like the block's last line, and follows it directly or at the usual
    /// gap.
    pub fn goes_on_alike(&self, entry: &Entry<'_>) -> bool {
        let gap = self.gap_before(entry);
        (gap == 0 || gap == self.gap)
            && self.last_line.is_some_and(|last| last.is_like(&entry.line))
    }

    /// Whether `entry` is as wide as the block's last line.
    pub fn is_as_wide(&self, entry: &Entry<'_>) -> bool {
        self.last_line.is_some_and(|last| last.width() == entry.line.width())
    }

    /// The number of lines between the block's last line and `entry`.
    pub fn gap_before(&self, entry: &Entry<'_>) -> usize {
        let last = self.last_line.map_or(0, |last| last.lines.last);
        entry.line.lines.first.saturating_sub(last + 1)
    }

    /// Whether the block is a grid with few steps, and at least as many cells without one.
    pub fn may_be_early_snapshot(&self) -> bool {
        self.even_lines >= FEWEST_ROWS
            && self.value_count < STEPS_IN_LATE_SNAPSHOT
            && 2 * self.value_count <= self.cell_count
    }

    /// Whether the last lines begin with numbers that count up.
    pub fn has_row_labels(&self) -> bool {
        self.labelled_lines > 0
    }

    /// Whether `entry` begins with the number after the one that began the block's last line.
    pub fn is_next_label(&self, entry: &Entry<'_>) -> bool {
        self.last_label.is_some_and(|last| label_of(entry) == Some(last + 1))
    }

    /// Whether the block has enough even lines and values to have a layout of its own.
    pub fn has_layout(&self) -> bool {
        self.even_lines > 1 && self.seen.distinct >= FEWEST_TELLING_VALUES as u64
    }

    /// How many of the block's values repeat an earlier one.
    pub fn own_repeats(&self) -> u64 {
        self.value_count - self.seen.distinct
    }

    /// How many of `values` the block has had.
    pub fn repeats_among(&self, values: &[BlockValue]) -> usize {
        values.iter().filter(|&&value| self.seen.has(value)).count()
    }

    /// Whether the block has had more than half of `values`, or they repeat more than half of its
    /// own. One repeat is never enough, since a closed tour may name its first square again.
    pub fn mostly_has(&self, values: &[BlockValue]) -> bool {
        let repeats = self.repeats_among(values);
        repeats > 1 && 2 * repeats > values.len().min(self.seen.distinct as usize)
    }

    fn is_first_step_of_second_snapshot(&self, value: BlockValue) -> bool {
        matches!(value, BlockValue::Step(1))
            && self.seen.has(value)
            && self.seen.distinct <= MOST_STEPS_BEFORE_SECOND_ONE
            && self.may_be_early_snapshot()
    }
}

/// The first step on a row, which is its label if it has one.
fn label_of(entry: &Entry<'_>) -> Option<u32> {
    match entry.values().next()? {
        BlockValue::Step(number) => Some(number),
        BlockValue::Square(_) => None,
    }
}
