//! Decides which blocks of a text count as tours.
//!
//! Each block is read, and then becomes one of three things:
//!
//! - A tour, valid or not, which gets a verdict.
//! - A *minor* block, such as typed input or a drawn board. It is a note beside a tour. Only in a
//!   text without a tour is the largest minor block judged.
//! - A possible puzzle. It is a note if its answer follows, and otherwise an invalid tour.

use std::collections::VecDeque;

use super::blocks::{self, ListBlock, Row, TextBlock};
use super::found::{MOST_TOURS, SMALLEST_TOUR};
use super::line_reader::LineReader;
use super::lines::SHORTEST_ROW;
use super::posed::{self, PosedPuzzle};
use super::snapshots::{SettledBlock, Snapshots};
use super::table::is_label_sequence;
use super::tokens::numbers;
use super::{
    Expected, FoundTour, FoundTours, Lines, ParsedText, ReadError, Remark, grid, list, read_board,
    understanding,
};

/// The fewest numbers for which the verdict names a line that was not read. `3 4` above a grid is
/// only its size and goes unmentioned, but `3 4 1 1` could be a row.
const FEWEST_NUMBERS_TO_MENTION: usize = 4;

/// The shortest legal run that makes a few values a path: `a1 b3 c1`. A single move can be chance,
/// as with the typed size and start `3 4 ⏎ 1 3`.
const SHORTEST_PATH: u64 = 3;

/// The most puzzles that may stand before the first of their answers. Every tour is compared with
/// each of them.
const MOST_UNANSWERED: usize = 100;

/// A text with more minor blocks is refused. This allows a few beside each of the most tours.
const MOST_MINOR_BLOCKS: usize = 4 * MOST_TOURS;

/// Takes the blocks of a text in order, and keeps its tours.
pub struct TourCollector<'a> {
    expected: &'a Expected,
    tours: FoundTours,
    /// The possible puzzles that no tour has answered yet, the earliest first.
    unanswered: VecDeque<UnansweredPuzzle>,
    largest_minor: Option<MinorBlock>,
    minor_count: usize,
}

struct UnansweredPuzzle {
    puzzle: PosedPuzzle,
    /// The same grid read as a tour, which counts if no answer follows.
    as_tour: Result<FoundTour, ReadError>,
}

/// A block that is a tour only if the text has no other.
struct MinorBlock {
    as_tour: Result<FoundTour, ReadError>,
    number_count: usize,
    may_be_drawing: bool,
}

impl MinorBlock {
    /// Any block with steps outranks a drawing. After that, the one with more numbers wins.
    fn rank(&self) -> (bool, usize) {
        (!self.may_be_drawing, self.number_count)
    }
}

impl<'a> TourCollector<'a> {
    pub fn new(expected: &'a Expected) -> Self {
        Self {
            expected,
            tours: FoundTours::default(),
            unanswered: VecDeque::new(),
            largest_minor: None,
            minor_count: 0,
        }
    }

    /// Whether any block has counted as a tour so far, valid or not.
    pub fn has_tour(&self) -> bool {
        !self.tours.found.is_empty()
    }

    /// Notes `lines` as not read, so that the verdict names them.
    pub fn pass_over(&mut self, lines: Lines) {
        self.tours.passed_over.push(lines);
    }

    /// Takes the blocks of `text`, a stretch of plain text that begins on `first_line`.
    pub fn read(&mut self, text: &str, first_line: usize) -> Result<(), ReadError> {
        let expected = self.expected;
        let mut snapshots = Snapshots::default();
        blocks::split(LineReader::new(text, first_line), expected, |block| match block {
            TextBlock::Rows(rows) => self.add_settled(snapshots.add(rows, expected)),
            TextBlock::List(list) => self.add_list(list),
            TextBlock::Notes(lines) => {
                self.pass_over(lines);
                Ok(())
            }
        })?;
        self.add_settled(snapshots.end(expected))
    }

    /// Keeps `tour`, and drops the puzzles that it answers.
    pub fn add_tour(&mut self, tour: FoundTour) -> Result<(), ReadError> {
        self.drop_puzzles_answered_by(&tour);
        self.keep_tour(tour)
    }

    /// What the whole `text` holds, once all of its blocks have been taken.
    pub fn finish(mut self, text: &str) -> Result<ParsedText, ReadError> {
        self.judge_unanswered(0)?;
        if !self.has_tour() {
            if self.is_drawn_board(text) {
                return read_board(text).map(ParsedText::Board);
            }
            let tour = self.take_largest_minor()?;
            self.tours.passed_over.retain(|&lines| !tour.lines.contains(lines));
            self.tours.found.push(tour);
        }
        self.tours.found.sort_by_key(|tour| tour.lines);
        understanding::require_use_of(text, &self.tours.found, self.expected)?;
        self.tours.join_passed_over();
        Ok(ParsedText::Tours(self.tours))
    }

