//! Where one tour ends and the next begins: after a whole tour, or where the numbering starts again.

use super::ReadError;
use super::entries::{Entries, Entry, Kind};
use super::lines::Line;
use super::tally::{SMALLEST_TOUR, Tally, Value};

/// Values that are looked at to see whether the numbering starts again.
const LOOK_AHEAD: usize = 32;

const MOST_REPEATS: u64 = 1_000_000;

/// What a block has had so far.
#[derive(Default)]
pub struct BlockStats<'a> {
    pub tally: Tally,
    values: u64,
    first_line: Option<usize>,
    last: Option<Line<'a>>,
    /// Its cells, with or without a step.
    cells: u64,
    /// The most cells in one line.
    widest: usize,
    /// The lines between its last two.
    pub gap: usize,
    /// How many lines running have had the width of the last.
    even_lines: usize,
    /// The first number of its last line, and for how many lines running that has gone up by one.
    label: Option<u32>,
    labelled_lines: usize,
    /// Whether its 1 came again when it had hardly begun, as in snapshots with nothing between them.
    is_growing: bool,
}

/// What comes next.
struct Ahead {
    values: Vec<Value>,
    /// These count the lines with no break before them, and those as wide as the first.
    close_lines: usize,
    even_lines: usize,
}

/// A place between two lines.
pub struct BlockBoundary<'a, 'text> {
    pub stats: &'a BlockStats<'text>,
    pub next: &'a Entry<'text>,
    pub later: &'a Entries<'text>,
}

impl Ahead {
    /// Whether it has values enough for a tour.
    fn is_long(&self) -> bool {
        self.values.len() >= SMALLEST_TOUR
    }
}

impl<'a> BlockStats<'a> {
    /// Gives up on a block that only repeats itself, before it takes much time or memory.
    pub fn add(&mut self, entry: &Entry<'a>) -> Result<(), ReadError> {
        let first_line = *self.first_line.get_or_insert(entry.line.lines.first);
        // Typed answers above a grid must not make its numbers seem to come again.
        if self.widest < 3 && entry.line.values >= 3 && !matches!(entry.kind, Kind::List(_)) {
            (self.tally, self.values, self.cells) = Default::default();
        }
        self.widest = self.widest.max(entry.line.values);
        for value in entry.values() {
            let is_one_again = matches!(value, Value::Step(1)) && self.tally.has(value);
            self.is_growing |= is_one_again && self.tally.distinct <= 3 && self.is_mostly_empty();
            self.tally.add(value);
            self.values += 1;
            if self.values > MOST_REPEATS + 4 * self.tally.distinct {
                return Err(ReadError::NoNumbering { line: first_line });
            }
        }
        self.labelled_lines =
            if self.is_counted_on_by(entry) { self.labelled_lines + 1 } else { 0 };
        self.label = label(entry);
        self.even_lines = if self.is_as_wide(entry) { self.even_lines + 1 } else { 1 };
        self.gap = self.gap_before(entry);
        self.last = Some(entry.line);
        self.cells += entry.line.values as u64;
        Ok(())
    }

    /// Whether an entry is the next of a row of like lines.
    pub fn goes_on_alike(&self, entry: &Entry<'_>) -> bool {
        let is_as_spaced = self.gap_before(entry) == 0 || self.gap_before(entry) == self.gap;
        is_as_spaced && self.last.is_some_and(|last| last.is_like(&entry.line))
    }

    fn is_as_wide(&self, entry: &Entry<'_>) -> bool {
        self.last.is_some_and(|last| last.width() == entry.line.width())
    }

    fn gap_before(&self, entry: &Entry<'_>) -> usize {
        entry.line.lines.first.saturating_sub(self.last.map_or(0, |last| last.lines.last) + 1)
    }

    /// An early snapshot has too few steps for their repeating to show.
    fn is_mostly_empty(&self) -> bool {
        self.even_lines > 2
            && self.values < 2 * SMALLEST_TOUR as u64
            && 2 * self.values <= self.cells
    }

    fn is_counted_on_by(&self, entry: &Entry<'_>) -> bool {
        self.label.zip(label(entry)).is_some_and(|(last, next)| last.checked_add(1) == Some(next))
    }

    /// Whether it has enough even lines and values to have a shape of its own.
    fn has_body(&self) -> bool {
        self.even_lines > 1 && self.tally.distinct as usize >= SMALLEST_TOUR / 2
    }

    fn repeats_among(&self, values: &[Value]) -> usize {
        values.iter().filter(|&&value| self.tally.has(value)).count()
    }

    /// Whether more than half of the values, or of the block's own, have come before.
    fn mostly_has(&self, values: &[Value]) -> bool {
        let repeats = self.repeats_among(values);
        repeats > 1 && 2 * repeats > values.len().min(self.tally.distinct as usize)
    }
}

fn label(entry: &Entry<'_>) -> Option<u32> {
    if let Value::Step(number) = entry.values().next()? { Some(number) } else { None }
}

impl BlockBoundary<'_, '_> {
    /// Whether an empty line, a ruled line or a note is here.
    pub fn is_break(&self) -> bool {
        self.gap() > 0 || matches!(self.next.kind, Kind::WordedRow)
    }

    /// Whether a list goes on with a last item or two, wherever they point.
    pub fn is_one_more_item(&self) -> bool {
        let is_left_open =
            |last: Line<'_>| self.gap() == 0 && last.text.trim_end().ends_with([',', '>']);
        (self.stats.goes_on_alike(self.next) || self.stats.last.is_some_and(is_left_open))
            && !self.ahead(true).is_long()
    }

