//! The ways to read rows of numbers: as a grid of steps, or as a flat run on a board that is given.

use super::blocks::Row;
use super::board_area::BoardArea;
use super::reading::Plausibility::{FarFetched, Plausible};
use super::reading::{BestReading, Plausibility, Reading};
use super::table::{Table, is_number};
use super::{Blanks, Expected, FoundTour, Lines, ReadError, Remark, strays};
use crate::board::{Board, Square};
use crate::tour::Fault;

/// The tour in a `block` of rows, with the lines that it was read from.
pub fn read(block: &[Row<'_>], expected: &Expected) -> Result<FoundTour, ReadError> {
    let rows = &block[strays::grid_rows(block)];
    let tour = read_with_blanks(rows, expected);

    // Where one row is all that is left, as of `1 4 7 10 ⏎ 1 4 7`, what is wrong with the others
    // says more.
    if matches!(tour, Err(ReadError::OneRow { .. })) && is_unbroken(block) {
        Table::split(block)?.require_even_rows()?;
    }
    if tour.as_ref().is_ok_and(FoundTour::is_valid) {
        return tour;
    }

    // A count after the grid, such as 25 after the steps 0 to 24, looks like a step that it lacks.
    let solid = &rows[strays::without_short_edges(rows)];
    if solid.len() > 1
        && solid.len() < rows.len()
        && let Ok(without_edges) = read_with_blanks(solid, expected)
        && without_edges.is_valid()
    {
        let legal_steps = without_edges.verdict.legal_steps;
        let is_shorter = tour.as_ref().is_ok_and(|tour| legal_steps < tour.verdict.legal_steps);
        if !is_shorter {
            return Ok(without_edges);
        }
    }
    tour
}

/// The tours of grids that stand side by side, if that is what the `rows` are.
pub fn read_side_by_side(rows: &[Row<'_>], expected: &Expected) -> Option<Vec<FoundTour>> {
    let widest = rows.iter().map(|row| row.line.value_count).max()?;
    let rows = &rows[strays::first_to_last(rows, |row| 2 * row.line.value_count > widest)?];
    let lines = lines_of(rows);
    let tables = Table::with_labels(rows).ok()?.side_by_side()?;
    let mut tours = Vec::new();
    for (number, table) in (1..).zip(&tables) {
        let remark = Remark::SideBySide { number };
        tours.push(read_table(table, lines, expected, Some(remark)).ok()?);
    }
    Some(tours)
}

/// The tour in a `table` that was made from `lines`. It gets the `remark`, if there is one.
pub fn read_table(
    table: &Table,
    lines: Lines,
    expected: &Expected,
    remark: Option<Remark>,
) -> Result<FoundTour, ReadError> {
    let mut best = BestReading::new(expected);
    offer_grid(&mut best, table, expected, remark, Plausible);
    best.into_tour(lines)
}

/// The lines from the first of the `rows` to the last.
pub fn lines_of(rows: &[Row<'_>]) -> Lines {
    debug_assert!(!rows.is_empty(), "a block has at least one row");
    rows.iter().map(|row| row.line.lines).reduce(Lines::union).unwrap_or_default()
}

/// Whether the `rows` have no gap between them, and no prompt before the last.
fn is_unbroken(rows: &[Row<'_>]) -> bool {
    rows.windows(2).all(|pair| !pair[0].has_own_words && pair[1].line.gap == 0)
}

/// The best reading of `rows`, with a remark if the other meaning of the cells without a number
/// would change the verdict. `1 4 7 ⏎ 6 . 2 ⏎ 3 8 5` is a whole tour only if its dot is a hole.
fn read_with_blanks(rows: &[Row<'_>], expected: &Expected) -> Result<FoundTour, ReadError> {
    let mut tour = best_reading(rows, expected)?;
    let is_meaning_given = expected.board.is_some() || expected.blanks.is_some();
    let has_blanks = tour.verdict.puzzle.board().holes().next().is_some()
        || tour.verdict.fault == Some(Fault::Unfinished)
        || rows.iter().any(|row| row.line.counts.signs > 0);
    if has_blanks && !is_meaning_given {
        let blanks = if tour.is_valid() { Blanks::Unvisited } else { Blanks::Holes };
        let other = best_reading(rows, &Expected { blanks: Some(blanks), ..expected.clone() });
        if other.is_ok_and(|other| other.is_valid() != tour.is_valid()) {
            tour.remarks.push(Remark::OtherBlanks(blanks));
        }
    }
    Ok(tour)
}

fn best_reading(rows: &[Row<'_>], expected: &Expected) -> Result<FoundTour, ReadError> {
    let table = Table::split(rows)?;
    let mut best = BestReading::new(expected);
    match Table::without_dashes(rows) {
        Some(undashed) => offer_dashed_rows(&mut best, &table, &undashed, expected),
        None => offer_rows(&mut best, &table, rows, expected),
    }
    best.into_tour(lines_of(rows))
}

/// Offers the readings of rows such as `1 - 4 - 7`. `table` has the dashes as holes, and `undashed`
/// has only the numbers.
fn offer_dashed_rows(
    best: &mut BestReading<'_>,
    table: &Table,
    undashed: &Table,
    expected: &Expected,
) {
    match undashed.require_even_rows() {
        Ok(()) => offer_grid(best, undashed, expected, None, Plausible),
        Err(uneven) => best.offer_error(uneven),
    }
    if let Some(board) = &expected.board {
        offer_flat_run(best, undashed, board, expected);
    }
    if table.has_even_rows() {
        offer_grid(best, table, expected, None, FarFetched);
    }
}

/// Offers the readings of any other `rows`, which split into `table`.
fn offer_rows(best: &mut BestReading<'_>, table: &Table, rows: &[Row<'_>], expected: &Expected) {
    match table.require_even_rows() {
        Ok(()) => offer_grid(best, table, expected, None, Plausible),
        Err(uneven) => match table.with_last_row_filled() {
            Some(filled) => offer_grid(best, &filled, expected, None, Plausible),
            None => best.offer_error(uneven),
        },
    }
    if !best.has_whole_tour()
        && let Some(aligned) = Table::aligned(rows)
    {
        // `1 4 7 ⏎ 6   2` shows its blank cell. Rows that are merely short line up as well.
        let explains_uneven_rows = !table.has_even_rows() && aligned.has_inner_blank();
        let plausibility = if explains_uneven_rows { Plausible } else { FarFetched };
        offer_grid(best, &aligned, expected, None, plausibility);
    }
    if !best.has_whole_tour()
        && let Some(packed) = table.without_empty_rows()
        && packed.has_even_rows()
    {
        offer_grid(best, &packed, expected, None, FarFetched);
    }
    if !best.is_settled()
        && let Some(board) = &expected.board
    {
        offer_flat_run(best, table, board, expected);
    }
}

/// Offers `table` as a grid of steps. A lone 0 is offered both as the first step and as a square
/// that was left out. A program that gives up leaves several, on the squares that it did not reach.
pub fn offer_grid(
    best: &mut BestReading<'_>,
    table: &Table,
    expected: &Expected,
    remark: Option<Remark>,
    plausibility: Plausibility,
) {
    let mut offer = |first_step: u32, about_zero: Option<Remark>| {
        best.offer(plausibility, || {
            let reading = BoardArea::new(table, expected).reading(first_step, expected)?;
            Ok(reading.with_remark(remark).with_remark(about_zero))
        });
    };
    if table.zero_count() == 1 {
        offer(0, Some(Remark::ZeroIsFirstStep));
        offer(1, Some(Remark::ZeroIsLeftOut));
    } else {
        offer(1, None);
    }
}

/// Offers a `table` whose rows are not those of the given `board`. Its numbers may be the steps row
/// by row, or the squares in order of visit.
pub fn offer_flat_run(
    best: &mut BestReading<'_>,
    table: &Table,
    board: &Board,
    expected: &Expected,
) {
    let size = board.size();
    let cell_count = table.filled_cells().count() as u64;
    let has_board_rows =
        table.rows.len() == size.rows as usize && table.width() == size.cols as usize;
    // A closed tour may name its first square again.
    if has_board_rows || cell_count > size.area() + 1 {
        return;
    }
    let is_one_line = table.rows.len() == 1 || table.width() == 1;
    let plausibility = if is_one_line { Plausible } else { FarFetched };

    if cell_count == size.area() {
        let cells = table.filled_cells().collect();
        let wrapped = Table::wrapping(cells, size.cols as usize, table.first_line());
        offer_grid(best, &wrapped, expected, Some(Remark::FlatGrid), plausibility);
    }
    if !table.filled_cells().all(is_number) {
        return;
    }
    for first_number in [0, 1] {
        let square_numbered = |number: u32| {
            // A number before the first wraps around, to far off the board.
            let index = number.wrapping_sub(first_number);
            Square::new(index / size.cols, index % size.cols)
        };
        let remark = Remark::SquareNumbers { from_zero: first_number == 0 };
        best.offer(plausibility, || {
            let squares = table.filled_cells().map(square_numbered).collect();
            Ok(Reading::of_squares(board.clone(), squares)?.with_remark(Some(remark)))
        });
    }
}
