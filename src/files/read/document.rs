//! Tells what kind of thing a text is, and which of its blocks are tours.

use std::collections::VecDeque;

use super::blocks::{self, Block, List, Row};
use super::lines::LineReader;
use super::plain::plain;
use super::posed::{self, Posed};
use super::saved::{self, Saved};
use super::snapshots::{Settled, Snapshots};
use super::source::blaming_encoding;
use super::table::counts;
use super::tally::{MOST_TOURS, SMALLEST_TOUR};
use super::tokens::numbers;
use super::{
    BoardFile, Expected, FoundTour, Lines, ReadError, Remark, grid, list, puzzle, read_board,
    trace, understanding,
};
use crate::board::notation::Spelling;
use crate::board::{Conditions, Leaper};
use crate::files::json::SavedPuzzle;
use crate::files::{Guess, NumberPuzzle};
use crate::solve::proofs::Clash;

/// Fewer numbers than this are a note beside a tour, and go unmentioned.
const LEAST_NUMBERS: usize = 4;

/// So many puzzles may stand before the first of their answers.
const MOST_UNANSWERED: usize = 100;

#[derive(Clone, Debug)]
pub enum ParsedText {
    Board(BoardFile),
    Puzzle(SavedPuzzle),
    Tours(FoundTours),
}

#[derive(Clone, Debug, Default)]
pub struct FoundTours {
    /// There is at least one, and they are in the order of the text.
    pub found: Vec<FoundTour>,
    /// Lines that could be part of a tour, and were not read as one.
    pub passed_over: Vec<Lines>,
}

/// A block that is a tour only if the text has no other.
struct Minor {
    tour: Result<FoundTour, ReadError>,
    numbers: usize,
    is_drawn: bool,
}

struct Collector<'a> {
    expected: &'a Expected,
    tours: FoundTours,
    /// Grids that may be puzzles, each with what it is as a tour. That counts unless an answer follows.
    unanswered: VecDeque<(Posed, Result<FoundTour, ReadError>)>,
    largest_minor: Option<Minor>,
    minors: usize,
}

pub fn read_document(text: &str, expected: &Expected) -> Result<ParsedText, ReadError> {
    let document =
        read_without_trace(text, expected).map_err(|error| blaming_encoding(text, error));
    // Pairs in brackets would also pass for the rows of a puzzle.
    let is_faulty_grid = |tour: &FoundTour| {
        let is_of_grid = |it: &Remark| {
            matches!(it, Remark::ZeroIsFirstStep | Remark::ZeroIsLeftOut | Remark::OtherBlanks(_))
        };
        !tour.is_valid()
            && tour.verdict.spelling == Spelling::Chess
            && tour.remarks.iter().all(is_of_grid)
    };
    let may_be_puzzle = match &document {
        Ok(ParsedText::Tours(tours)) => matches!(&tours.found[..], [only] if is_faulty_grid(only)),
        other => other.is_err(),
    };
    match may_be_puzzle.then(|| puzzle::as_tour(text, expected)).flatten() {
        Some(tour) => {
            Ok(ParsedText::Tours(FoundTours { found: vec![tour], passed_over: Vec::new() }))
        }
        None => document,
    }
}