    pub fn divides_grids(&self, is_whole: bool) -> bool {
        self.seems_to_divide_grids(is_whole) && !self.is_within_grids_side_by_side()
    }

    /// They have each number several times, and so seem to start again.
    fn is_within_grids_side_by_side(&self) -> bool {
        let Self { stats, next, .. } = self;
        let repeats = stats.values - stats.tally.distinct;
        let has_many_repeats = stats.labelled_lines == 0 && 4 * repeats > stats.tally.distinct;
        stats.goes_on_alike(next)
            && !self.is_new_width()
            && (has_many_repeats || next.line.has_gutter())
    }

    fn seems_to_divide_grids(&self, is_whole: bool) -> bool {
        if !self.is_break() {
            return self.starts_again_unmarked(is_whole);
        }
        if self.stats.is_mostly_empty() && self.gap() > self.stats.gap {
            return true;
        }
        let has_body = self.stats.has_body();
        // Between the spaced-out rows of one grid, a look past its end would meet the next.
        let is_new_shape = has_body && (self.is_new_gap() || self.is_new_width());
        let ahead = self.ahead(is_new_shape || (has_body && is_whole));
        let is_another_grid =
            is_new_shape && ahead.is_long() && (is_whole || self.is_unlike(&ahead));
        let is_finished = is_whole && self.is_more_than_a_stray(&ahead);
        is_another_grid || is_finished || self.stats.mostly_has(&ahead.values)
    }

    /// Whether the rows ahead repeat several numbers, or keep to a spacing and width of their own.
    fn is_unlike(&self, ahead: &Ahead) -> bool {
        let has_own_layout = self.is_new_gap() && self.is_new_width() && ahead.even_lines > 2;
        has_own_layout || self.stats.repeats_among(&ahead.values) > 2
    }

    /// Whether several lines stand together ahead, or a line that is set apart repeats a number.
    fn is_more_than_a_stray(&self, ahead: &Ahead) -> bool {
        ahead.close_lines > 1 || (self.is_new_gap() && self.stats.repeats_among(&ahead.values) > 0)
    }

    /// `goes_on` is whether the next square is a move from the last.
    pub fn divides_lists(&self, is_whole: bool, goes_on: bool) -> bool {
        if !self.is_break() {
            return self.starts_again_unmarked(is_whole);
        }
        let ahead = self.ahead(is_whole || self.is_new_gap());
        let is_separate = is_whole || !goes_on || self.stats.repeats_among(&ahead.values) > 2;
        (ahead.is_long() && is_separate) || self.stats.mostly_has(&ahead.values)
    }

    /// With no break it takes more proof, since a faulty tour repeats itself too.
    fn starts_again_unmarked(&self, is_whole: bool) -> bool {
        let stats = self.stats;
        // Row labels that count on hold a grid together, though they repeat its numbers.
        if stats.is_growing || (stats.labelled_lines > 0 && stats.is_counted_on_by(self.next)) {
            return false;
        }
        let is_too_little =
            self.next.line.values < 3 || stats.tally.distinct < SMALLEST_TOUR as u64;
        if !is_whole && is_too_little {
            return false;
        }
        let first = Vec::from_iter(self.next.values().take(LOOK_AHEAD));
        // The rows of a grid that hold no number belong to it still.
        if first.is_empty() || !(is_whole || stats.mostly_has(&first)) {
            return false;
        }
        let ahead = self.ahead(false).values;
        if is_whole {
            ahead.len() >= SMALLEST_TOUR / 2 && stats.mostly_has(&ahead)
        } else {
            // The labels of a grid repeat some of its numbers.
            ahead.len() > SMALLEST_TOUR && 4 * stats.repeats_among(&ahead) > 3 * ahead.len()
        }
    }

    fn gap(&self) -> usize {
        self.stats.gap_before(self.next)
    }

    fn is_new_gap(&self) -> bool {
        self.gap() != self.stats.gap
    }

    fn is_new_width(&self) -> bool {
        !self.stats.is_as_wide(self.next)
    }

    /// Looks as far as a break or, if `may_be_spaced`, while lines are alike and evenly spaced.
    fn ahead(&self, may_be_spaced: bool) -> Ahead {
        let first = self.next;
        let values = first.values().take(LOOK_AHEAD).collect();
        let mut ahead = Ahead { values, close_lines: 1, even_lines: 1 };
        let mut usual_gap = None;
        for entry in self.later.clone().map_while(Result::ok).take(LOOK_AHEAD) {
            let (gap, is_as_wide) = (entry.line.gap, entry.line.width() == first.line.width());
            let is_spaced = may_be_spaced && is_as_wide && gap == *usual_gap.get_or_insert(gap);
            let is_same_kind = matches!(
                (&first.kind, &entry.kind),
                (Kind::List(_), Kind::List(_)) | (Kind::Row | Kind::WordedRow, Kind::Row)
            );
            let has_enough = ahead.values.len() == LOOK_AHEAD && ahead.even_lines > 2;
            if !is_same_kind || (gap > 0 && !is_spaced) || has_enough {
                break;
            }
            ahead.close_lines += usize::from(gap == 0);
            ahead.even_lines += usize::from(is_as_wide);
            ahead.values.extend(entry.values().take(LOOK_AHEAD - ahead.values.len()));
        }
        ahead
    }
}
