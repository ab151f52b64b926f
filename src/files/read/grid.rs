//! A tour as a grid of step numbers.

use super::table::{HOLE, Table};
use super::tokens::HUGE;
use super::{Expected, ReadError};
use crate::board::{Board, Size, Square};
use crate::tour::{Claim, Fault};

pub fn claim(mut table: Table, expected: &Expected) -> Result<Claim, ReadError> {
    let size_of = |table: &Table| Size::new(table.rows.len() as u32, table.width() as u32);
    let mut corner = Square::default();
    if expected.board.as_ref().is_none_or(|board| Ok(board.size()) != size_of(&table)) {
        table.trim();
        corner = expected.board.as_ref().map_or(corner, first_row_and_column);
    }
    let size = size_of(&table)?;
    let board = match &expected.board {
        Some(board) => board.clone(),
        // Most likely a whole grid on one line, and no telling how wide.
        None if size.rows == 1 && size.cols > 1 && expected.leaper.short > 0 => {
            return Err(ReadError::OneRow { line: table.rows[0].line });
        }
        None => {
            let is_hole = |at: &Square| {
                table
                    .cells(&table.rows[at.row as usize])
                    .get(at.col as usize)
                    .is_none_or(|&cell| cell == HOLE)
            };
            Board::new(size)
                .with_holes(size.squares().filter(is_hole))?
                .with_leaper(expected.leaper)?
        }
    };

    let numbered = || {
        let rows = table.rows.iter().zip(corner.row..);
        let cells = rows.flat_map(|(cells, row)| {
            table
                .cells(cells)
                .iter()
                .zip(corner.col..)
                .map(move |(&cell, col)| (cell, Square::new(row, col)))
        });
        cells.filter(|&(cell, _)| cell <= HUGE)
    };
    let (count, zeros) = numbered()
        .fold((0, 0), |(count, zeros), (number, _)| (count + 1, zeros + usize::from(number == 0)));
    let highest = numbered().map(|(number, _)| number as usize).max().unwrap_or(0);
    // A program that gives up leaves its zeros on the squares that it did not reach.
    let zero_is_a_step = zeros == 1 || (zeros > 1 && highest > count - zeros);
    let first = usize::from(!zero_is_a_step);

    // A number above the count of numbers comes after a gap, and needs no place.
    let mut places: Vec<Option<Square>> = vec![None; count + 1];
    let (mut repeated, mut repeats) = (None::<(usize, [Square; 2])>, 0);
    for (number, square) in numbered()
        .map(|(number, square)| (number as usize, square))
        .filter(|&(number, _)| number >= first)
    {
        if let Some(other) = places.get_mut(number).and_then(|place| place.replace(square)) {
            repeated =
                repeated.filter(|&(lower, _)| lower <= number).or(Some((number, [other, square])));
            repeats += 1;
        }
    }
    if repeats > 3 && 4 * repeats > count {
        return Err(ReadError::NoNumbering { line: table.rows[0].line });
    }
    let end = repeated.map_or(places.len(), |(number, _)| number);
    let squares: Vec<Square> = places[first..end].iter().map_while(|&place| place).collect();
    let next = first + squares.len();
    let next_fault = match repeated {
        Some((number, squares)) if number == next => {
            Some(Fault::NumberRepeated { number: number as u64, squares })
        }
        _ => (next <= highest).then_some(Fault::NumberMissing(next as u64)),
    };
    Ok(Claim { next_fault, ..super::claim(board, squares)? })
}

fn first_row_and_column(board: &Board) -> Square {
    let Size { rows, cols } = board.size();
    let row = board.squares().next().map_or(0, |first| first.row);
    let col = (0..cols).find(|&col| (0..rows).any(|row| board.contains(Square::new(row, col))));
    Square::new(row, col.unwrap_or(0))
}
