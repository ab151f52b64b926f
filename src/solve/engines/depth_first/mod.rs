//! The search that `backtrack` and `warnsdorff` share. They differ only in their [`Rule`].

mod grid;

pub use grid::{Cell, Directions, Grid};

use super::{Ending, SearchResult};
use crate::board::{Leap, Puzzle, Square};
use crate::solve::{Counters, Limits, News, Step, Stop};
use crate::tour::Path;
use grid::CellState;

/// On more squares, a copy of each longest path would slow the search.
const MOST_TO_TELL: u64 = 10_000;

/// Placements between two reports of progress: about a millisecond of the slower rule.
pub const REPORT_EVERY: u64 = 1 << 14;

/// Decides where a depth-first search goes next.
pub trait Rule {
    /// The directions worth trying from a cell that was just entered.
    fn moves(&self, grid: &Grid, cell: Cell) -> Directions {
        grid.open(cell)
    }

    /// Picks one of the directions not yet tried. There is at least one.
    fn choose(&mut self, grid: &Grid, cell: Cell, untried: Directions) -> u32;
}

/// How one pass over the search tree ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pass {
    Found,
    Exhausted,
    OutOfBudget,
    Stopped,
}

pub struct DepthFirst<'a> {
    puzzle: &'a Puzzle,
    origin: Square,
    grid: Grid,
    /// The path, and beside it the directions left to try from each of its cells.
    cells: Vec<Cell>,
    untried: Vec<Directions>,
    /// The first longest path so far.
    longest: Vec<Cell>,
    placements: u64,
    backtracks: u64,
    limits: Limits,
}

impl<'a> DepthFirst<'a> {
    /// Prepares to walk from `origin`, which for a closed tour need not be the start.
    pub fn new(puzzle: &'a Puzzle, origin: Square, order: &[Leap], limits: &Limits) -> Self {
        let mut grid = Grid::new(puzzle.board(), order);
        if let Some(end) = puzzle.end() {
            grid.set(grid.cell(end), CellState::Reserved);
        }
        let length = puzzle.board().square_count() as usize - usize::from(puzzle.end().is_some());
        Self {
            puzzle,
            origin,
            grid,
            cells: vec![0; length],
            untried: vec![0; length],
            longest: Vec::new(),
            placements: 0,
            backtracks: 0,
            limits: limits.clone(),
        }
    }

    /// The cell to which the last move must lead: the end, or the origin of a closed tour.
    pub fn goal(&self) -> Option<Cell> {
        let goal = self.puzzle.end().or(self.puzzle.must_close().then_some(self.origin));
        goal.map(|square| self.grid.cell(square))
    }

    pub fn set_order(&mut self, order: &[Leap]) {
        self.grid.set_order(order);
    }

    /// Searches from an empty board. Out of budget, it leaves the board empty again.
    pub fn pass(&mut self, rule: &mut impl Rule, budget: u64) -> Pass {
        match self.limits.wants_steps() {
            true => self.walk::<true>(rule, budget),
            false => self.walk::<false>(rule, budget),
        }
    }

    /// Compiled twice, so that the steps cost nothing where nobody watches them.
    fn walk<const IS_WATCHED: bool>(&mut self, rule: &mut impl Rule, budget: u64) -> Pass {
        let give_up_at = self.backtracks.saturating_add(budget);
        let mut cell = self.grid.cell(self.origin);
        let mut state =
            if self.goal() == Some(cell) { CellState::Reserved } else { CellState::Blocked };
        // `depth` cells come before `cell`; the first `shared` of them are in `longest` too.
        let (mut depth, mut shared) = (0, 0);
        let mut notable = self.longest.len().min(self.cells.len() - 1);
        loop {
            self.grid.set(cell, state);
            state = CellState::Blocked;
            self.cells[depth] = cell;
            self.placements += 1;
            if IS_WATCHED {
                self.limits.step(Step::Placed(self.grid.square(cell)));
            }
            if depth >= notable {
                if self.reach(depth + 1, &mut shared) {
                    return Pass::Found;
                }
                notable = self.longest.len().min(self.cells.len() - 1);
            }
            if self.placements.is_multiple_of(REPORT_EVERY) && self.report().is_err() {
                return Pass::Stopped;
            }

            let mut untried = rule.moves(&self.grid, cell);
            while untried == 0 {
                self.take_back::<IS_WATCHED>(cell, Step::TakenBack);
                if depth == 0 {
                    return Pass::Exhausted;
                }
                if self.backtracks >= give_up_at {
                    (0..depth).rev().for_each(|level| {
                        self.take_back::<IS_WATCHED>(self.cells[level], Step::Abandoned)
                    });
                    return Pass::OutOfBudget;
                }
                shared = shared.min(depth);
                depth -= 1;
                cell = self.cells[depth];
                untried = self.untried[depth];
            }
            let direction = rule.choose(&self.grid, cell, untried);
            self.untried[depth] = untried & !(1 << (direction % 8));
            cell = self.grid.neighbour(cell, direction);
            depth += 1;
        }
    }

