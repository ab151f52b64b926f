//! Decides whether one tour ends and the next begins between two lines.
//!
//! A tour ends after it is whole, or where the numbering starts again. To see that, the values and
//! the layout of the lines ahead are compared with those of the block so far. A *break* (an empty
//! line, a ruled line or a note) is a hint, but no proof: the rows of one grid may be spaced out,
//! and two grids may have nothing between them.

use super::block_stats::{BlockStats, FEWEST_ROWS, FEWEST_TELLING_VALUES};
use super::entries::{Entries, Entry, LineKind};
use super::found::SMALLEST_TOUR;
use super::lines::SHORTEST_ROW;
use super::seen::BlockValue;

/// The most values, and the most lines, that are looked at beyond a boundary. This keeps the reader
/// linear, and is enough to show whether the numbering starts again.
const LOOK_AHEAD: usize = 32;

/// The most values ahead that may repeat the block's and still be slips within one tour. A long
/// list that steps back and forth once has two: `… a1 b3 ⏎ ⏎ a1 b3 c5 …`.
const MOST_SLIPS: usize = 2;

/// Grids side by side, such as `1 4 7 | 1 6 3`, repeat more than one in this many of their
/// different numbers. A single faulty grid repeats fewer.
const SIDE_BY_SIDE_REPEATS_ONE_IN: u64 = 4;

/// With no break and no whole tour, the numbering starts again only if fewer than one in this many
/// values ahead is new. The labels `1 2 3 4` above a grid come again in it, but among many new
/// numbers.
const RESTART_NEW_ONE_IN: usize = 4;

/// The place between a block's last line and the next line of its kind.
pub struct BlockBoundary<'a, 'text> {
    pub stats: &'a BlockStats<'text>,
    pub next: &'a Entry<'text>,
    /// The entries after `next`.
    pub later: &'a Entries<'text>,
}

/// The lines beyond a boundary that seem to belong together, from the first on.
struct LinesAhead {
    values: Vec<BlockValue>,
    /// How many of the lines have no gap before them. The first always counts.
    close_lines: usize,
    /// How many of the lines are as wide as the first, which counts too.
    even_lines: usize,
}

/// What ends a look ahead.
#[derive(Clone, Copy, PartialEq, Eq)]
enum LookUntil {
    AnyGap,
    /// The look goes on over gaps for as long as the lines are equally wide and evenly spaced.
    UnevenGap,
}

impl LinesAhead {
    fn could_be_tour(&self) -> bool {
        self.values.len() >= SMALLEST_TOUR
    }
}

impl BlockBoundary<'_, '_> {
    /// Whether an empty line, a ruled line or a note is here. The note may be a prompt on the next
    /// row.
    pub fn is_break(&self) -> bool {
        self.gap() > 0 || matches!(self.next.kind, LineKind::WordedRow)
    }

    /// Whether a new grid begins here. `is_whole` is whether the block has every step up to its
    /// highest.
    pub fn divides_grids(&self, is_whole: bool) -> bool {
        let seems_to_divide = if self.is_break() {
            self.break_divides_grids(is_whole)
        } else {
            self.starts_again_without_break(is_whole)
        };
        seems_to_divide && !self.is_within_grids_side_by_side()
    }

    /// Whether a new list begins here. `is_whole` is whether the block fills its board, and
    /// `is_connected` whether the next square is the last one or a move from it.
    pub fn divides_lists(&self, is_whole: bool, is_connected: bool) -> bool {
        if !self.is_break() {
            return self.starts_again_without_break(is_whole);
        }
        let until =
            if is_whole || self.is_new_gap() { LookUntil::UnevenGap } else { LookUntil::AnyGap };
        let ahead = self.look_ahead(until);
        let is_separate = is_whole || !is_connected || self.repeats_several(&ahead);
        (ahead.could_be_tour() && is_separate) || self.stats.mostly_has(&ahead.values)
    }

    /// Whether a list goes on with a last item or two, wherever they point: `… b2, d1, ⏎ f2`.
    pub fn is_one_more_item(&self) -> bool {
        let promises_more = self.gap() == 0
            && self.stats.last_line.is_some_and(|last| last.text.trim_end().ends_with([',', '>']));
        (promises_more || self.stats.goes_on_alike(self.next))
            && !self.look_ahead(LookUntil::UnevenGap).could_be_tour()
    }

