//! A board with numbers in it: a puzzle.
//!
//! `rows` says which lines are the grid, and `header` whether the first of them gives its size.
//! `cells` holds the grid, and `signs` settles what its cells without a number are.

mod cells;
mod header;
mod rows;
mod signs;

use std::collections::HashSet;

use cells::{CellRows, Frame};
use rows::PuzzleText;

use super::blocks::Row;
use super::reading::Reading;
use super::{Expected, FoundTour, Lines, ReadError, Remark, grid};
use crate::board::{Conditions, MAX_SQUARES_WITH_GIVENS, Size};
use crate::files::Guess;
use crate::tour::Fault;

/// No puzzle takes more, however it is drawn.
const MOST_BYTES: usize = 100 * MAX_SQUARES_WITH_GIVENS as usize;

/// With fewer numbers missing below its highest, a grid is more likely a faulty tour. A large grid
/// must lack one in `MISSING_ONE_IN` as well.
const FEWEST_MISSING: u64 = 4;
const MISSING_ONE_IN: u64 = 5;

/// A puzzle may have one number twice by a slip. With more repeats the numbers are something else.
const MOST_REPEATS: usize = 1;

/// Narrower grids are more likely lists of pairs.
const SHORTEST_SIDE: u32 = 3;

pub struct PuzzleAsRead {
    /// The piece is the knight.
    pub conditions: Conditions,
    pub guesses: Vec<Guess>,
    lines: Lines,
}

/// `None` unless the text has a row with a number above 1.
pub fn read_puzzle(text: &str) -> Option<Result<PuzzleAsRead, ReadError>> {
    let source = PuzzleText::new(&text[..text.floor_char_boundary(MOST_BYTES)]);
    let rows = source.rows();
    if !rows.iter().any(|row| row.line.steps().any(|number| number > 1)) {
        return None;
    }
    if text.len() > MOST_BYTES {
        return Some(Err(ReadError::PuzzleTooLarge));
    }
    Some(read_rows(&source, &rows))
}

/// The puzzle in a grid that lacks many numbers from the middle of its sequence.
pub fn likely_puzzle(text: &str) -> Option<PuzzleAsRead> {
    if text.len() > MOST_BYTES {
        return None;
    }
    let puzzle = read_puzzle(text)?.ok()?;
    let numbers: Vec<u64> = puzzle.conditions.givens.iter().map(|(number, _)| number).collect();
    let Size { rows, cols } = puzzle.conditions.board.size();
    (lacks_many(&numbers) && rows.min(cols) >= SHORTEST_SIDE).then_some(puzzle)
}

/// What is wrong with the cells of a grid that lacks as many numbers as a puzzle does.
pub fn flaw_in_likely_puzzle(text: &str) -> Option<ReadError> {
    if text.len() > MOST_BYTES {
        return None;
    }
    let error = read_puzzle(text)?.err()?;
    let is_about_cells = matches!(
        error,
        ReadError::NotInPuzzle { .. }
            | ReadError::UnclearHole { .. }
            | ReadError::UnclearDash { .. }
    );
    let source = PuzzleText::new(text);
    let mut rows = source.rows();
    if rows.first().is_some_and(|first| header::size_on(&first.line).is_some()) {
        rows.remove(0);
    }
    let numbers: Vec<u64> = rows.iter().flat_map(|row| row.line.steps()).map(u64::from).collect();
    // The line that is refused may not be among the rows.
    let room = (rows.len() + 1) * rows.iter().map(|row| row.line.width()).max()?;
    let have_room = numbers.iter().all(|&number| number <= room as u64);
    (is_about_cells && have_room && lacks_many(&numbers)).then_some(error)
}

/// The same grid as a tour, which its first missing number makes invalid.
pub fn as_tour(text: &str, expected: &Expected) -> Option<FoundTour> {
    let PuzzleAsRead { conditions, lines, guesses: _ } = likely_puzzle(text)?;
    let Conditions { board, givens, end: _, closed: _, symmetry: _ } = conditions;
    let squares = Vec::from_iter((1..).map_while(|step| givens.square_of(step)));
    let missing = squares.len() as u64 + 1;
    let board = expected.board.clone().or(board.with_leaper(expected.leaper()).ok())?;
    let mut reading = Reading::of_squares(board, squares).ok()?.remarking(Some(Remark::Puzzle));
    reading.claim.next_fault = Some(Fault::NumberMissing(missing));
    let later = givens.iter().filter(|&(number, _)| number > missing);
    reading.leftovers = later.map(|(number, square)| (square, number as u32)).collect();
    Some(FoundTour { lines, ..reading.judge(expected).ok()?.1 })
}

fn lacks_many(numbers: &[u64]) -> bool {
    let highest = numbers.iter().copied().max().unwrap_or(0);
    let missing = highest.saturating_sub(numbers.len() as u64);
    let repeats = numbers.len() - numbers.iter().collect::<HashSet<_>>().len();
    missing >= FEWEST_MISSING.max(highest / MISSING_ONE_IN) && repeats <= MOST_REPEATS
}

/// The first row is a header if it gives the size of the others.
fn read_rows(source: &PuzzleText, rows: &[Row<'_>]) -> Result<PuzzleAsRead, ReadError> {
    let [first, below @ ..] = rows else { return Err(ReadError::Empty) };
    let Some(size) = header::size_on(&first.line).filter(|_| !below.is_empty()) else {
        return read_grid(source, rows, &source.cells(rows)?, None);
    };
    let line = first.line.lines.first;
    let is_like_a_row = below.iter().any(|row| row.line.width() == first.line.width());
    match source.cells(below) {
        Ok(cells) if let Some(frame) = cells.frame_of_size(size) => {
            match read_grid(source, below, &cells, Some(frame)) {
                Ok(puzzle) if is_like_a_row => return Ok(puzzle.doubting(Guess::SizeLine(line))),
                // The numbers need the first row too.
                Err(ReadError::Board(_)) if is_like_a_row => {}
                outcome => return outcome,
            }
        }
        // The fault is in the grid, whatever its first line is.
        Err(error) if !is_like_a_row => return Err(error),
        _ => {}
    }
    let puzzle = read_grid(source, rows, &source.cells(rows)?, None)?;
    Ok(if is_like_a_row { puzzle } else { puzzle.doubting(Guess::RowLine(line)) })
}

/// `frame` is the part of the `cells` that a header has named.
fn read_grid(
    source: &PuzzleText,
    rows: &[Row<'_>],
    cells: &CellRows,
    frame: Option<Frame>,
) -> Result<PuzzleAsRead, ReadError> {
    let has_header = frame.is_some();
    let (conditions, guesses) = signs::settle(cells, frame)?;
    let puzzle = PuzzleAsRead { conditions, guesses, lines: grid::lines_of(rows) };
    Ok(match source.note_like_a_row(rows) {
        Some(line) if !has_header => puzzle.doubting(Guess::NoteLine(line)),
        _ => puzzle,
    })
}

impl PuzzleAsRead {
    /// With one more guess, unless the highest number is the number of squares and so bears it out.
    fn doubting(mut self, guess: Guess) -> Self {
        if self.conditions.givens.square_of(self.conditions.board.square_count()).is_none() {
            self.guesses.push(guess);
        }
        self
    }
}