/// The puzzle of a text that is one: saved with given numbers, or a grid that lacks many. A grid
/// is for the first of these pieces with which its numbers do not plainly clash.
pub fn read_number_puzzle(
    text: &str,
    pieces: &[Leaper],
) -> Result<Option<NumberPuzzle>, ReadError> {
    if let Some(object) = saved::find(text) {
        return Ok(saved::with_givens(&text[object]));
    }
    let tours = || match read_document(text, &Expected::default()) {
        Ok(ParsedText::Tours(tours)) => tours.found,
        _ => Vec::new(),
    };
    let Some(read) = puzzle::likely_puzzle(text) else {
        return match puzzle::flaw_in_likely_puzzle(text) {
            Some(flaw) if !tours().iter().any(FoundTour::is_valid) => {
                Err(blaming_encoding(text, flaw))
            }
            _ => Ok(None),
        };
    };
    if !tours().iter().any(|tour| tour.remarks.contains(&Remark::Puzzle)) {
        return Ok(None);
    }
    let boards =
        pieces.iter().filter_map(|&piece| read.conditions.board.clone().with_leaper(piece).ok());
    let choices = boards.map(|board| Conditions { board, ..read.conditions.clone() });
    let chosen = choices.min_by_key(|choice| Clash::of(&choice.clone().into()).is_some());
    Ok(chosen.map(|conditions| {
        let mut guesses = read.guesses;
        let piece = conditions.board.leaper();
        if pieces.first() != Some(&piece) {
            guesses.push(Guess::Piece(piece));
        }
        NumberPuzzle { guesses, ..conditions.into() }
    }))
}

/// A text that has a fault is read again without the trace of a search, if it has one.
fn read_without_trace(text: &str, expected: &Expected) -> Result<ParsedText, ReadError> {
    let document = read(text, expected);
    let has_fault = match &document {
        Ok(ParsedText::Tours(tours)) => !tours.found.iter().all(FoundTour::is_valid),
        other => other.is_err(),
    };
    let cut = has_fault.then(|| trace::cut_from(&plain(text), expected.leaper())).flatten();
    let Some((trace, rest)) = cut else { return document };
    match read(&rest, expected) {
        Ok(ParsedText::Tours(mut tours)) if tours.found.iter().any(is_long) => {
            tours.passed_over.push(trace);
            tours.join_passed_over();
            Ok(ParsedText::Tours(tours))
        }
        _ => Err(ReadError::Trace { line: trace.first }),
    }
}

fn read(text: &str, expected: &Expected) -> Result<ParsedText, ReadError> {
    let mut collector = Collector {
        expected,
        tours: FoundTours::default(),
        unanswered: VecDeque::new(),
        largest_minor: None,
        minors: 0,
    };
    if text.trim().is_empty() {
        return Err(ReadError::Empty);
    }
    let (mut rest, mut line) = (text, 1);
    while let Some(object) = saved::find(rest) {
        let (before, own) = (&rest[..object.start], &rest[object.clone()]);
        let first = line + before.matches('\n').count();
        let lines = Lines { first, last: first + own.matches('\n').count() };
        match saved::read(own, first, expected)? {
            Saved::Puzzle(puzzle) if rest.len() == text.len() => {
                return Ok(ParsedText::Puzzle(puzzle));
            }
            Saved::Puzzle(_) => collector.tours.passed_over.push(lines),
            Saved::Tour(tour) => collector.add_tour(FoundTour { lines, ..*tour })?,
        }
        collector.read(&plain(before), line)?;
        (rest, line) = (&rest[object.end..], lines.last);
    }
    // A lone 1 is also the tour of 1×1.
    if collector.tours.found.is_empty()
        && !text.contains('2')
        && !text.contains('3')
        && let Ok(drawing) = read_board(text)
        && drawing.board.square_count() > 1
    {
        return Ok(ParsedText::Board(drawing));
    }
    collector.read(&plain(rest), line)?;
    collector.finish(text)
}

impl FoundTours {
    /// The tour that speaks for all: the first invalid one, or else the first.
    pub fn leading(&self) -> Option<&FoundTour> {
        self.found.iter().find(|tour| !tour.is_valid()).or(self.found.first())
    }

    /// Sorts the stretches that were passed over, and joins those that touch.
    fn join_passed_over(&mut self) {
        self.passed_over.sort_unstable();
        self.passed_over.dedup_by(|next, kept| {
            let is_adjacent = next.first <= kept.last + 1;
            if is_adjacent {
                kept.last = kept.last.max(next.last);
            }
            is_adjacent
        });
    }
}