    /// Whether a `text` without a tour is meant as a board.
    fn is_drawn_board(&self, text: &str) -> bool {
        match &self.largest_minor {
            // A lone 1 is the tour of 1×1.
            Some(minor) => minor.may_be_drawing && text.trim() != "1",
            // Signs without blanks between them, as in `... ⏎ ###`, pass for ruled lines, and so
            // make no block.
            None => {
                self.tours.passed_over.is_empty() && (text.contains("..") || text.contains("##"))
            }
        }
    }

    /// The tour of a text that has only minor blocks. If other lines were passed over, a block that
    /// is itself too small to be mentioned is not judged, since the tour may be in those lines.
    fn take_largest_minor(&mut self) -> Result<FoundTour, ReadError> {
        match (self.largest_minor.take(), self.tours.passed_over.first()) {
            (Some(minor), None) => minor.as_tour,
            (Some(minor), _) if minor.number_count >= FEWEST_NUMBERS_TO_MENTION => minor.as_tour,
            (_, Some(lines)) => Err(ReadError::NoWalk { line: lines.first }),
            (None, None) => Err(ReadError::NoTour),
        }
    }

    fn add_settled(&mut self, blocks: Vec<SettledBlock<'_>>) -> Result<(), ReadError> {
        for block in blocks {
            match block {
                SettledBlock::Rows(rows) => self.add_rows(&rows)?,
                SettledBlock::Tour(tour) => self.add_tour((*tour)?)?,
            }
        }
        Ok(())
    }

    fn add_list(&mut self, mut list: ListBlock) -> Result<(), ReadError> {
        // These are taken first, since reading may join the lines beside the list to it.
        let lines = list.lines;
        let square_count = list.places.len();
        let number_count = if list.is_chess { square_count } else { 2 * square_count };

        let tour = naming_other_size(self.expected, |expected| list::read(&mut list, expected));
        if square_count < SMALLEST_TOUR && !is_path(&tour) {
            if number_count >= FEWEST_NUMBERS_TO_MENTION {
                self.pass_over(lines);
            }
            let minor = MinorBlock { as_tour: tour, number_count, may_be_drawing: false };
            return self.add_minor(minor, lines);
        }
        let tour = tour?;
        understanding::require_walk(&list.places, &tour, self.expected)?;
        let has_dropped_head = lines.first < tour.lines.first;
        if has_dropped_head {
            self.pass_over(Lines { first: lines.first, last: tour.lines.first - 1 });
        }
        self.add_tour(tour)
    }

