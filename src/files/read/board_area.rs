//! Turns a table of step numbers into a board and a path on it.

use std::ops::Range;

use super::reading::{MOST_WRITTEN, Reading};
use super::table::{BLANK, CellRect, HOLE, Table, UNREACHED, is_number};
use super::{Blanks, Expected, ReadError, understanding};
use crate::board::{Board, Size, Square};
use crate::tour::Fault;

/// Up to this many repeated or impossible numbers are always faults of a tour, however small the
/// grid. `1 4 4 ⏎ 4 2 4` gets a verdict.
const MOST_WRONG_NUMBERS: usize = 3;

/// If more than one number in this many is a repeat, the grid shows something other than steps,
/// such as each square's count of moves: `2 3 3 2 ⏎ 3 4 4 3`.
const REPEATED_ONE_IN: usize = 4;

/// A number above this many times the count of cells is no step. If most are, the grid shows
/// something else, such as timings.
const TOO_HIGH_FACTOR: usize = 2;

/// The part of a table that is the board.
pub struct BoardArea<'a> {
    table: &'a Table,
    rect: CellRect,
    /// The square on which the top left cell of `rect` lies.
    corner: Square,
}

/// The lowest number that a grid has twice.
#[derive(Clone, Copy)]
struct RepeatedNumber {
    number: u32,
    squares: [Square; 2],
}

impl<'a> BoardArea<'a> {
    /// Outer rows and columns without squares are dropped, unless the board that is given has them.
    pub fn new(table: &'a Table, expected: &Expected) -> Self {
        let at_origin = |rect| Self { table, rect, corner: Square::default() };
        let Some(board) = &expected.board else {
            return at_origin(table.inside(|cell| cell == BLANK || is_hole(cell, expected.blanks)));
        };
        let size = board.size();
        let whole = CellRect { rows: 0..table.rows.len(), cols: 0..table.width() };
        if Size::new(whole.rows.len() as u32, whole.cols.len() as u32) == Ok(size) {
            return at_origin(whole);
        }
        let drawn = table.inside(|cell| !is_number(cell) && cell != UNREACHED);
        let is_too_large =
            drawn.rows.len() > size.rows as usize || drawn.cols.len() > size.cols as usize;
        if is_too_large && let Some(rect) = inside_border(table, size) {
            return at_origin(rect);
        }
        Self { table, rect: drawn, corner: first_row_and_column(board) }
    }

    /// The path from the number `first_step` up to the first number that is missing or repeated.
    pub fn reading(&self, first_step: u32, expected: &Expected) -> Result<Reading, ReadError> {
        let mut count = 0;
        let mut highest = 0;
        for (_, number) in self.numbers_from(first_step) {
            count += 1;
            highest = highest.max(number);
        }
        self.require_numbering(first_step, count)?;
        let board = self.board(expected)?;
        let keeps_leftovers = board.size().area() <= MOST_WRITTEN;

        let (path, repeated) = self.path(first_step, count);
        let next_number = first_step + path.len() as u32;
        let mut reading = Reading::of_squares(board, path)?;
        reading.claim.next_fault = match repeated {
            Some(RepeatedNumber { number, squares }) if number == next_number => {
                Some(Fault::NumberRepeated { number: number.into(), squares })
            }
            _ if next_number <= highest => Some(Fault::NumberMissing(next_number.into())),
            _ => None,
        };
        if keeps_leftovers {
            reading.leftovers =
                self.numbers_from(next_number).take(MOST_WRITTEN as usize).collect();
        }
        Ok(reading)
    }

    /// Each square with its cell. A short row leaves out the blanks at its end.
    fn cells(&self) -> impl Iterator<Item = (Square, u32)> {
        let rows = &self.table.rows[self.rect.rows.clone()];
        rows.iter().zip(self.corner.row..).flat_map(|(table_row, row)| {
            let cells = self.table.cells(table_row).iter().copied();
            let inside = cells.take(self.rect.cols.end).skip(self.rect.cols.start);
            inside.zip(self.corner.col..).map(move |(cell, col)| (Square::new(row, col), cell))
        })
    }

    /// Each square whose number is `lowest` or higher, with that number.
    fn numbers_from(&self, lowest: u32) -> impl Iterator<Item = (Square, u32)> {
        self.cells().filter(move |&(_, cell)| is_number(cell) && cell >= lowest)
    }