impl Collector<'_> {
    fn read(&mut self, text: &str, first_line: usize) -> Result<(), ReadError> {
        let (mut snapshots, expected) = (Snapshots::default(), self.expected);
        blocks::split(LineReader::new(text, first_line), expected, |block| match block {
            Block::Rows(rows) => self.add_settled(snapshots.add(rows, expected)),
            Block::List(list) => self.add_list(list),
            Block::Notes(lines) => {
                self.tours.passed_over.push(lines);
                Ok(())
            }
        })?;
        self.add_settled(snapshots.end(expected))
    }

    fn add_settled(&mut self, settled: Vec<Settled<'_>>) -> Result<(), ReadError> {
        settled.into_iter().try_for_each(|settled| match settled {
            Settled::Rows(rows) => self.add_rows(&rows),
            Settled::Tour(tour) => self.add_tour((*tour)?),
        })
    }

    fn add_list(&mut self, mut list: List) -> Result<(), ReadError> {
        let (lines, squares) = (list.lines, list.places.len());
        let numbers = if list.is_chess { squares } else { 2 * squares };
        let tour = naming_other_size(self.expected, |expected| list::read(&mut list, expected));
        if squares < SMALLEST_TOUR && !is_path(&tour) {
            self.tours.passed_over.extend((numbers >= LEAST_NUMBERS).then_some(lines));
            return self.add_minor(Minor { tour, numbers, is_drawn: false }, lines);
        }
        let tour = tour?;
        understanding::require_walk(&list.places, &tour, self.expected)?;
        let head = Lines { first: lines.first, last: tour.lines.first.saturating_sub(1) };
        self.tours.passed_over.extend((head.first <= head.last).then_some(head));
        self.add_tour(tour)
    }

    fn add_rows(&mut self, rows: &[Row<'_>]) -> Result<(), ReadError> {
        let tour = naming_other_size(self.expected, |expected| grid::read(rows, expected));
        let lines = grid::lines_of(rows);
        let is_valid = tour.as_ref().is_ok_and(FoundTour::is_valid);
        if !is_valid && let Some(answer) = posed::answer_in_block(rows) {
            return self.add_tour(grid::read_table(&answer, lines, self.expected, None)?);
        }
        if !is_valid
            && let Some(tours) = grid::read_side_by_side(rows, self.expected)
            && tours.iter().any(is_long)
        {
            return tours.into_iter().try_for_each(|tour| self.add_tour(tour));
        }
        let count: usize = rows.iter().map(|row| row.line.counts.numbers).sum();

        let is_drawn = rows.iter().all(|row| row.line.is_drawn());
        let is_labels = |row: &Row<'_>| counts(&Vec::from_iter(numbers(row.line.data)));
        let is_loose = |row: &Row<'_>| row.has_own_words || row.line.values < 3 || is_labels(row);
        let is_chatter = || {
            (tour.is_err() || rows.last().is_some_and(is_labels))
                && rows.iter().filter(|row| row.line.counts.numbers > 0).all(is_loose)
        };
        let cells: usize = rows.iter().map(|row| row.line.values).sum();
        let is_minor = is_drawn || (cells < SMALLEST_TOUR && !is_path(&tour)) || is_chatter();

        let read = tour.as_ref().ok().filter(|_| !is_minor).map(|tour| tour.lines);
        let is_unread = |row: &&Row<'_>| {
            read.is_none_or(|read| !read.contains(row.line.lines))
                && !row.line.is_drawn()
                && !is_labels(row)
        };
        let unread = || rows.iter().filter(is_unread).map(|row| row.line);
        // Short lines may add up to a narrow grid.
        let wordless = unread().filter(|line| !line.has_words());
        let are_many = wordless.map(|line| line.values).sum::<usize>() >= SMALLEST_TOUR;
        let named = unread().filter(|line| are_many || line.counts.numbers >= LEAST_NUMBERS);
        self.tours.passed_over.extend(named.map(|line| line.lines));
        if is_minor {
            self.add_minor(Minor { tour, numbers: count, is_drawn }, lines)
        } else if !is_valid && let Some(posed) = Posed::in_rows(rows) {
            self.unanswered.retain(|(earlier, _)| {
                !tour.as_ref().is_ok_and(|tour| earlier.is_answered_by(tour))
            });
            self.unanswered.push_back((posed, tour));
            self.judge_unanswered(MOST_UNANSWERED)
        } else {
            self.add_tour(tour?)
        }
    }

    /// Takes the unanswered grids for tours after all, but for the latest `kept`.
    fn judge_unanswered(&mut self, kept: usize) -> Result<(), ReadError> {
        while self.unanswered.len() > kept
            && let Some((_, tour)) = self.unanswered.pop_front()
        {
            self.keep_tour(tour?)?;
        }
        Ok(())
    }

    fn add_tour(&mut self, tour: FoundTour) -> Result<(), ReadError> {
        self.unanswered.retain(|(posed, _)| !posed.is_answered_by(&tour));
        self.keep_tour(tour)
    }

    fn keep_tour(&mut self, tour: FoundTour) -> Result<(), ReadError> {
        if self.tours.found.len() == MOST_TOURS {
            return Err(ReadError::TooManyTours { line: tour.lines.first });
        }
        self.tours.found.push(tour);
        Ok(())
    }

    fn add_minor(&mut self, minor: Minor, lines: Lines) -> Result<(), ReadError> {
        self.minors += 1;
        if self.minors > 4 * MOST_TOURS {
            return Err(ReadError::TooManyTours { line: lines.first });
        }
        let rank = |minor: &Minor| (!minor.is_drawn, minor.numbers);
        if self.largest_minor.as_ref().is_none_or(|largest| rank(&minor) > rank(largest)) {
            self.largest_minor = Some(minor);
        }
        Ok(())
    }

    fn finish(mut self, text: &str) -> Result<ParsedText, ReadError> {
        self.judge_unanswered(0)?;
        let Self { mut tours, largest_minor, expected, .. } = self;
        if tours.found.is_empty() {
            let is_lone_one = text.trim() == "1";
            let tour = match (largest_minor, tours.passed_over.first()) {
                (Some(minor), _) if minor.is_drawn && !is_lone_one => {
                    return read_board(text).map(ParsedText::Board);
                }
                (Some(minor), lines) if lines.is_none() || minor.numbers >= LEAST_NUMBERS => {
                    minor.tour?
                }
                (_, Some(lines)) => return Err(ReadError::NoWalk { line: lines.first }),
                _ if text.contains("..") || text.contains("##") => {
                    return read_board(text).map(ParsedText::Board);
                }
                _ => return Err(ReadError::NoTour),
            };
            tours.passed_over.retain(|lines| !tour.lines.contains(*lines));
            tours.found.push(tour);
        }
        tours.found.sort_by_key(|tour| tour.lines);
        understanding::require_use_of(text, &tours.found, expected)?;
        tours.join_passed_over();
        Ok(ParsedText::Tours(tours))
    }
}

/// A whole tour of another board than was given is called that, beside its fault.
fn naming_other_size(
    expected: &Expected,
    mut read: impl FnMut(&Expected) -> Result<FoundTour, ReadError>,
) -> Result<FoundTour, ReadError> {
    let mut tour = read(expected)?;
    if let Some(board) = expected.board.as_ref().filter(|_| !tour.is_valid())
        && let Ok(own) = read(&Expected { leaper: Some(board.leaper()), ..Expected::default() })
        && own.is_valid()
        && is_long(&own)
    {
        let size = own.verdict.puzzle.board().size();
        tour.remarks.extend((size != board.size()).then_some(Remark::OtherSize(size)));
    }
    Ok(tour)
}

/// Whether its legal run has the length of the smallest tour, at least.
fn is_long(tour: &FoundTour) -> bool {
    tour.verdict.legal_steps >= SMALLEST_TOUR as u64
}

/// Whether it has more legal moves than chance would give to a few numbers.
fn is_path(tour: &Result<FoundTour, ReadError>) -> bool {
    tour.as_ref().is_ok_and(|tour| tour.verdict.legal_steps > 2)
}
