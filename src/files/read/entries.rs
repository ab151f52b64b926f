//! Tells whether each line is a row of a grid, part of a list, or a note.
//!
//! A short line or a sentence does not show that by itself. `go to 3 4` is a step only if the lines
//! of its shape after it name squares that are a move apart. Such lines form a *series*.

use super::ReadError;
use super::line_reader::LineReader;
use super::lines::{Line, LineShape, SHORTEST_ROW};
use super::pair_columns::PairColumns;
use super::places::{Place, Places, is_walk};
use super::seen::BlockValue;
use super::tokens::signed_numbers;
use crate::board::Leaper;

/// How many short lines of one shape are looked at to tell what they are.
const SHORT_LINES_SAMPLED: usize = 32;

/// Long lines may be as long as a side of the largest board, and two show enough.
const LONG_LINES_SAMPLED: usize = 2;

/// The fewest lines that show what a series with words is, or that start a series afresh after a
/// note. `Size: 3 4 ⏎ Size: 1 3` is a knight's move by chance.
const FEWEST_LINES_TO_JUDGE: usize = 3;

/// The fewest notes that may be a tour in a notation that is not understood, such as
/// `Square 0,0 has step 1` for each square.
pub const FEWEST_STEP_LIKE_NOTES: usize = 4;

/// A line, and what it is.
#[derive(Clone)]
pub struct Entry<'a> {
    pub line: Line<'a>,
    pub kind: LineKind,
}

#[derive(Clone)]
pub enum LineKind {
    List(Places),
    /// A row without words, or with the same words as the next: `Row 1: 1 4 7`.
    Row,
    /// A row whose words the next line does not share. It may follow a prompt (`Tour: 1 4 7`), have
    /// a slip in it (`1 4 ? 10`), or be a note after all.
    WordedRow,
    Note {
        /// Whether the note names a square, or is one of many alike that each have a pair's worth
        /// of numbers.
        is_like_a_step: bool,
    },
}

/// An iterator over the entries of a text. It is cheap to clone, to look ahead.
#[derive(Clone)]
pub struct Entries<'a> {
    lines: LineReader<'a>,
    leaper: Leaper,
    /// The series of the last line.
    series: Option<LineSeries>,
}

/// What some lines of one shape, evenly spaced, have in common.
#[derive(Clone, Copy)]
struct LineSeries {
    shape: LineShape,
    /// The number of lines without values between each two.
    gap: usize,
    /// The number of lines that were looked at.
    sampled: usize,
    /// Whether the squares that the lines name follow each other as moves.
    names_walk: bool,
    pair_columns: Option<PairColumns>,
}

impl<'a> Entries<'a> {
    pub fn new(lines: LineReader<'a>, leaper: Leaper) -> Self {
        Self { lines, leaper, series: None }
    }

    fn kind_of(&mut self, line: Line<'a>) -> LineKind {
        let series = self.series_of(line);
        let counts = line.counts;
        if let Some(named) = Places::on(&line) {
            // A sentence may name a square or two and be no step: `From a1 to b3`.
            let is_list = !line.has_words()
                || named.places.len() >= SHORTEST_ROW
                || series.names_walk
                || line.begins_with_item();
            if is_list {
                return LineKind::List(named);
            }
            return LineKind::Note { is_like_a_step: true };
        }
        // `3 . 4` is a row with a sign, but in `go to 3 - 4` the dash is punctuation.
        let has_sign_cell = counts.signs > counts.negatives && !line.has_words();
        if !has_sign_cell && let Some(columns) = series.pair_columns {
            let numbers: Vec<i32> = signed_numbers(line.text).collect();
            return LineKind::List(columns.read(&numbers));
        }
        let fills_row = line.value_count >= SHORTEST_ROW;
        if !line.has_words() || (fills_row && series.sampled > 1) {
            return LineKind::Row;
        }
        // A slip may cut a row into short stretches: `8 11 ? 5`.
        let is_mostly_cells = counts.numbers + counts.signs >= 2 * counts.words;
        if fills_row || is_mostly_cells {
            return LineKind::WordedRow;
        }
        let is_like_a_step = series.sampled >= FEWEST_STEP_LIKE_NOTES && counts.numbers >= 2;
        LineKind::Note { is_like_a_step }
    }

