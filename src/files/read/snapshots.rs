//! Snapshots are one run. Where each grid is the one before with a square added, after any
//! take-backs, the run is judged by its complete grids, or else by its longest.

use super::blocks::Row;
use super::lines::Line;
use super::table::Table;
use super::tally::{MOST_TOURS, SMALLEST_TOUR};
use super::tokens::HUGE;
use super::{Expected, FoundTour, Lines, ReadError, Remark, grid, strays};

/// The snapshots of a larger board would not fit into a file.
const MOST_CELLS: usize = 10_000;

/// What has become of the blocks so far.
pub enum Settled<'a> {
    /// This one is no snapshot.
    Rows(Vec<Row<'a>>),
    Tour(Box<Result<FoundTour, ReadError>>),
}

#[derive(Default)]
pub struct Snapshots<'a> {
    last: Option<Snapshot<'a>>,
    run: Option<Run<'a>>,
}

#[derive(Clone)]
struct Snapshot<'a> {
    rows: Vec<Row<'a>>,
    lines: Lines,
    table: Table,
    /// The place among the cells of each step from 1.
    steps: Vec<usize>,
}

struct Run<'a> {
    count: u64,
    /// The cell that a new step takes the place of.
    blank: u32,
    longest: Snapshot<'a>,
    complete: Vec<Snapshot<'a>>,
}

impl<'a> Snapshots<'a> {
    /// Holds a block back for as long as it may be a snapshot.
    pub fn add(&mut self, rows: Vec<Row<'a>>, expected: &Expected) -> Vec<Settled<'a>> {
        let own = &rows[strays::without_short_edges(&rows)];
        match height_of_each(own) {
            Some(height) => {
                own.chunks(height).flat_map(|grid| self.add_grid(grid.into(), expected)).collect()
            }
            None => self.add_grid(rows, expected),
        }
    }

    fn add_grid(&mut self, rows: Vec<Row<'a>>, expected: &Expected) -> Vec<Settled<'a>> {
        let next = match Snapshot::of(rows, self.last.is_some()) {
            Ok(next) => next,
            Err(rows) => {
                return self.end(expected).into_iter().chain([Settled::Rows(rows)]).collect();
            }
        };
        let last = self.last.as_ref().filter(|last| next.follows(last));
        // A run begins only with a square that is added.
        if let Some((last, blank)) = last.and_then(|last| Some((last, next.filled(last)?))) {
            let begin = || Run { count: 1, blank, longest: last.clone(), complete: Vec::new() };
            self.run.get_or_insert_with(begin).blank = blank;
        }
        let settled = match &mut self.run {
            Some(run) if last.is_some() && run.complete.len() <= MOST_TOURS => {
                run.add(&next);
                Vec::new()
            }
            _ => self.end(expected),
        };
        self.last = Some(next);
        settled
    }

    pub fn end(&mut self, expected: &Expected) -> Vec<Settled<'a>> {
        let (last, run) = (self.last.take(), self.run.take());
        let Some(Run { count, blank, longest, complete }) = run else {
            return Vec::from_iter(last.map(|last| Settled::Rows(last.rows)));
        };
        let judge = |Snapshot { table, lines, .. }| {
            let (table, remark) = (Table::leaving_out(table, blank), Remark::Snapshots { count });
            Settled::Tour(Box::new(grid::read_table(&table, lines, expected, Some(remark))))
        };
        if complete.is_empty() { vec![longest] } else { complete }.into_iter().map(judge).collect()
    }
}

/// Snapshots with nothing between them show by their 1, which keeps coming after so many rows.
fn height_of_each(rows: &[Row<'_>]) -> Option<usize> {
    let has_one =
        |line: Line<'_>| line.values <= MOST_CELLS.isqrt() && line.steps().any(|it| it == 1);
    let ones = Vec::from_iter((0..rows.len()).filter(|&row| has_one(rows[row].line)));
    let height = ones.get(SMALLEST_TOUR - 2).map(|_| ones[1] - ones[0])?;
    let is_even = ones.windows(2).all(|two| two[1] - two[0] == height);
    (height > 2 && is_even && rows.len().is_multiple_of(height)).then_some(height)
}

impl<'a> Snapshot<'a> {
    /// Hands the rows back unless they are a grid with steps from 1 on. Only a grid that has room
    /// for another step can come first.
    fn of(rows: Vec<Row<'a>>, has_one_before: bool) -> Result<Self, Vec<Row<'a>>> {
        let has_room = |row: &Row<'_>| row.line.steps().count() < row.line.width();
        let is_small = rows.iter().map(|row| row.line.values).sum::<usize>() <= MOST_CELLS;
        if !is_small || !(has_one_before || rows.iter().any(has_room)) {
            return Err(rows);
        }
        let own = &rows[strays::without_short_edges(&rows)];
        let table =
            Table::split(own).ok().filter(|it| it.rows.len() > 1 && it.require_even_rows().is_ok());
        let Some(table) = table else { return Err(rows) };
        let cells = table.all_cells().enumerate().filter(|(_, cell)| (1..=HUGE).contains(cell));
        let mut numbered = Vec::from_iter(cells.map(|(place, step)| (step, place)));
        numbered.sort_unstable();
        if !numbered.iter().map(|&(step, _)| step).eq(1..=numbered.len() as u32) {
            return Err(rows);
        }
        let steps = numbered.into_iter().map(|(_, place)| place).collect();
        Ok(Self { lines: grid::lines_of(own), rows, table, steps })
    }

    /// What stood in the cell of its newest step, if it has one step more than the last.
    fn filled(&self, last: &Self) -> Option<u32> {
        last.table.all_cells().nth(*self.steps.get(last.steps.len())?)
    }

    fn follows(&self, last: &Self) -> bool {
        let shape = |it: &Self| (it.table.rows.len(), it.table.width());
        let before = &self.steps[..self.steps.len().saturating_sub(1)];
        shape(self) == shape(last) && last.steps.starts_with(before)
    }
}

impl<'a> Run<'a> {
    fn add(&mut self, next: &Snapshot<'a>) {
        self.count += 1;
        // A program may print its tour once more at the end.
        let is_new = self.complete.last().is_none_or(|last| last.steps != next.steps);
        if is_new && next.table.all_cells().all(|cell| cell != self.blank) {
            self.complete.push(next.clone());
        }
        if next.steps.len() > self.longest.steps.len() {
            self.longest = next.clone();
        }
    }
}
