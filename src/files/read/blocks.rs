//! Gathers lines into blocks, each of which may be a tour.
//!
//! A grid and a list can be open at once, since either may have a stray line of the other kind in
//! its middle. Each ends only when the next line of its own kind begins another.

use std::mem;

use super::block_stats::{BlockStats, FEWEST_ROWS, FEWEST_TELLING_VALUES};
use super::boundary::BlockBoundary;
use super::entries::{Entries, Entry, FEWEST_STEP_LIKE_NOTES, LineKind};
use super::line_reader::LineReader;
use super::lines::{Line, Lines};
use super::places::{Place, Places, is_move};
use super::seen::BlockValue;
use super::{Expected, ReadError};
use crate::board::{BadInput, MAX_SIDE};

/// A text is refused if it has more sentences with numbers or squares that are no part of a tour.
pub const MOST_NOTES: usize = 1_000_000;

/// The most short lines at the head of a list that may be typed input, such as the size `5 5` and
/// the start `0 0`.
const MOST_TYPED_LINES: usize = 4;

/// The most rows in a block: those of the tallest board, and a few for labels and typed input.
const MOST_ROWS: usize = MAX_SIDE as usize + 65;

/// The fewest steps that count as a whole numbering. The typed `1 2` is none.
const FEWEST_STEPS_IN_WHOLE_GRID: u64 = 3;

pub enum TextBlock<'a> {
    Rows(Vec<Row<'a>>),
    List(ListBlock),
    /// Notes that might have been meant as steps.
    Notes(Lines),
}

/// A line that may be a row of a grid.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub line: Line<'a>,
    /// Whether the line has words that the next does not share. See [`LineKind::WordedRow`].
    pub has_own_words: bool,
}

#[derive(Default)]
pub struct ListBlock {
    pub lines: Lines,
    pub is_chess: bool,
    pub places: Vec<Place>,
    /// The first few lines, if each names one place and so may be typed input.
    pub head: Vec<Lines>,
    /// How many lines of the `head`, counted from the first, do not look like the lines after them.
    pub unlike_head: usize,
    pub line_before: Option<ListNeighbour>,
    pub line_after: Option<ListNeighbour>,
    /// The first line with a chess square below rank 1.
    pub rank_zero_line: Option<usize>,
}

/// A short line of another shape beside a list, which may name its first or last square:
/// `Start: a3`.
pub struct ListNeighbour {
    pub lines: Lines,
    pub named: Places,
}

/// Rows that more lines may join.
#[derive(Default)]
struct OpenRows<'a> {
    rows: Vec<Row<'a>>,
    stats: BlockStats<'a>,
}

/// A list that more lines may join.
#[derive(Default)]
struct OpenList<'a> {
    list: ListBlock,
    stats: BlockStats<'a>,
    last_move_number: Option<u32>,
}

/// The notes of a text so far.
#[derive(Default)]
struct NoteCounts {
    all: usize,
    step_like: usize,
    /// The stretch from the first note that is like a step to the last.
    step_like_lines: Option<Lines>,
}

/// Calls `finish` with each block as it ends, so that only one of a kind is held at a time.
pub fn split<'a>(
    lines: LineReader<'a>,
    expected: &Expected,
    mut finish: impl FnMut(TextBlock<'a>) -> Result<(), ReadError>,
) -> Result<(), ReadError> {
    let mut entries = Entries::new(lines, expected.leaper());
    let mut open_rows = OpenRows::default();
    let mut open_list = OpenList::default();
    let mut notes = NoteCounts::default();
    // The entry before the one in hand, unless that was part of a list.
    let mut previous_non_list: Option<Entry<'a>> = None;

    while let Some(entry) = entries.next().transpose()? {
        match &entry.kind {
            LineKind::List(named) => {
                if open_list.ends_before(&entry, named, &entries, expected) {
                    finish(TextBlock::List(mem::take(&mut open_list).list))?;
                }
                open_list.add(&entry, named, previous_non_list.take())?;
                continue;
            }
            LineKind::Row | LineKind::WordedRow => {
                if open_rows.ends_before(&entry, &entries) {
                    finish(TextBlock::Rows(mem::take(&mut open_rows).rows))?;
                }
                open_rows.add(&entry)?;
            }
            LineKind::Note { is_like_a_step } => notes.add(entry.line.lines, *is_like_a_step)?,
        }
        let follows_list = previous_non_list.is_none() && !open_list.list.places.is_empty();
        if follows_list {
            open_list.list.line_after = ListNeighbour::of(&entry);
        }
        previous_non_list = Some(entry);
    }

    if !open_rows.rows.is_empty() {
        finish(TextBlock::Rows(open_rows.rows))?;
    }
    if !open_list.list.places.is_empty() {
        finish(TextBlock::List(open_list.list))?;
    }
    if notes.step_like >= FEWEST_STEP_LIKE_NOTES
        && let Some(lines) = notes.step_like_lines
    {
        finish(TextBlock::Notes(lines))?;
    }
    Ok(())
}

