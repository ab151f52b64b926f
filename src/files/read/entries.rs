//! Tells what each line is. A short line or a sentence is known by the lines of its shape after it.

use std::collections::HashSet;

use super::ReadError;
use super::lines::{Line, LineReader, Shape};
use super::places::{Place, Places, is_walk};
use super::tally::{SMALLEST_TOUR, Value};
use super::tokens::signed_numbers;
use crate::board::Leaper;

/// Lines of one shape that are looked at to tell what they are.
const SAMPLE: usize = 32;

#[derive(Clone)]
pub struct Entry<'a> {
    pub line: Line<'a>,
    pub kind: Kind,
}

#[derive(Clone)]
pub enum Kind {
    List(Places),
    Row,
    /// Its words are its own: a row after a prompt, a row with a slip in it, or a note after all.
    WordedRow,
    Note {
        /// Whether it names a square, or is one of many alike.
        is_like_a_step: bool,
    },
}

#[derive(Clone)]
pub struct Entries<'a> {
    lines: LineReader<'a>,
    leaper: Leaper,
    run: Option<Run>,
}

/// What some lines of one shape, evenly spaced, have in common.
#[derive(Clone, Copy, Default)]
struct Run {
    shape: Shape,
    gap: usize,
    length: usize,
    /// Whether the squares that they name follow each other as moves.
    names_walk: bool,
    columns: Option<Columns>,
}

/// Where the pairs are among the numbers of each line.
#[derive(Clone, Copy)]
struct Columns {
    counter: Option<usize>,
    /// This column is counted without the counter.
    first: usize,
    count: usize,
}

impl<'a> Entries<'a> {
    pub fn new(lines: LineReader<'a>, leaper: Leaper) -> Self {
        Self { lines, leaper, run: None }
    }

    fn run_of(&mut self, line: Line<'a>) -> Run {
        let earlier = self.run.filter(|run| run.shape == line.shape());
        if let Some(run) = earlier.filter(|run| run.gap == line.gap) {
            return run;
        }
        let later = self.lines.clone().map_while(Result::ok);
        let mut alike = later.take_while(|next| next.shape() == line.shape()).peekable();
        let gap = alike.peek().map_or(0, |next| next.gap);
        let wanted = if line.counts.numbers + line.counts.squares < 8 { SAMPLE } else { 2 };
        let evenly_spaced = alike.take_while(|next| next.gap == gap);
        let sample = Vec::from_iter([line].into_iter().chain(evenly_spaced).take(wanted));
        // A line or two after a note are too few to judge, and go with those before.
        let run = earlier
            .filter(|_| sample.len() < 3)
            .unwrap_or_else(|| Run::of(line, gap, &sample, self.leaper));
        *self.run.insert(run)
    }

    fn kind_of(&mut self, line: Line<'a>) -> Kind {
        let (run, counts) = (self.run_of(line), line.counts);
        let named = Places::on(&line);
        let is_like_a_step = named.is_some() || (run.length >= 4 && counts.numbers >= 2);
        match (named, run.columns) {
            (Some(named), _)
                if !line.has_words()
                    || named.places.len() > 2
                    || run.names_walk
                    || line.begins_with_item() =>
            {
                Kind::List(named)
            }
            (Some(_), _) => Kind::Note { is_like_a_step },
            (None, Some(columns)) if counts.signs == counts.negatives || line.has_words() => {
                Kind::List(columns.read(&Vec::from_iter(signed_numbers(line.text))))
            }
            _ if !line.has_words() || (line.values > 2 && run.length > 1) => Kind::Row,
            _ if line.values > 2 || counts.numbers + counts.signs >= 2 * counts.words => {
                Kind::WordedRow
            }
            _ => Kind::Note { is_like_a_step },
        }
    }
}

impl<'a> Iterator for Entries<'a> {
    type Item = Result<Entry<'a>, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.lines.next()?.map(|line| Entry { line, kind: self.kind_of(line) }))
    }
}