    fn add_rows(&mut self, rows: &[Row<'_>]) -> Result<(), ReadError> {
        let tour = naming_other_size(self.expected, |expected| grid::read(rows, expected));
        let lines = grid::lines_of(rows);
        let is_valid = tour.as_ref().is_ok_and(FoundTour::is_valid);

        // What fails as one grid may be several.
        if !is_valid && let Some(answer) = posed::answer_in_block(rows) {
            return self.add_tour(grid::read_table(&answer, lines, self.expected, None)?);
        }
        if !is_valid
            && let Some(tours) = grid::read_side_by_side(rows, self.expected)
            && tours.iter().any(FoundTour::is_long)
        {
            for tour in tours {
                self.add_tour(tour)?;
            }
            return Ok(());
        }

        let may_be_drawing = rows.iter().all(|row| row.line.may_be_drawing());
        let cell_count: usize = rows.iter().map(|row| row.line.value_count).sum();
        let is_too_small = cell_count < SMALLEST_TOUR && !is_path(&tour);
        if may_be_drawing || is_too_small || is_chatter(rows, &tour) {
            self.pass_over_unread(rows, None);
            let number_count = rows.iter().map(|row| row.line.counts.numbers).sum();
            let minor = MinorBlock { as_tour: tour, number_count, may_be_drawing };
            return self.add_minor(minor, lines);
        }

        self.pass_over_unread(rows, tour.as_ref().ok().map(|tour| tour.lines));
        if !is_valid && let Some(puzzle) = PosedPuzzle::in_rows(rows) {
            return self.add_puzzle(UnansweredPuzzle { puzzle, as_tour: tour });
        }
        self.add_tour(tour?)
    }

    /// Passes over those of the `rows` that could be part of a tour, and lie outside the lines that
    /// were `read` as one.
    fn pass_over_unread(&mut self, rows: &[Row<'_>], read: Option<Lines>) {
        let is_unread = |row: &&Row<'_>| {
            read.is_none_or(|read| !read.contains(row.line.lines))
                && !row.line.may_be_drawing()
                && !is_row_of_labels(row)
        };
        let unread = || rows.iter().filter(is_unread).map(|row| row.line);
        // Short lines may add up to a narrow grid: `1 4 7 ⏎ 6 - 2 ⏎ 3 8 5`.
        let wordless = unread().filter(|line| !line.has_words());
        let may_be_grid = wordless.map(|line| line.value_count).sum::<usize>() >= SMALLEST_TOUR;
        for line in unread() {
            if may_be_grid || line.counts.numbers >= FEWEST_NUMBERS_TO_MENTION {
                self.pass_over(line.lines);
            }
        }
    }

    /// A grid that looks like a puzzle may itself be a faulty answer to an earlier one.
    fn add_puzzle(&mut self, puzzle: UnansweredPuzzle) -> Result<(), ReadError> {
        if let Ok(tour) = &puzzle.as_tour {
            self.drop_puzzles_answered_by(tour);
        }
        self.unanswered.push_back(puzzle);
        self.judge_unanswered(MOST_UNANSWERED)
    }

    fn drop_puzzles_answered_by(&mut self, tour: &FoundTour) {
        self.unanswered.retain(|unanswered| !unanswered.puzzle.is_answered_by(tour));
    }

    /// Takes the earliest unanswered puzzles for tours after all, until at most `kept` are left.
    fn judge_unanswered(&mut self, kept: usize) -> Result<(), ReadError> {
        while self.unanswered.len() > kept
            && let Some(earliest) = self.unanswered.pop_front()
        {
            self.keep_tour(earliest.as_tour?)?;
        }
        Ok(())
    }

    fn keep_tour(&mut self, tour: FoundTour) -> Result<(), ReadError> {
        if self.tours.found.len() == MOST_TOURS {
            return Err(ReadError::TooManyTours { line: tour.lines.first });
        }
        self.tours.found.push(tour);
        Ok(())
    }

    fn add_minor(&mut self, minor: MinorBlock, lines: Lines) -> Result<(), ReadError> {
        self.minor_count += 1;
        if self.minor_count > MOST_MINOR_BLOCKS {
            return Err(ReadError::TooManyTours { line: lines.first });
        }
        if self.largest_minor.as_ref().is_none_or(|largest| minor.rank() > largest.rank()) {
            self.largest_minor = Some(minor);
        }
        Ok(())
    }
}

/// Reads a block with `read`. If the block fails on the given board but is a whole tour of another
/// size, the result has a remark that names that size.
fn naming_other_size(
    expected: &Expected,
    mut read: impl FnMut(&Expected) -> Result<FoundTour, ReadError>,
) -> Result<FoundTour, ReadError> {
    let mut tour = read(expected)?;
    if !tour.is_valid()
        && let Some(board) = &expected.board
        && let Ok(on_own_board) =
            read(&Expected { leaper: Some(board.leaper()), ..Expected::default() })
        && on_own_board.is_valid()
        && on_own_board.is_long()
    {
        let size = on_own_board.verdict.puzzle.board().size();
        if size != board.size() {
            tour.remarks.push(Remark::OtherSize(size));
        }
    }
    Ok(tour)
}

/// Whether `tour` has more legal moves than chance would give to a few numbers.
fn is_path(tour: &Result<FoundTour, ReadError>) -> bool {
    tour.as_ref().is_ok_and(|tour| tour.verdict.legal_steps >= SHORTEST_PATH)
}

/// Whether the numbers of `row` only count, as column labels do: `0 1 2 3`.
fn is_row_of_labels(row: &Row<'_>) -> bool {
    let row_numbers: Vec<u32> = numbers(row.line.data).collect();
    is_label_sequence(&row_numbers)
}

/// Whether `rows` are only prompts, typed input and labels, such as `Size? 5 5 ⏎ 1 1 ⏎ 1 2 3 4 5`.
/// Rows that can be read as a `tour` are chatter only if they end in labels, which head the next
/// grid.
fn is_chatter(rows: &[Row<'_>], tour: &Result<FoundTour, ReadError>) -> bool {
    if tour.is_ok() && !rows.last().is_some_and(is_row_of_labels) {
        return false;
    }
    let mut numbered = rows.iter().filter(|row| row.line.counts.numbers > 0);
    numbered.all(|row| {
        row.has_own_words || row.line.value_count < SHORTEST_ROW || is_row_of_labels(row)
    })
}
