//! Joins the snapshots of a search into one run.
//!
//! Some programs print the board after every step. Where each grid is the one before with a square
//! added, after any take-backs, the run is judged by its complete grids, or else by its longest.

use super::block_stats::FEWEST_ROWS;
use super::blocks::Row;
use super::found::{MOST_TOURS, SMALLEST_TOUR};
use super::table::{Table, is_step};
use super::{Expected, FoundTour, Lines, ReadError, Remark, grid, strays};

/// The most cells in a snapshot. The snapshots of a larger board would not fit into a file.
const MOST_CELLS: usize = 10_000;

/// The fewest rows with a 1 that show snapshots with nothing between them. The smallest tour,
/// numbered from 0, has a 1 in all of its snapshots but the first.
const FEWEST_ONES: usize = SMALLEST_TOUR - 1;

/// A block that no later one can change.
pub enum SettledBlock<'a> {
    /// Rows that are no snapshot, and are yet to be read.
    Rows(Vec<Row<'a>>),
    /// A snapshot that stands for its run.
    Tour(Box<Result<FoundTour, ReadError>>),
}

/// Takes the blocks of rows in order, and holds each back for as long as it may be a snapshot.
#[derive(Default)]
pub struct Snapshots<'a> {
    last: Option<Snapshot<'a>>,
    /// The run that `last` ends, unless it stands alone so far.
    run: Option<SnapshotRun<'a>>,
}

/// A grid that has each step from 1 to its highest once.
#[derive(Clone)]
struct Snapshot<'a> {
    rows: Vec<Row<'a>>,
    lines: Lines,
    table: Table,
    /// For each step from 1, the index of its cell.
    path: Vec<usize>,
}

struct SnapshotRun<'a> {
    count: u64,
    /// The cell that a new step takes the place of, which is the program's sign for "not reached".
    unreached_sign: u32,
    longest: Snapshot<'a>,
    /// The snapshots in which no cell is the `unreached_sign`.
    complete: Vec<Snapshot<'a>>,
}

impl<'a> Snapshots<'a> {
    /// Takes the next block, and returns the blocks that this settles.
    pub fn add(&mut self, rows: Vec<Row<'a>>, expected: &Expected) -> Vec<SettledBlock<'a>> {
        let solid = &rows[strays::without_short_edges(&rows)];
        let Some(height) = height_of_unseparated(solid) else {
            return self.add_grid(rows, expected);
        };
        let mut settled = Vec::new();
        for grid_rows in solid.chunks(height) {
            settled.extend(self.add_grid(grid_rows.to_vec(), expected));
        }
        settled
    }

    /// Ends any run, and returns what was held back.
    pub fn end(&mut self, expected: &Expected) -> Vec<SettledBlock<'a>> {
        match (self.run.take(), self.last.take()) {
            (Some(run), _) => run.into_tours(expected),
            (None, Some(lone)) => vec![SettledBlock::Rows(lone.rows)],
            (None, None) => Vec::new(),
        }
    }

