//! Gathers lines into blocks, each of which may be a tour.

use super::boundary::{BlockBoundary, BlockStats};
use super::entries::{Entries, Entry, Kind};
use super::lines::{Line, LineReader, Lines};
use super::places::{Place, Places, is_move};
use super::tally::Value;
use super::{Expected, ReadError};
use crate::board::{BadInput, Board, MAX_SIDE};

/// Sentences with numbers or squares in them that are no part of a tour.
pub const MOST_NOTES: usize = 1_000_000;

/// Short lines at the head of a list that may be typed answers.
const MOST_TYPED: usize = 4;

pub enum Block<'a> {
    Rows(Vec<Row<'a>>),
    List(List),
    /// Notes that might have been meant as steps.
    Notes(Lines),
}

#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub line: Line<'a>,
    pub has_own_words: bool,
}

#[derive(Default)]
pub struct List {
    pub lines: Lines,
    pub is_chess: bool,
    pub places: Vec<Place>,
    /// The short lines at its head, each of which names one place.
    pub head: Vec<Lines>,
    /// How many of those, counted from the first, do not look like the lines after them.
    pub unlike_head: usize,
    /// Short lines of another shape, just before and just after.
    pub neighbours: [Option<(Lines, Places)>; 2],
    /// The first line with a chess square below rank 1.
    pub rank_zero: Option<usize>,
    counter: Option<u32>,
}

/// A block that more lines may join. A grid and a list can be open at once, since either may have
/// a stray line of the other kind in its middle.
#[derive(Default)]
struct Open<'a, T> {
    block: T,
    stats: BlockStats<'a>,
}

/// Hands over each block as it ends, so that only one of a kind is held at a time.
pub fn split<'a>(
    lines: LineReader<'a>,
    expected: &Expected,
    mut finish: impl FnMut(Block<'a>) -> Result<(), ReadError>,
) -> Result<(), ReadError> {
    let mut entries = Entries::new(lines, expected.leaper());
    let (mut rows, mut list) = (Open::<'a, Vec<Row<'a>>>::default(), Open::<'a, List>::default());
    let mut outsider = None::<Entry<'a>>;
    let (mut all_notes, mut step_notes, mut note_lines) = (0, 0, None::<Lines>);
    while let Some(entry) = entries.next().transpose()? {
        let line = entry.line;
        if let Kind::List(places) = &entry.kind {
            if list.ends_before(&entry, &entries, places, expected) {
                finish(Block::List(std::mem::take(&mut list).block))?;
            }
            list.add(&entry, places, outsider.take())?;
            continue;
        }
        if let Kind::Note { is_like_a_step } = entry.kind {
            all_notes += 1;
            if all_notes > MOST_NOTES {
                return Err(ReadError::TooManyNotes { line: line.lines.first });
            }
            if is_like_a_step {
                step_notes += 1;
                note_lines = Some(note_lines.unwrap_or(line.lines).to(line.lines));
            }
        } else {
            if rows.ends_before(&entry, &entries) {
                finish(Block::Rows(std::mem::take(&mut rows).block))?;
            }
            rows.add(&entry)?;
        }
        if outsider.is_none() && !list.block.places.is_empty() {
            list.block.neighbours[1] = entry.lone_place().map(|places| (line.lines, places));
        }
        outsider = Some(entry);
    }
    let rows = (!rows.block.is_empty()).then_some(Block::Rows(rows.block));
    let list = (!list.block.places.is_empty()).then_some(Block::List(list.block));
    let notes = note_lines.filter(|_| step_notes >= 4).map(Block::Notes);
    [rows, list, notes].into_iter().flatten().try_for_each(finish)
}

impl<'a> Open<'a, Vec<Row<'a>>> {
    fn ends_before(&self, next: &Entry<'a>, later: &Entries<'a>) -> bool {
        let Self { block, stats } = self;
        let boundary = BlockBoundary { stats, next, later };
        let ends_board = || {
            boundary.is_break()
                && !stats.goes_on_alike(next)
                && block.len() > 2
                && (!next.line.is_drawn() || stats.gap == 0)
                && block.iter().rev().all(|row| row.line.is_drawn())
        };
        let is_whole = stats.tally.distinct >= 3 && stats.tally.distinct == stats.tally.room();
        !block.is_empty() && (ends_board() || boundary.divides_grids(is_whole))
    }

    fn add(&mut self, entry: &Entry<'a>) -> Result<(), ReadError> {
        // A few more rows are allowed, for labels and typed answers.
        if self.block.len() > MAX_SIDE as usize + 64 {
            return Err(BadInput::SideTooLong.into());
        }
        let has_own_words = matches!(entry.kind, Kind::WordedRow);
        self.block.push(Row { line: entry.line, has_own_words });
        self.stats.add(entry)
    }
}

impl<'a> Open<'a, List> {
    fn ends_before(
        &self,
        next: &Entry<'a>,
        later: &Entries<'a>,
        named: &Places,
        expected: &Expected,
    ) -> bool {
        let Self { block, stats } = self;
        let (Some(&last), Some(&first)) = (block.places.last(), named.places.first()) else {
            return false;
        };
        let wanted = expected.board.as_ref().map_or(stats.tally.room(), Board::square_count);
        let is_whole = stats.tally.distinct >= 4 && stats.tally.distinct == wanted;
        let goes_on = first == last || is_move(last, first, expected.leaper());
        let is_renumbered = matches!((block.counter, named.counter), (Some(2..), Some(..=1)));
        let is_unrelated =
            !goes_on && named.counter.is_none() && !stats.tally.has(Value::Square(first));
        let boundary = BlockBoundary { stats, next, later };
        block.is_chess != named.is_chess
            || is_renumbered
            || (is_whole && is_unrelated && !boundary.is_one_more_item())
            || boundary.divides_lists(is_whole, goes_on)
    }

    /// `outsider` is the line before, if that was of another kind.
    fn add(
        &mut self,
        entry: &Entry<'a>,
        next: &Places,
        outsider: Option<Entry<'_>>,
    ) -> Result<(), ReadError> {
        let (list, lines) = (&mut self.block, entry.line.lines);
        if next.is_chess && next.places.iter().any(|&[rank, _]| rank == 0) {
            list.rank_zero.get_or_insert(lines.first);
        }
        if list.places.is_empty() {
            list.lines = lines;
            list.is_chess = next.is_chess;
            list.neighbours[0] = outsider.and_then(|it| Some((it.line.lines, it.lone_place()?)));
        }
        let is_at_head = list.head.len() < MOST_TYPED && list.head.len() == list.places.len();
        if list.places.len() == list.head.len() && !self.stats.goes_on_alike(entry) {
            list.unlike_head = list.head.len();
        }
        list.places.extend(&next.places);
        if is_at_head && next.places.len() == 1 && next.counter.is_none() {
            list.head.push(lines);
        }
        list.lines.last = lines.last;
        list.counter = next.counter;
        list.neighbours[1] = None;
        self.stats.add(entry)
    }
}