    fn break_divides_grids(&self, is_whole: bool) -> bool {
        // An early snapshot has too few steps for their repeating to show, so a wider gap must do.
        if self.stats.may_be_early_snapshot() && self.gap() > self.stats.gap {
            return true;
        }
        let has_layout = self.stats.has_layout();
        let is_new_layout = has_layout && (self.is_new_gap() || self.is_new_width());
        // Between the spaced-out rows of one grid, a look over gaps would reach the next grid.
        let may_have_ended = is_new_layout || (has_layout && is_whole);
        let until = if may_have_ended { LookUntil::UnevenGap } else { LookUntil::AnyGap };
        let ahead = self.look_ahead(until);

        let is_another_grid = is_new_layout
            && ahead.could_be_tour()
            && (is_whole || self.has_own_layout(&ahead) || self.repeats_several(&ahead));
        let is_finished = is_whole && self.is_more_than_a_stray(&ahead);
        is_another_grid || is_finished || self.stats.mostly_has(&ahead.values)
    }

    /// With no break it takes more proof, since a faulty tour repeats itself too.
    fn starts_again_without_break(&self, is_whole: bool) -> bool {
        let stats = self.stats;
        // Row labels that count on hold a grid together, though they repeat its numbers.
        let labels_go_on = stats.has_row_labels() && stats.is_next_label(self.next);
        if stats.has_unseparated_snapshots || labels_go_on {
            return false;
        }
        let is_too_little =
            self.next.line.value_count < SHORTEST_ROW || stats.seen.distinct < SMALLEST_TOUR as u64;
        if !is_whole && is_too_little {
            return false;
        }
        let on_next_line: Vec<BlockValue> = self.next.values().take(LOOK_AHEAD).collect();
        // A row without a number, such as `. . .`, still belongs to the grid above it.
        if on_next_line.is_empty() {
            return false;
        }
        if is_whole {
            let ahead = self.look_ahead(LookUntil::AnyGap).values;
            return ahead.len() >= FEWEST_TELLING_VALUES && stats.mostly_has(&ahead);
        }
        if !stats.mostly_has(&on_next_line) {
            return false;
        }
        let ahead = self.look_ahead(LookUntil::AnyGap).values;
        let new_values = ahead.len() - stats.repeats_among(&ahead);
        ahead.len() > SMALLEST_TOUR && RESTART_NEW_ONE_IN * new_values < ahead.len()
    }

    /// Grids side by side have each number several times, and so seem to start again at any row.
    fn is_within_grids_side_by_side(&self) -> bool {
        let stats = self.stats;
        let has_many_repeats = !stats.has_row_labels()
            && SIDE_BY_SIDE_REPEATS_ONE_IN * stats.own_repeats() > stats.seen.distinct;
        stats.goes_on_alike(self.next)
            && !self.is_new_width()
            && (has_many_repeats || self.next.line.has_gutter())
    }

    /// Whether the rows `ahead` keep to a spacing and a width that differ from the block's.
    fn has_own_layout(&self, ahead: &LinesAhead) -> bool {
        self.is_new_gap() && self.is_new_width() && ahead.even_lines >= FEWEST_ROWS
    }

    fn repeats_several(&self, ahead: &LinesAhead) -> bool {
        self.stats.repeats_among(&ahead.values) > MOST_SLIPS
    }

    /// Whether several lines stand together `ahead`, or a line that is set apart repeats a number.
    /// Any other line, such as the count `81234`, stays in the block for `strays.rs` to judge.
    fn is_more_than_a_stray(&self, ahead: &LinesAhead) -> bool {
        ahead.close_lines > 1 || (self.is_new_gap() && self.stats.repeats_among(&ahead.values) > 0)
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

    fn look_ahead(&self, until: LookUntil) -> LinesAhead {
        let first = self.next;
        let values = first.values().take(LOOK_AHEAD).collect();
        let mut ahead = LinesAhead { values, close_lines: 1, even_lines: 1 };
        let mut usual_gap = None;
        for entry in self.later.clone().map_while(Result::ok).take(LOOK_AHEAD) {
            let gap = entry.line.gap;
            let is_as_wide = entry.line.width() == first.line.width();
            if is_as_wide && usual_gap.is_none() {
                usual_gap = Some(gap);
            }
            let is_evenly_spaced = is_as_wide && usual_gap == Some(gap);
            let is_in_reach = gap == 0 || (until == LookUntil::UnevenGap && is_evenly_spaced);
            let is_same_kind = matches!(
                (&first.kind, &entry.kind),
                (LineKind::List(_), LineKind::List(_))
                    | (LineKind::Row | LineKind::WordedRow, LineKind::Row)
            );
            let has_enough = ahead.values.len() == LOOK_AHEAD && ahead.even_lines >= FEWEST_ROWS;
            if !is_same_kind || !is_in_reach || has_enough {
                break;
            }
            if gap == 0 {
                ahead.close_lines += 1;
            }
            if is_as_wide {
                ahead.even_lines += 1;
            }
            let room = LOOK_AHEAD - ahead.values.len();
            ahead.values.extend(entry.values().take(room));
        }
        ahead
    }
}