    /// Fails if the numbers from `first_step` on, of which there are `count`, cannot be meant as
    /// steps.
    fn require_numbering(&self, first_step: u32, count: usize) -> Result<(), ReadError> {
        // Zeros may stand on any number of squares that were not reached.
        let repeats = self.table.repeats() - self.table.zero_count().saturating_sub(1);
        let highest_credible = TOO_HIGH_FACTOR * self.cells().count();
        let too_high = self
            .numbers_from(first_step)
            .filter(|&(_, number)| number as usize > highest_credible)
            .count();
        let many_repeat = repeats > MOST_WRONG_NUMBERS && REPEATED_ONE_IN * repeats > count;
        let most_are_too_high = too_high > MOST_WRONG_NUMBERS && 2 * too_high > count;
        if many_repeat || most_are_too_high {
            return Err(ReadError::NoNumbering { line: self.table.first_line() });
        }
        Ok(())
    }

    /// The board that is given, or else the one that the cells draw.
    fn board(&self, expected: &Expected) -> Result<Board, ReadError> {
        if let Some(board) = &expected.board {
            return Ok(board.clone());
        }
        let size = Size::new(self.rect.rows.len() as u32, self.rect.cols.len() as u32)?;
        let is_full = || self.cells().all(|(_, cell)| is_number(cell));
        understanding::require_room(size, is_full, self.table.first_line(), expected)?;
        // One long row among many short ones spans far more squares than the text has cells.
        if size.area() > self.cells().count() as u64 {
            size.allow_custom()?;
        }
        let is_cut_out = |square: &Square| {
            let row = &self.table.rows[self.rect.rows.start + square.row as usize];
            let cell = self.table.cells(row).get(self.rect.cols.start + square.col as usize);
            is_hole(cell.copied().unwrap_or(BLANK), expected.blanks)
        };
        let board = Board::new(size).with_holes(size.squares().filter(is_cut_out))?;
        Ok(board.with_leaper(expected.leaper())?)
    }

    /// The squares from `first_step` on, for as long as each number is there exactly once. The area
    /// has `count` numbers from `first_step` on.
    fn path(&self, first_step: u32, count: usize) -> (Vec<Square>, Option<RepeatedNumber>) {
        let mut square_of: Vec<Option<Square>> = vec![None; count + 1];
        let mut repeated: Option<RepeatedNumber> = None;
        for (square, number) in self.numbers_from(first_step) {
            // A number above the count of numbers comes after a gap, and is never reached.
            let Some(slot) = square_of.get_mut(number as usize) else { continue };
            if let Some(earlier) = slot.replace(square)
                && repeated.is_none_or(|lowest| number < lowest.number)
            {
                repeated = Some(RepeatedNumber { number, squares: [earlier, square] });
            }
        }
        let end = repeated.map_or(square_of.len(), |lowest| lowest.number as usize);
        let path = square_of[first_step as usize..end].iter().map_while(|&slot| slot).collect();
        (path, repeated)
    }
}

fn is_hole(cell: u32, blanks: Option<Blanks>) -> bool {
    match blanks {
        None => cell == BLANK || cell == HOLE,
        Some(Blanks::Holes) => !is_number(cell),
        Some(Blanks::Unvisited) => false,
    }
}

/// The cells of a board of this `size` within a border of cells such as -1, which spares a program
/// its checks of bounds. `None` if the numbers do not fit into that size.
fn inside_border(table: &Table, size: Size) -> Option<CellRect> {
    let numbered = table.inside(|cell| !is_number(cell));
    Some(CellRect {
        rows: side_around(numbered.rows, table.rows.len(), size.rows as usize)?,
        cols: side_around(numbered.cols, table.width(), size.cols as usize)?,
    })
}

/// A range of `side` rows or columns, out of `length`, that contains the `numbered` ones. The rest
/// is the border. Squares that were not reached may have the same sign as the border, so its width
/// at each end has to be guessed.
fn side_around(numbered: Range<usize>, length: usize, side: usize) -> Option<Range<usize>> {
    let border = length.checked_sub(side)?;
    // The border is split evenly, is all before the board, is all after it, or ends at the numbers.
    let starts = [border / 2, border, 0, numbered.start.min(border)];
    let mut candidates = starts.into_iter().map(|start| start..start + side);
    candidates.find(|range| range.start <= numbered.start && numbered.end <= range.end)
}

/// The first row and the first column of `board` that have a square. A board that is all holes has
/// neither, and gets its top left corner.
fn first_row_and_column(board: &Board) -> Square {
    let Some(first) = board.squares().next() else { return Square::default() };
    let has_square = |col| (0..board.size().rows).any(|row| board.contains(Square::new(row, col)));
    let col = (0..first.col).find(|&col| has_square(col)).unwrap_or(first.col);
    Square::new(first.row, col)
}
