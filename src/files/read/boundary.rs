//! Where one tour ends and the next begins: after a whole tour, or where the numbering starts again.

use super::ReadError;
use super::entries::{Entries, Entry, Kind};
use super::tally::{SMALLEST_TOUR, Tally, Value};

/// Values that are looked at to see whether the numbering starts again.
const LOOK_AHEAD: usize = 32;

const MOST_REPEATS: u64 = 1_000_000;

/// What a block has had so far.
#[derive(Default)]
pub struct BlockStats {
    pub tally: Tally,
    values: u64,
    first_line: Option<usize>,
    last_line: usize,
    /// The lines between its last two.
    pub gap: usize,
    /// The width of its last line, and how many lines running have had it.
    width: usize,
    even_lines: usize,
    /// The first number of its last line, and for how many lines running that has gone up by one.
    label: Option<u32>,
    labelled_lines: usize,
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
    pub stats: &'a BlockStats,
    pub next: &'a Entry<'text>,
    pub later: &'a Entries<'text>,
}

impl Ahead {
    /// Whether it has values enough for a tour.
    fn is_long(&self) -> bool {
        self.values.len() >= SMALLEST_TOUR
    }
}

impl BlockStats {
    /// Gives up on a block that only repeats itself, before it takes much time or memory.
    pub fn add(&mut self, entry: &Entry<'_>) -> Result<(), ReadError> {
        let first_line = *self.first_line.get_or_insert(entry.line.lines.first);
        for value in entry.values() {
            self.tally.add(value);
            self.values += 1;
            if self.values > MOST_REPEATS + 4 * self.tally.distinct {
                return Err(ReadError::NoNumbering { line: first_line });
            }
        }
        self.labelled_lines =
            if self.is_counted_on_by(entry) { self.labelled_lines + 1 } else { 0 };
        self.label = label(entry);
        let line = entry.line;
        self.even_lines = if line.width() == self.width { self.even_lines + 1 } else { 1 };
        self.gap = line.lines.first.saturating_sub(self.last_line + 1);
        self.last_line = line.lines.last;
        self.width = line.width();
        Ok(())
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

    pub fn divides_grids(&self, is_whole: bool) -> bool {
        if !self.is_break() {
            return self.starts_again_unmarked(is_whole);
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
        if stats.labelled_lines > 0 && stats.is_counted_on_by(self.next) {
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
        self.next.line.lines.first.saturating_sub(self.stats.last_line + 1)
    }

    fn is_new_gap(&self) -> bool {
        self.gap() != self.stats.gap
    }

    fn is_new_width(&self) -> bool {
        self.next.line.width() != self.stats.width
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
