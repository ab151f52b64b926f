//! Recognises a puzzle that a program prints before its own answer. Such a puzzle is a note, and no
//! invalid tour.

use super::blocks::Row;
use super::table::{Table, is_step};
use super::{FoundTour, Remark, strays};
use crate::board::{MAX_SQUARES_WITH_GIVENS, Square};

/// A grid with fewer cells open, such as `1 4 7 10 ⏎ 8 . 2 5 ⏎ 3 6 9 12`, is an attempt at a tour,
/// and is judged.
const FEWEST_OPEN_CELLS: usize = 4;

/// Room for the largest puzzle with its labels and margins.
const MOST_CELLS: u64 = 2 * MAX_SQUARES_WITH_GIVENS;

/// The numbers of a grid that may be a puzzle.
pub struct PosedPuzzle {
    /// Each number with its cell, in reading order.
    givens: Vec<(u32, Square)>,
}

/// Where a given number stands in a puzzle, and where in its answer.
#[derive(Clone, Copy)]
struct GivenInAnswer {
    in_puzzle: Square,
    in_answer: Square,
}

impl PosedPuzzle {
    /// `None` unless the `rows` are a grid with some numbers and several open cells.
    pub fn in_rows(rows: &[Row<'_>]) -> Option<Self> {
        let number_count: usize = rows.iter().map(|row| row.line.counts.numbers).sum();
        if number_count as u64 > MOST_CELLS {
            return None;
        }
        let solid = &rows[strays::without_short_edges(rows)];
        if let Ok(table) = Table::split(solid)
            && table.has_even_rows()
            && let Some(puzzle) = Self::in_table(&table)
        {
            return Some(puzzle);
        }
        Self::in_table(&Table::aligned(rows)?)
    }

    fn in_table(table: &Table) -> Option<Self> {
        let mut givens = Vec::new();
        for (row, table_row) in (0..).zip(&table.rows) {
            for (col, &cell) in (0..).zip(table.cells(table_row)) {
                if is_step(cell) {
                    givens.push((cell, Square::new(row, col)));
                }
            }
        }
        let open_cells = table.rows.len() * table.width() - givens.len();
        if givens.is_empty() || open_cells < FEWEST_OPEN_CELLS {
            return None;
        }
        Some(Self { givens })
    }

    /// Whether `tour`, right or wrong, has every given number in its place, and several more. The
    /// two may differ in their margins, so only the distances between the numbers are compared.
    pub fn is_answered_by(&self, tour: &FoundTour) -> bool {
        let numbers_in_tour = tour.verdict.legal_steps as usize + tour.after_fault.len();
        if numbers_in_tour < self.givens.len() + FEWEST_OPEN_CELLS {
            return false;
        }
        let mut located = Vec::new();
        for &(number, in_puzzle) in &self.givens {
            let Some(in_answer) = square_numbered(tour, number) else { return false };
            located.push(GivenInAnswer { in_puzzle, in_answer });
        }
        located.windows(2).all(|pair| lie_alike(pair[0], pair[1]))
    }
}

/// Whether two numbers, in reading order, lie to each other in the answer as they do in the puzzle.
/// A row of signs such as `--` passes for a ruled line, so the puzzle may lack rows between them.
fn lie_alike(first: GivenInAnswer, second: GivenInAnswer) -> bool {
    let distance = |from: u32, to: u32| i64::from(to) - i64::from(from);
    let down_in_puzzle = distance(first.in_puzzle.row, second.in_puzzle.row);
    let down_in_answer = distance(first.in_answer.row, second.in_answer.row);
    let right_in_puzzle = distance(first.in_puzzle.col, second.in_puzzle.col);
    let right_in_answer = distance(first.in_answer.col, second.in_answer.col);
    let rows_agree =
        if down_in_puzzle == 0 { down_in_answer == 0 } else { down_in_answer >= down_in_puzzle };
    rows_agree && right_in_puzzle == right_in_answer
}

/// The answer, if the `rows` are a puzzle with its answer beside it, or directly below.
pub fn answer_in_block(rows: &[Row<'_>]) -> Option<Table> {
    let cell_count: u64 = rows.iter().map(|row| row.line.value_count as u64).sum();
    if cell_count > 2 * MOST_CELLS {
        return None;
    }
    let table = Table::with_labels(&rows[strays::without_short_edges(rows)]).ok()?;
    if !table.has_even_rows() {
        return None;
    }
    for [puzzle, answer] in [table.left_and_right(), table.top_and_bottom()] {
        if is_filled_in(&puzzle, &answer) {
            return Some(answer);
        }
    }
    None
}

/// Whether `puzzle` has some numbers, and `answer` has them in the same cells and several more.
fn is_filled_in(puzzle: &Table, answer: &Table) -> bool {
    let mut added = 0;
    for (given, written) in puzzle.all_cells().zip(answer.all_cells()) {
        if is_step(given) {
            if written != given {
                return false;
            }
        } else if is_step(written) {
            added += 1;
        }
    }
    added >= FEWEST_OPEN_CELLS && puzzle.all_cells().any(is_step)
}

/// The square on which the text of `tour` has this `number`.
fn square_numbered(tour: &FoundTour, number: u32) -> Option<Square> {
    let mut step = u64::from(number);
    if tour.remarks.contains(&Remark::ZeroIsFirstStep) {
        step += 1;
    }
    if let Some(walk) = &tour.verdict.walk
        && let Some(square) = walk.square_at(step)
    {
        return Some(square);
    }
    let &(square, _) = tour.after_fault.iter().find(|&&(_, written)| written == number)?;
    Some(square)
}
