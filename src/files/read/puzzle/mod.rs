//! Reads a puzzle: a board with given numbers in it, such as `1 . . ⏎ . . 2 ⏎ 7 . .`.
//!
//! `rows` says which lines are the grid, and `header` whether the first of them gives its size.
//! `cells` holds the grid, and `signs` settles what its cells without a number are.

mod cells;
mod header;
mod rows;
mod signs;

use std::collections::HashSet;

use cells::CellRows;
use rows::PuzzleText;

use super::blocks::Row;
use super::reading::Reading;
use super::table::CellRect;
use super::{Expected, FoundTour, Lines, ReadError, Remark, grid};
use crate::board::{Conditions, MAX_SQUARES_WITH_GIVENS, Size};
use crate::files::Guess;
use crate::tour::Fault;

/// The longest text of a puzzle. No way to draw one takes 100 bytes for a square.
const MOST_BYTES: usize = 100 * MAX_SQUARES_WITH_GIVENS as usize;

/// With fewer numbers missing below its highest, a grid is more likely a faulty tour:
/// `1 4 7 10 ⏎ 8 . 2 5 ⏎ 3 6 9 12`.
const FEWEST_MISSING: u64 = 4;

/// A puzzle also lacks at least one in this many of the numbers below its highest. A large faulty
/// tour may lack more than `FEWEST_MISSING`.
const MISSING_ONE_IN: u64 = 5;

/// A puzzle may have one number twice by a slip. With more repeats the numbers are something else.
const MOST_REPEATS: usize = 1;

/// Narrower grids are more likely lists of pairs.
const SHORTEST_SIDE: u32 = 3;

pub struct PuzzleAsRead {
    /// The board and its given numbers. The piece is the knight.
    pub conditions: Conditions,
    pub guesses: Vec<Guess>,
    lines: Lines,
}

/// Reads `text` as a puzzle. `None` unless it has a row with a number above 1, since it is
/// otherwise a plain board.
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
    if lacks_many(&numbers) && rows.min(cols) >= SHORTEST_SIDE { Some(puzzle) } else { None }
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
    if !is_about_cells {
        return None;
    }
    let source = PuzzleText::new(text);
    let mut rows = source.rows();
    if rows.first().is_some_and(|first| header::size_on(&first.line).is_some()) {
        rows.remove(0);
    }
    let numbers: Vec<u64> = rows.iter().flat_map(|row| row.line.steps()).map(u64::from).collect();
    let width = rows.iter().map(|row| row.line.width()).max()?;
    // The line that is refused may not be among the rows.
    let most_cells = (rows.len() + 1) * width;
    let numbers_fit = numbers.iter().all(|&number| number <= most_cells as u64);
    if numbers_fit && lacks_many(&numbers) { Some(error) } else { None }
}

/// The [`likely_puzzle`] in `text` as a tour, which its first missing number makes invalid.
pub fn as_tour(text: &str, expected: &Expected) -> Option<FoundTour> {
    let PuzzleAsRead { conditions, lines, guesses: _ } = likely_puzzle(text)?;
    let Conditions { board, givens, end: _, closed: _, symmetry: _ } = conditions;
    let squares: Vec<_> = (1..).map_while(|step| givens.square_of(step)).collect();
    let missing = squares.len() as u64 + 1;
    let board = match &expected.board {
        Some(given) => given.clone(),
        None => board.with_leaper(expected.leaper()).ok()?,
    };
    let mut reading = Reading::of_squares(board, squares).ok()?.with_remark(Some(Remark::Puzzle));
    reading.claim.next_fault = Some(Fault::NumberMissing(missing));
    let later = givens.iter().filter(|&(number, _)| number > missing);
    reading.leftovers = later.map(|(number, square)| (square, number as u32)).collect();
    let tour = reading.judge(expected).ok()?.tour;
    Some(FoundTour { lines, ..tour })
}

/// Whether `numbers` have the gaps of a puzzle, and hardly a repeat.
fn lacks_many(numbers: &[u64]) -> bool {
    let Some(&highest) = numbers.iter().max() else { return false };
    let missing = highest.saturating_sub(numbers.len() as u64);
    let repeats = numbers.len() - numbers.iter().collect::<HashSet<_>>().len();
    missing >= FEWEST_MISSING.max(highest / MISSING_ONE_IN) && repeats <= MOST_REPEATS
}

/// Reads the `rows` of `source`. The first is a header if it gives the size of the others.
///
/// It may be unclear which it is. `3,,` gives the size of the three rows below it, but is shaped
/// like a fourth. The choice is then named as a guess.
fn read_rows(source: &PuzzleText, rows: &[Row<'_>]) -> Result<PuzzleAsRead, ReadError> {
    let [first, below @ ..] = rows else { return Err(ReadError::Empty) };
    let read_without_header = || read_grid(source, rows, &source.cells(rows)?, None);
    if below.is_empty() {
        return read_without_header();
    }
    let Some(size) = header::size_on(&first.line) else { return read_without_header() };
    let line = first.line.lines.first;
    let is_like_a_row = below.iter().any(|row| row.line.width() == first.line.width());
    match source.cells(below) {
        Ok(cells) if let Some(rect) = cells.rect_of_size(size) => {
            match read_grid(source, below, &cells, Some(rect)) {
                Ok(puzzle) if is_like_a_row => {
                    return Ok(puzzle.with_guess_if_unsure(Guess::SizeLine(line)));
                }
                // The rows below are refused by themselves, as when their numbers need the first
                // row too. So the first line is read as a row after all.
                Err(ReadError::Board(_)) if is_like_a_row => {}
                outcome => return outcome,
            }
        }
        // The fault is in the grid, whatever its first line is.
        Err(error) if !is_like_a_row => return Err(error),
        _ => {}
    }
    let puzzle = read_without_header()?;
    Ok(if is_like_a_row { puzzle } else { puzzle.with_guess_if_unsure(Guess::RowLine(line)) })
}

/// The puzzle in the `cells` of `rows`. `header_rect` is the part of them that a header has named.
fn read_grid(
    source: &PuzzleText,
    rows: &[Row<'_>],
    cells: &CellRows,
    header_rect: Option<CellRect>,
) -> Result<PuzzleAsRead, ReadError> {
    let has_header = header_rect.is_some();
    let (conditions, guesses) = signs::settle(cells, header_rect)?;
    let puzzle = PuzzleAsRead { conditions, guesses, lines: grid::lines_of(rows) };
    if !has_header && let Some(line) = source.note_like_a_row(rows) {
        return Ok(puzzle.with_guess_if_unsure(Guess::NoteLine(line)));
    }
    Ok(puzzle)
}

impl PuzzleAsRead {
    /// Adds `guess`, unless the highest number is the number of squares and so bears the reading
    /// out.
    fn with_guess_if_unsure(mut self, guess: Guess) -> Self {
        let last_step = self.conditions.board.square_count();
        if self.conditions.givens.square_of(last_step).is_none() {
            self.guesses.push(guess);
        }
        self
    }
}