impl NoteCounts {
    fn add(&mut self, lines: Lines, is_like_a_step: bool) -> Result<(), ReadError> {
        self.all += 1;
        if self.all > MOST_NOTES {
            return Err(ReadError::TooManyNotes { line: lines.first });
        }
        if is_like_a_step {
            self.step_like += 1;
            self.step_like_lines = Some(self.step_like_lines.unwrap_or(lines).union(lines));
        }
        Ok(())
    }
}

impl ListNeighbour {
    fn of(entry: &Entry<'_>) -> Option<Self> {
        Some(Self { lines: entry.line.lines, named: entry.places_outside_list()? })
    }
}

impl<'a> OpenRows<'a> {
    /// Whether `next` begins another block. `later` are the entries after it.
    fn ends_before(&self, next: &Entry<'a>, later: &Entries<'a>) -> bool {
        if self.rows.is_empty() {
            return false;
        }
        let seen = &self.stats.seen;
        let is_whole =
            seen.distinct >= FEWEST_STEPS_IN_WHOLE_GRID && seen.distinct == seen.count_if_whole();
        let boundary = BlockBoundary { stats: &self.stats, next, later };
        (boundary.is_break() && self.is_drawn_board_before(next))
            || boundary.divides_grids(is_whole)
    }

    /// Whether the rows are a drawn board that ends at the break before `next`. Such a board, as in
    /// `0 0 0 ⏎ 0 0 0 ⏎ 0 0 0 ⏎ ⏎ 1 4 7`, has no numbering that could start again.
    fn is_drawn_board_before(&self, next: &Entry<'a>) -> bool {
        let may_be_next_spaced_row = next.line.may_be_drawing() && self.stats.gap > 0;
        // Backwards, so that a long run of empty rows at the top is not searched again at each
        // break.
        self.rows.len() >= FEWEST_ROWS
            && !self.stats.goes_on_alike(next)
            && !may_be_next_spaced_row
            && self.rows.iter().rev().all(|row| row.line.may_be_drawing())
    }

    fn add(&mut self, entry: &Entry<'a>) -> Result<(), ReadError> {
        if self.rows.len() >= MOST_ROWS {
            return Err(BadInput::SideTooLong.into());
        }
        let has_own_words = matches!(entry.kind, LineKind::WordedRow);
        self.rows.push(Row { line: entry.line, has_own_words });
        self.stats.add(entry)
    }
}

impl<'a> OpenList<'a> {
    /// Whether `next`, with the places `named` on it, begins another list. `later` are the entries
    /// after it.
    fn ends_before(
        &self,
        next: &Entry<'a>,
        named: &Places,
        later: &Entries<'a>,
        expected: &Expected,
    ) -> bool {
        let Some(&last) = self.list.places.last() else { return false };
        let Some(&first) = named.places.first() else { return false };
        // `12. d1 ⏎ 1. a3`
        let is_renumbered =
            matches!((self.last_move_number, named.move_number), (Some(2..), Some(0 | 1)));
        if self.list.is_chess != named.is_chess || is_renumbered {
            return true;
        }

        let seen = &self.stats.seen;
        let board_squares = match &expected.board {
            Some(board) => board.square_count(),
            None => seen.count_if_whole(),
        };
        let is_whole =
            seen.distinct >= FEWEST_TELLING_VALUES as u64 && seen.distinct == board_squares;
        let is_connected = first == last || is_move(last, first, expected.leaper());
        let boundary = BlockBoundary { stats: &self.stats, next, later };

        // After a whole tour, a square that is off its board and out of reach begins a tour of
        // another board, unless it is only a faulty last step.
        let is_unrelated =
            !is_connected && named.move_number.is_none() && !seen.has(BlockValue::Square(first));
        if is_whole && is_unrelated && !boundary.is_one_more_item() {
            return true;
        }
        boundary.divides_lists(is_whole, is_connected)
    }

    /// Adds the places `named` on the line of `entry`. `previous` is the entry before, if that was
    /// no part of a list.
    fn add(
        &mut self,
        entry: &Entry<'a>,
        named: &Places,
        previous: Option<Entry<'_>>,
    ) -> Result<(), ReadError> {
        let list = &mut self.list;
        let lines = entry.line.lines;
        if list.places.is_empty() {
            list.lines = lines;
            list.is_chess = named.is_chess;
            list.line_before = previous.as_ref().and_then(ListNeighbour::of);
        }
        if named.is_chess && named.places.iter().any(|&[rank, _]| rank == 0) {
            list.rank_zero_line.get_or_insert(lines.first);
        }

        // Each line of the head has one place, so the counts are equal until the head has ended.
        let is_still_in_head = list.head.len() == list.places.len();
        if is_still_in_head {
            if !self.stats.goes_on_alike(entry) {
                list.unlike_head = list.head.len();
            }
            let may_be_typed = named.places.len() == 1 && named.move_number.is_none();
            if may_be_typed && list.head.len() < MOST_TYPED_LINES {
                list.head.push(lines);
            }
        }

        list.places.extend(&named.places);
        list.lines.last = lines.last;
        list.line_after = None;
        self.last_move_number = named.move_number;
        self.stats.add(entry)
    }
}