impl Entry<'_> {
    /// Its squares, or else its steps.
    pub fn values(&self) -> impl Iterator<Item = Value> {
        let (places, row) = match &self.kind {
            Kind::List(list) => (&list.places[..], None),
            _ => (&[][..], Some(self.line)),
        };
        let steps = row.into_iter().flat_map(Line::steps).map(Value::Step);
        places.iter().copied().map(Value::Square).chain(steps)
    }

    /// The square that a short line outside a list may name.
    pub fn lone_place(&self) -> Option<Places> {
        let pair = || {
            let place =
                Place::try_from(Vec::from_iter(signed_numbers(self.line.data).take(3))).ok()?;
            Some(Places { is_chess: false, places: vec![place], counter: None })
        };
        let is_short = self.line.counts.numbers + self.line.counts.squares < 8;
        is_short.then(|| Places::on(&self.line).or_else(pair))?
    }
}

impl Run {
    fn of(first: Line<'_>, gap: usize, sample: &[Line<'_>], leaper: Leaper) -> Self {
        let plain = Self { shape: first.shape(), gap, length: sample.len(), ..Self::default() };
        let is_worded = sample.iter().any(Line::has_words);
        if sample.len() < 2 + usize::from(is_worded) {
            return plain;
        }
        let named = Vec::from_iter(sample.iter().filter_map(Places::on).flat_map(|it| it.places));
        let table =
            Vec::from_iter(sample.iter().map(|line| Vec::from_iter(signed_numbers(line.text))));
        let has_empty_cells = |line: &Line<'_>| line.data.trim_end_matches(',').contains(",,");
        let is_even = table.iter().all(|row| row.len() == table[0].len())
            && !sample.iter().any(has_empty_cells);
        Self {
            names_walk: is_walk(&named, leaper),
            columns: is_even.then(|| Columns::find(&table, is_worded, leaper)).flatten(),
            ..plain
        }
    }
}

impl Columns {
    fn find(table: &[Vec<i32>], is_worded: bool, leaper: Leaper) -> Option<Self> {
        let counts_up = |&column: &usize| {
            let steps = table.windows(2).filter(|two| two[0][column] + 1 == two[1][column]);
            table.len() > 2 && 4 * steps.count() >= 3 * (table.len() - 1)
        };
        let counter = (0..table[0].len()).find(counts_up).filter(|_| table[0].len() > 2);
        let width = table[0].len() - usize::from(counter.is_some());
        // Plain rows of a grid are never searched for pairs.
        let may_have_more = is_worded || (counter.is_some() && table.len() >= SMALLEST_TOUR);
        let choices =
            [4, 2].into_iter().filter(|&count| count == width || (may_have_more && count < width));
        let mut choices = choices
            .flat_map(|count| (0..=width - count).map(move |first| Self { counter, first, count }));
        choices.find(|columns| {
            let places = Vec::from_iter(table.iter().flat_map(|row| columns.read(row).places));
            let joints = places[1..].chunks_exact(2).filter(|two| two[0] == two[1]).count();
            let (count, distinct) = count_numbers(&places);
            match columns.count {
                4 => 2 * joints >= table.len() && is_walk(&places, leaper),
                _ if is_worded => is_walk(&places, leaper),
                // A list repeats its numbers, and a narrow grid does not.
                _ if is_walk(&places, leaper) => distinct < count || counter.is_some(),
                _ => width == 2 && count > 6 && 2 * distinct <= count,
            }
        })
    }

    fn read(self, numbers: &[i32]) -> Places {
        let others = (0..).zip(numbers).filter(|&(column, _)| Some(column) != self.counter);
        let wanted =
            Vec::from_iter(others.map(|(_, &number)| number).skip(self.first).take(self.count));
        Places {
            is_chess: false,
            places: wanted.chunks_exact(2).map(|pair| [pair[0], pair[1]]).collect(),
            counter: self.counter.and_then(|column| u32::try_from(*numbers.get(column)?).ok()),
        }
    }
}

/// All but the zeros, and how many of them differ.
fn count_numbers(places: &[Place]) -> (usize, usize) {
    let numbers = || places.as_flattened().iter().filter(|&&number| number > 0);
    (numbers().count(), HashSet::<_>::from_iter(numbers()).len())
}
