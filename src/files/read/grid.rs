//! The ways to read rows of numbers: as a grid of steps, or as a flat run on a board that is given.

use std::ops::Range;

use super::blocks::Row;
use super::reading::{Choice, MOST_WRITTEN, Reading};
use super::table::{BLANK, HOLE, Table, UNREACHED};
use super::tokens::HUGE;
use super::{Blanks, Expected, FoundTour, Lines, ReadError, Remark, strays, understanding};
use crate::board::{Board, Size, Square};
use crate::tour::Fault;

/// The part of a table that is the board.
struct Grid<'a> {
    table: &'a Table,
    rows: Range<usize>,
    cols: Range<usize>,
    /// Where its top left cell is on the board.
    corner: Square,
}

/// The tour in a block, with the lines that it was read from.
pub fn read(rows: &[Row<'_>], expected: &Expected) -> Result<FoundTour, ReadError> {
    let (all, rows) = (rows, &rows[strays::grid_rows(rows)]);
    let tour = read_with_blanks(rows, expected);
    let solid = &rows[strays::without_short_edges(rows)];
    // Where one row is all that is left, what is wrong with the others says more.
    if matches!(tour, Err(ReadError::OneRow { .. }))
        && all.windows(2).all(|two| two[1].line.gap == 0 && !two[0].has_own_words)
    {
        Table::split(all)?.require_even_rows()?;
    }
    let has_short_edges = (2..rows.len()).contains(&solid.len());
    if !has_short_edges || tour.as_ref().is_ok_and(FoundTour::is_valid) {
        return tour;
    }
    // A count after the grid, such as 25 after the steps 0 to 24, looks like a step that it lacks.
    let is_better = |other: &FoundTour| {
        other.is_valid()
            && !tour.as_ref().is_ok_and(|it| it.verdict.legal_steps > other.verdict.legal_steps)
    };
    read_with_blanks(solid, expected).ok().filter(is_better).map_or(tour, Ok)
}

/// The tours of grids that stand side by side, if that is what the rows are.
pub fn read_side_by_side(rows: &[Row<'_>], expected: &Expected) -> Option<Vec<FoundTour>> {
    let most = rows.iter().map(|row| row.line.values).max()?;
    let is_wide = |row: &Row<'_>| 2 * row.line.values > most;
    let rows = &rows[rows.iter().position(is_wide)?..=rows.iter().rposition(is_wide)?];
    let parts = Table::with_labels(rows).ok()?.side_by_side()?;
    let read = |(part, number)| {
        read_table(part, lines_of(rows), expected, Some(Remark::SideBySide { number })).ok()
    };
    parts.iter().zip(1..).map(read).collect()
}

pub fn read_table(
    table: &Table,
    lines: Lines,
    expected: &Expected,
    remark: Option<Remark>,
) -> Result<FoundTour, ReadError> {
    let mut choice = Choice::new(expected);
    offer_grid(&mut choice, table, expected, remark, false);
    choice.made(lines)
}

pub fn lines_of(rows: &[Row<'_>]) -> Lines {
    rows.iter().map(|row| row.line.lines).reduce(Lines::to).unwrap_or_default()
}

/// Also tells whether the other meaning of the cells without a number would change the verdict.
fn read_with_blanks(rows: &[Row<'_>], expected: &Expected) -> Result<FoundTour, ReadError> {
    let mut tour = best_reading(rows, expected)?;
    let has_blanks = tour.verdict.puzzle.board().holes().next().is_some()
        || tour.verdict.fault == Some(Fault::Unfinished)
        || rows.iter().any(|row| row.line.counts.signs > 0);
    if has_blanks && expected.board.is_none() && expected.blanks.is_none() {
        let blanks = if tour.is_valid() { Blanks::Unvisited } else { Blanks::Holes };
        let other = best_reading(rows, &Expected { blanks: Some(blanks), ..expected.clone() });
        if other.is_ok_and(|other| other.is_valid() != tour.is_valid()) {
            tour.remarks.push(Remark::OtherBlanks(blanks));
        }
    }
    Ok(tour)
}

fn best_reading(rows: &[Row<'_>], expected: &Expected) -> Result<FoundTour, ReadError> {
    let (table, mut choice) = (Table::split(rows)?, Choice::new(expected));
    if let Some(undashed) = &Table::without_dashes(rows) {
        match undashed.require_even_rows() {
            Ok(()) => offer_grid(&mut choice, undashed, expected, None, false),
            Err(uneven) => choice.offer(false, || Err(uneven)),
        }
        if let Some(board) = &expected.board {
            offer_flat_run(&mut choice, undashed, board, expected);
        }
        // As holes, the dashes count only if they give a whole tour.
        if table.require_even_rows().is_ok() {
            offer_grid(&mut choice, &table, expected, None, true);
        }
        return choice.made(lines_of(rows));
    }
    match table.require_even_rows() {
        Ok(()) => offer_grid(&mut choice, &table, expected, None, false),
        Err(_) if let Some(filled) = table.with_last_row_filled() => {
            offer_grid(&mut choice, &filled, expected, None, false)
        }
        Err(uneven) => choice.offer(false, || Err(uneven)),
    }
    if !choice.has_tour()
        && let Some(aligned) = Table::aligned(rows)
    {
        // Rows that are merely short line up as well.
        let is_far_fetched = table.require_even_rows().is_ok() || !aligned.has_inner_blank();
        offer_grid(&mut choice, &aligned, expected, None, is_far_fetched);
    }
    if !choice.has_tour()
        && let Some(packed) = table.without_empty_rows().filter(|it| it.require_even_rows().is_ok())
    {
        offer_grid(&mut choice, &packed, expected, None, true);
    }
    if let Some(board) = expected.board.as_ref().filter(|_| !choice.is_settled()) {
        offer_flat_run(&mut choice, &table, board, expected);
    }
    choice.made(lines_of(rows))
}

/// Offers a lone 0 both as the first step and as a square that was left out.
pub fn offer_grid(
    choice: &mut Choice<'_>,
    table: &Table,
    expected: &Expected,
    remark: Option<Remark>,
    is_far_fetched: bool,
) {
    let zeros = table.filled_cells().filter(|&cell| cell == 0).count();
    let zero_meanings: &[_] = match zeros {
        1 => &[Some(Remark::ZeroIsFirstStep), Some(Remark::ZeroIsLeftOut)],
        // A program that gives up leaves its zeros on the squares that it did not reach.
        _ => &[None],
    };
    for &zero in zero_meanings {
        let reading = || {
            let first = u32::from(zero != Some(Remark::ZeroIsFirstStep));
            let reading = Grid::new(table, expected).reading(first, expected)?;
            Ok(reading.remarking(remark).remarking(zero))
        };
        choice.offer(is_far_fetched, reading);
    }
}

/// Numbers whose rows are not the board's: its steps row by row, or its squares in order of visit.
pub fn offer_flat_run(choice: &mut Choice<'_>, table: &Table, board: &Board, expected: &Expected) {
    let (size, count) = (board.size(), table.filled_cells().count() as u64);
    let has_board_rows =
        (table.rows.len(), table.width()) == (size.rows as usize, size.cols as usize);
    if has_board_rows || count > size.area() + 1 {
        return;
    }
    let is_flat = table.rows.len() == 1 || table.width() == 1;
    if count == size.area() {
        let wrapped =
            Table::wrapping(table.filled_cells().collect(), size.cols as usize, table.first_line());
        offer_grid(choice, &wrapped, expected, Some(Remark::FlatGrid), !is_flat);
    }
    let is_all_numbers = table.filled_cells().all(|cell| cell <= HUGE);
    for from_zero in [true, false].into_iter().filter(|_| is_all_numbers) {
        let square = |number: u32| {
            let index = number.wrapping_sub(u32::from(!from_zero));
            Square::new(index / size.cols, index % size.cols)
        };
        let reading = || {
            let reading =
                Reading::of_squares(board.clone(), table.filled_cells().map(square).collect());
            Ok(reading?.remarking(Some(Remark::SquareNumbers { from_zero })))
        };
        choice.offer(!is_flat, reading);
    }
}

fn is_hole(cell: u32, blanks: Option<Blanks>) -> bool {
    match blanks {
        None => cell == BLANK || cell == HOLE,
        Some(Blanks::Holes) => cell > HUGE,
        Some(Blanks::Unvisited) => false,
    }
}

impl<'a> Grid<'a> {
    /// Outer rows and columns without squares are dropped, unless the board that is given has them.
    fn new(table: &'a Table, expected: &Expected) -> Self {
        let (height, width) = (table.rows.len(), table.width());
        let mut corner = Square::default();
        let (rows, cols) = match &expected.board {
            Some(board) if Size::new(height as u32, width as u32) == Ok(board.size()) => {
                (0..height, 0..width)
            }
            Some(board) => {
                corner = first_row_and_column(board);
                let drawn = table.inside(|cell| cell > HUGE && cell != UNREACHED);
                let Size { rows, cols } = board.size();
                let is_larger = drawn.0.len() > rows as usize || drawn.1.len() > cols as usize;
                match is_larger.then(|| inside_border(table, board.size())).flatten() {
                    Some(inside) => {
                        corner = Square::default();
                        inside
                    }
                    None => drawn,
                }
            }
            None => table.inside(|cell| cell == BLANK || is_hole(cell, expected.blanks)),
        };
        Self { table, rows, cols, corner }
    }

    /// Each square with its cell. A short row leaves out the blanks at its end.
    fn cells(&self) -> impl Iterator<Item = (Square, u32)> {
        self.table.rows[self.rows.clone()].iter().zip(self.corner.row..).flat_map(|(cells, row)| {
            let cells = self.table.cells(cells).iter().take(self.cols.end).skip(self.cols.start);
            cells.zip(self.corner.col..).map(move |(&cell, col)| (Square::new(row, col), cell))
        })
    }

    fn board(&self, expected: &Expected) -> Result<Board, ReadError> {
        if let Some(board) = &expected.board {
            return Ok(board.clone());
        }
        let size = Size::new(self.rows.len() as u32, self.cols.len() as u32)?;
        let is_full = || self.cells().all(|(_, cell)| cell <= HUGE);
        understanding::require_room(size, is_full, self.table.first_line(), expected)?;
        let is_missing = |at: &Square| {
            let row = self.table.cells(&self.table.rows[self.rows.start + at.row as usize]);
            let cell = row.get(self.cols.start + at.col as usize).copied().unwrap_or(BLANK);
            is_hole(cell, expected.blanks)
        };
        if size.area() > self.cells().count() as u64 {
            size.allow_custom()?;
        }
        let board = Board::new(size).with_holes(size.squares().filter(is_missing))?;
        Ok(board.with_leaper(expected.leaper())?)
    }

    fn reading(&self, first: u32, expected: &Expected) -> Result<Reading, ReadError> {
        let numbered = || self.cells().filter(|(_, number)| (first..=HUGE).contains(number));
        let (count, highest) =
            numbered().fold((0, 0), |(count, highest), (_, it)| (count + 1, it.max(highest)));
        let zeros = self.table.filled_cells().filter(|&cell| cell == 0).count();
        let repeats = self.table.repeats() - zeros.saturating_sub(1);
        let cells = self.cells().count();
        let too_high = numbered().filter(|&(_, number)| number as usize > 2 * cells).count();
        if (repeats > 3 && 4 * repeats > count) || (too_high > 3 && 2 * too_high > count) {
            return Err(ReadError::NoNumbering { line: self.table.first_line() });
        }
        let board = self.board(expected)?;

        // A number above the count of numbers comes after a gap, and needs no place.
        let mut places: Vec<Option<Square>> = vec![None; count + 1];
        let mut repeated = None::<(u32, [Square; 2])>;
        for (square, number) in numbered() {
            let other = places.get_mut(number as usize).and_then(|place| place.replace(square));
            if let Some(other) = other
                && repeated.is_none_or(|(lowest, _)| number < lowest)
            {
                repeated = Some((number, [other, square]));
            }
        }
        let end = repeated.map_or(places.len(), |(number, _)| number as usize);
        let squares: Vec<Square> =
            places[first as usize..end].iter().map_while(|&place| place).collect();
        drop(places);
        let next = first + squares.len() as u32;

        let is_small = board.size().area() <= MOST_WRITTEN;
        let mut reading = Reading::of_squares(board, squares)?;
        reading.claim.next_fault = match repeated {
            Some((number, squares)) if number == next => {
                Some(Fault::NumberRepeated { number: number.into(), squares })
            }
            _ => (next <= highest).then_some(Fault::NumberMissing(next.into())),
        };
        if is_small {
            let later = numbered().filter(|&(_, number)| number >= next);
            reading.leftovers = later.take(MOST_WRITTEN as usize).collect();
        }
        Ok(reading)
    }
}

/// The rows and columns of a board of this `size` within a border of cells such as -1, which spares
/// a program its checks of bounds. Squares that were not reached may have the same sign, so the
/// border is taken to be as wide on each side wherever the numbers allow it.
fn inside_border(table: &Table, size: Size) -> Option<(Range<usize>, Range<usize>)> {
    let around = |numbered: Range<usize>, length: usize, side: u32| {
        let spare = length.checked_sub(side as usize)?;
        let starts = [spare / 2, spare, 0, numbered.start.min(spare)];
        let mut ranges = starts.into_iter().map(|start| start..start + side as usize);
        ranges.find(|range| range.start <= numbered.start && numbered.end <= range.end)
    };
    let (rows, cols) = table.inside(|cell| cell > HUGE);
    Some((around(rows, table.rows.len(), size.rows)?, around(cols, table.width(), size.cols)?))
}

fn first_row_and_column(board: &Board) -> Square {
    let Size { rows, cols } = board.size();
    let row = board.squares().next().map_or(0, |first| first.row);
    let col = (0..cols).find(|&col| (0..rows).any(|row| board.contains(Square::new(row, col))));
    Square::new(row, col.unwrap_or(0))
}
