//! A puzzle that a program prints before its own answer is a note.

use super::blocks::Row;
use super::table::Table;
use super::tokens::HUGE;
use super::{FoundTour, Remark, strays};
use crate::board::{MAX_SQUARES_WITH_GIVENS, Square};

/// A grid with fewer cells open is an attempt at a tour, and is judged.
const FEWEST_OPEN_CELLS: usize = 4;

/// The numbers of a grid that may be a puzzle, each with its cell.
pub struct Posed {
    givens: Vec<(u32, Square)>,
}

impl Posed {
    pub fn in_rows(rows: &[Row<'_>]) -> Option<Self> {
        let numbers: usize = rows.iter().map(|row| row.line.counts.numbers).sum();
        if numbers as u64 > 2 * MAX_SQUARES_WITH_GIVENS {
            return None;
        }
        let solid = &rows[strays::without_short_edges(rows)];
        let split = Table::split(solid).ok().filter(|table| table.require_even_rows().is_ok());
        let from_split = split.and_then(|table| Self::in_table(&table));
        from_split.or_else(|| Self::in_table(&Table::aligned(rows)?))
    }

    fn in_table(table: &Table) -> Option<Self> {
        let mut givens = Vec::new();
        for (row, cells) in (0..).zip(&table.rows) {
            for (col, &cell) in (0..).zip(table.cells(cells)) {
                if (1..=HUGE).contains(&cell) {
                    givens.push((cell, Square::new(row, col)));
                }
            }
        }
        let open_cells = table.rows.len() * table.width() - givens.len();
        (!givens.is_empty() && open_cells >= FEWEST_OPEN_CELLS).then_some(Self { givens })
    }

    /// Whether the tour, right or wrong, has every given number in its place, and several more. The
    /// two may differ in their margins.
    pub fn is_answered_by(&self, tour: &FoundTour) -> bool {
        let written = tour.verdict.legal_steps as usize + tour.after_fault.len();
        if written < self.givens.len() + FEWEST_OPEN_CELLS {
            return false;
        }
        let mut pairs = Vec::new();
        for &(number, given) in &self.givens {
            let Some(answered) = square_numbered(tour, number) else { return false };
            pairs.push([given, answered]);
        }
        pairs.windows(2).all(|two| lie_alike([two[0][0], two[1][0]], [two[0][1], two[1][1]]))
    }
}

/// Whether two numbers, in reading order, lie to each other in the answer as they do in the puzzle.
/// A row of signs such as `--` passes for a ruled line, so the puzzle may lack rows between them.
fn lie_alike(in_puzzle: [Square; 2], in_answer: [Square; 2]) -> bool {
    let down = |[from, to]: [Square; 2]| i64::from(to.row) - i64::from(from.row);
    let right = |[from, to]: [Square; 2]| i64::from(to.col) - i64::from(from.col);
    let rows_agree = match down(in_puzzle) {
        0 => down(in_answer) == 0,
        rows => down(in_answer) >= rows,
    };
    rows_agree && right(in_puzzle) == right(in_answer)
}

/// The answer, if the block is a puzzle with its answer beside it, or directly below.
pub fn answer_in_block(rows: &[Row<'_>]) -> Option<Table> {
    if rows.iter().map(|row| row.line.values as u64).sum::<u64>() > 4 * MAX_SQUARES_WITH_GIVENS {
        return None;
    }
    let table = Table::with_labels(&rows[strays::without_short_edges(rows)]).ok()?;
    table.require_even_rows().ok()?;
    let is_pair = |[puzzle, answer]: &[Table; 2]| {
        let is_open = |cell: u32| !(1..=HUGE).contains(&cell);
        let mut filled_in = 0;
        for (given, written) in puzzle.all_cells().zip(answer.all_cells()) {
            if is_open(given) && !is_open(written) {
                filled_in += 1;
            } else if !is_open(given) && given != written {
                return false;
            }
        }
        filled_in >= FEWEST_OPEN_CELLS && !puzzle.all_cells().all(is_open)
    };
    let [_, answer] = table.halves().into_iter().find(is_pair)?;
    Some(answer)
}

/// The square on which the text of a tour has this number.
fn square_numbered(tour: &FoundTour, number: u32) -> Option<Square> {
    let step = u64::from(number) + u64::from(tour.remarks.contains(&Remark::ZeroIsFirstStep));
    let on_walk = tour.verdict.walk.as_ref().and_then(|walk| walk.square_at(step));
    let after_fault = || tour.after_fault.iter().find(|&&(_, written)| written == number);
    on_walk.or_else(|| Some(after_fault()?.0))
}