    fn add_grid(&mut self, rows: Vec<Row<'a>>, expected: &Expected) -> Vec<SettledBlock<'a>> {
        let next = match Snapshot::of(rows, self.last.is_some()) {
            Ok(next) => next,
            Err(rows) => {
                let mut settled = self.end(expected);
                settled.push(SettledBlock::Rows(rows));
                return settled;
            }
        };
        let is_in_run = self.extend_run(&next);
        let settled = if is_in_run { Vec::new() } else { self.end(expected) };
        self.last = Some(next);
        settled
    }

    /// Adds `next` to the run if it follows from the last snapshot, and returns whether it did.
    fn extend_run(&mut self, next: &Snapshot<'a>) -> bool {
        let Some(last) = &self.last else { return false };
        if !next.follows(last) {
            return false;
        }
        // A run begins only with a square that is added.
        if let Some(unreached_sign) = next.cell_replaced_in(last) {
            let run = self.run.get_or_insert_with(|| SnapshotRun {
                count: 1,
                unreached_sign,
                longest: last.clone(),
                complete: Vec::new(),
            });
            run.unreached_sign = unreached_sign;
        }
        match &mut self.run {
            Some(run) if run.complete.len() <= MOST_TOURS => {
                run.add(next);
                true
            }
            _ => false,
        }
    }
}

/// The height of each snapshot, if `rows` are several with nothing between them. Their 1 then comes
/// again at even distances.
fn height_of_unseparated(rows: &[Row<'_>]) -> Option<usize> {
    let has_step_one = |row: &Row<'_>| {
        row.line.value_count <= MOST_CELLS.isqrt() && row.line.steps().any(|step| step == 1)
    };
    let rows_with_one: Vec<usize> =
        (0..rows.len()).filter(|&index| has_step_one(&rows[index])).collect();
    if rows_with_one.len() < FEWEST_ONES {
        return None;
    }
    let height = rows_with_one[1] - rows_with_one[0];
    let is_even = rows_with_one.windows(2).all(|pair| pair[1] - pair[0] == height);
    if is_even && height >= FEWEST_ROWS && rows.len().is_multiple_of(height) {
        return Some(height);
    }
    None
}

impl<'a> Snapshot<'a> {
    /// Hands the `rows` back unless they are a snapshot. A full grid can only end a run, and so is
    /// one only if it `has_predecessor`.
    fn of(rows: Vec<Row<'a>>, has_predecessor: bool) -> Result<Self, Vec<Row<'a>>> {
        let cell_count: usize = rows.iter().map(|row| row.line.value_count).sum();
        let has_room = |row: &Row<'_>| row.line.steps().count() < row.line.width();
        if cell_count > MOST_CELLS || !(has_predecessor || rows.iter().any(has_room)) {
            return Err(rows);
        }
        let solid = &rows[strays::without_short_edges(&rows)];
        let lines = grid::lines_of(solid);
        if let Ok(table) = Table::split(solid)
            && table.rows.len() > 1
            && table.has_even_rows()
            && let Some(path) = path_in(&table)
        {
            return Ok(Self { rows, lines, table, path });
        }
        Err(rows)
    }

    /// What `last` has in the cell of this snapshot's newest step, if that step is one more than it
    /// has.
    fn cell_replaced_in(&self, last: &Self) -> Option<u32> {
        let &index = self.path.get(last.path.len())?;
        last.table.all_cells().nth(index)
    }

    /// Whether this snapshot is `last`, after any take-backs, with at most one step added.
    fn follows(&self, last: &Self) -> bool {
        let before_newest = &self.path[..self.path.len().saturating_sub(1)];
        self.table.rows.len() == last.table.rows.len()
            && self.table.width() == last.table.width()
            && last.path.starts_with(before_newest)
    }
}

/// The index of the cell of each step from 1. `None` if a step is missing or repeated.
fn path_in(table: &Table) -> Option<Vec<usize>> {
    let mut numbered: Vec<(usize, u32)> =
        table.all_cells().enumerate().filter(|&(_, cell)| is_step(cell)).collect();
    numbered.sort_unstable_by_key(|&(_, step)| step);
    if !numbered.iter().map(|&(_, step)| step).eq(1..=numbered.len() as u32) {
        return None;
    }
    Some(numbered.into_iter().map(|(index, _)| index).collect())
}

impl<'a> SnapshotRun<'a> {
    fn add(&mut self, next: &Snapshot<'a>) {
        self.count += 1;
        // A program may print its tour once more at the end.
        let is_new = self.complete.last().is_none_or(|last| last.path != next.path);
        if is_new && next.table.all_cells().all(|cell| cell != self.unreached_sign) {
            self.complete.push(next.clone());
        }
        if next.path.len() > self.longest.path.len() {
            self.longest = next.clone();
        }
    }

    /// Judges the complete snapshots, or else the longest.
    fn into_tours(self, expected: &Expected) -> Vec<SettledBlock<'a>> {
        let judged = if self.complete.is_empty() { vec![self.longest] } else { self.complete };
        let remark = Remark::Snapshots { count: self.count };
        let mut tours = Vec::new();
        for snapshot in judged {
            let table = snapshot.table.with_unreached(self.unreached_sign);
            let tour = grid::read_table(&table, snapshot.lines, expected, Some(remark));
            tours.push(SettledBlock::Tour(Box::new(tour)));
        }
        tours
    }
}