    #[inline]
    fn take_back<const IS_WATCHED: bool>(&mut self, cell: Cell, kind: fn(Square) -> Step) {
        self.grid.set(cell, CellState::Free);
        self.backtracks += 1;
        if IS_WATCHED {
            self.limits.step(kind(self.grid.square(cell)));
        }
    }

    /// Notes a path that is a record or fills the board, and says whether it solves the puzzle.
    /// Only what differs from the last record is copied, which keeps long walks linear.
    #[cold]
    fn reach(&mut self, length: usize, shared: &mut usize) -> bool {
        let here = self.grid.square(self.cells[length - 1]);
        let solved = length == self.cells.len() && completes(self.puzzle, self.origin, here);
        if solved || length > self.longest.len() {
            self.longest.truncate(*shared);
            self.longest.extend_from_slice(&self.cells[*shared..length]);
            *shared = length;
        }
        if let (true, Some(end)) = (solved, self.puzzle.end()) {
            self.longest.push(self.grid.cell(end));
            self.placements += 1;
            self.limits.step(Step::Placed(end));
        }
        solved
    }

    fn report(&mut self) -> Result<(), Stop> {
        let longest = self.longest.iter().map(|&cell| self.grid.square(cell));
        report(self.counters(), longest, self.puzzle, &mut self.limits)
    }

    fn counters(&self) -> Counters {
        let longest = self.longest.len() as u64;
        Counters { placements: self.placements, backtracks: self.backtracks, longest }
    }

    /// Turns the last pass into a result.
    pub fn finish(mut self, pass: Pass) -> SearchResult {
        self.limits.tell_steps();
        let counters = self.counters();
        let Self { grid, mut longest, puzzle, .. } = self;
        for cell in &mut longest {
            *cell = grid.size().index_of(grid.square(*cell)) as u32;
        }
        let mut path = Path::from_indices(grid.size(), longest);
        let ending = match pass {
            Pass::Found => {
                path.rotate_to(puzzle.start);
                Ending::Found
            }
            Pass::Exhausted => Ending::Exhausted,
            Pass::OutOfBudget | Pass::Stopped => Ending::Unfinished,
        };
        SearchResult { ending, walk: Some(path.into()), counters }
    }
}

/// Tells the counters, and the longest path if that has grown since the last report.
#[cold]
pub fn report(
    counters: Counters,
    longest: impl Iterator<Item = Square>,
    puzzle: &Puzzle,
    limits: &mut Limits,
) -> Result<(), Stop> {
    let size = puzzle.board().size();
    if counters.longest > limits.counters.longest && size.area() <= MOST_TO_TELL {
        limits.tell(News::BetterPath(Path::from_squares(size, longest).into()));
    }
    limits.counters = counters;
    limits.proceed()
}

/// Whether a path from `origin` to `here`, through all squares but the end, makes a tour.
pub fn completes(puzzle: &Puzzle, origin: Square, here: Square) -> bool {
    let joins = |from, to| puzzle.board().leaper().joins(from, to);
    let last = puzzle.end().unwrap_or(here);
    (last == here || joins(here, last)) && (!puzzle.must_close() || joins(last, origin))
}