    /// The series that `line` goes on with, or else the one that it begins.
    fn series_of(&mut self, line: Line<'a>) -> LineSeries {
        let earlier = self.series.filter(|series| series.shape == line.shape());
        if let Some(series) = earlier
            && series.gap == line.gap
        {
            return series;
        }
        let (sample, gap) = self.sample_from(line);
        let series = match earlier {
            // A line or two after a note are too few to judge, and go with those before.
            Some(series) if sample.len() < FEWEST_LINES_TO_JUDGE => series,
            _ => LineSeries::of(line.shape(), gap, &sample, self.leaper),
        };
        self.series = Some(series);
        series
    }

    /// `first` and the evenly spaced lines of its shape that follow, and the gap between each two.
    fn sample_from(&self, first: Line<'a>) -> (Vec<Line<'a>>, usize) {
        let wanted = if first.is_short() { SHORT_LINES_SAMPLED } else { LONG_LINES_SAMPLED };
        let later = self.lines.clone().map_while(Result::ok);
        let mut alike = later.take_while(|line| line.shape() == first.shape()).peekable();
        let gap = alike.peek().map_or(0, |second| second.gap);
        let mut sample = vec![first];
        sample.extend(alike.take_while(|line| line.gap == gap).take(wanted - 1));
        (sample, gap)
    }
}

impl<'a> Iterator for Entries<'a> {
    type Item = Result<Entry<'a>, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.lines.next()?.map(|line| Entry { line, kind: self.kind_of(line) }))
    }
}

impl Entry<'_> {
    /// The squares of a list's line, or the steps of any other.
    pub fn values(&self) -> impl Iterator<Item = BlockValue> {
        // One of the two is empty. Chaining them gives both cases one type, without a box.
        let (places, row) = match &self.kind {
            LineKind::List(list) => (&list.places[..], None),
            _ => (&[][..], Some(self.line)),
        };
        let squares = places.iter().copied().map(BlockValue::Square);
        let steps = row.into_iter().flat_map(Line::steps).map(BlockValue::Step);
        squares.chain(steps)
    }

    /// The squares that a short line outside a list may name: `Start: a3`, or `Start: 1 1`.
    pub fn places_outside_list(&self) -> Option<Places> {
        if !self.line.is_short() {
            return None;
        }
        if let Some(named) = Places::on(&self.line) {
            return Some(named);
        }
        let mut numbers = signed_numbers(self.line.data);
        let place = [numbers.next()?, numbers.next()?];
        if numbers.next().is_some() {
            return None;
        }
        Some(Places { is_chess: false, places: vec![place], move_number: None })
    }
}

impl LineSeries {
    /// What the `sample` shows about lines of this `shape` that are `gap` lines apart.
    fn of(shape: LineShape, gap: usize, sample: &[Line<'_>], leaper: Leaper) -> Self {
        let mut series =
            Self { shape, gap, sampled: sample.len(), names_walk: false, pair_columns: None };
        let has_words = sample.iter().any(Line::has_words);
        if sample.len() == 1 || (has_words && sample.len() < FEWEST_LINES_TO_JUDGE) {
            return series;
        }
        let named: Vec<Place> =
            sample.iter().filter_map(Places::on).flat_map(|named| named.places).collect();
        series.names_walk = is_walk(&named, leaper);

        let table: Vec<Vec<i32>> =
            sample.iter().map(|line| signed_numbers(line.text).collect()).collect();
        let is_even = table.iter().all(|row| row.len() == table[0].len());
        // `6,,2` is a row with a hole, and no pair.
        let has_blank_cell = |line: &Line<'_>| line.data.trim_end_matches(',').contains(",,");
        if is_even && !sample.iter().any(has_blank_cell) {
            series.pair_columns = PairColumns::find(&table, has_words, leaper);
        }
        series
    }
}
