//! The depth-first search that `backtrack` and `warnsdorff` share. They differ only in their
//! [`MoveRule`].

mod grid;

pub use grid::{Directions, GridIndex, PaddedGrid};

use super::{Ending, SearchResult};
use crate::board::{Leap, Puzzle, Square};
use crate::solve::{Counters, Limits, News, SearchLog, Step, Stop};
use crate::tour::Path;
use grid::CellState;

/// The largest board whose longest paths the listener is told. On more squares, a copy of each would
/// slow the search.
const MOST_SQUARES_TO_TELL: u64 = 10_000;

/// Placements between two reports of progress: about a millisecond of the slower rule.
pub const REPORT_EVERY: u64 = 1 << 14;

/// Decides where a depth-first search goes next.
pub trait MoveRule {
    /// The directions worth trying from a cell that was just entered.
    fn moves(&self, grid: &PaddedGrid, cell: GridIndex) -> Directions {
        grid.open(cell)
    }

    /// Picks one of the directions not yet tried. There is at least one.
    fn choose(&mut self, grid: &PaddedGrid, cell: GridIndex, untried: Directions) -> u32;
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
    grid: PaddedGrid,
    /// The path, in room for a whole tour but its fixed end.
    cells: Vec<GridIndex>,
    /// The directions left to try from each cell of the path.
    untried: Vec<Directions>,
    /// The first longest path so far.
    longest: Vec<GridIndex>,
    placements: u64,
    backtracks: u64,
    limits: Limits,
    /// Its counters are those of the last report.
    log: SearchLog,
}

impl<'a> DepthFirst<'a> {
    /// Prepares to walk from `origin`, which for a closed tour need not be the start.
    pub fn new(puzzle: &'a Puzzle, origin: Square, order: &[Leap], limits: &Limits) -> Self {
        let mut grid = PaddedGrid::new(puzzle.board(), order);
        let mut length = puzzle.board().square_count() as usize;
        // A fixed end is placed last, outside the search.
        if let Some(end) = puzzle.end() {
            grid.set(grid.cell(end), CellState::Reserved);
            length -= 1;
        }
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
            log: SearchLog::default(),
        }
    }

    /// The cell to which the last move must lead: the end, or the origin of a closed tour.
    pub fn goal(&self) -> Option<GridIndex> {
        match self.puzzle.end() {
            Some(end) => Some(self.grid.cell(end)),
            None if self.puzzle.must_close() => Some(self.grid.cell(self.origin)),
            None => None,
        }
    }

    pub fn set_order(&mut self, order: &[Leap]) {
        self.grid.set_order(order);
    }

    /// Searches from an empty board. After `budget` backtracks it gives up, and leaves the board
    /// empty again.
    pub fn pass(&mut self, rule: &mut impl MoveRule, budget: u64) -> Pass {
        if self.limits.wants_steps() {
            self.walk::<true>(rule, budget)
        } else {
            self.walk::<false>(rule, budget)
        }
    }

    /// Compiled twice, so that the steps cost nothing where nobody watches them.
    fn walk<const IS_WATCHED: bool>(&mut self, rule: &mut impl MoveRule, budget: u64) -> Pass {
        let give_up_at = self.backtracks.saturating_add(budget);
        let mut cell = self.grid.cell(self.origin);
        // The origin of a closed tour still counts as a way on. Every later cell is blocked.
        let mut state =
            if self.goal() == Some(cell) { CellState::Reserved } else { CellState::Blocked };
        // `depth` cells come before `cell`; the first `shared` of them are in `longest` too.
        let mut depth = 0;
        let mut shared = 0;
        let mut notable_depth = self.notable_depth();
        loop {
            self.grid.set(cell, state);
            state = CellState::Blocked;
            self.cells[depth] = cell;
            self.placements += 1;
            if IS_WATCHED {
                self.limits.record_step(Step::Placed(self.grid.square(cell)), &mut self.log);
            }
            if depth >= notable_depth {
                if self.note_long_path(depth + 1, &mut shared) {
                    return Pass::Found;
                }
                notable_depth = self.notable_depth();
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
                    for level in (0..depth).rev() {
                        self.take_back::<IS_WATCHED>(self.cells[level], Step::Abandoned);
                    }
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

    /// The least depth at which a placement beats the longest path or fills the board.
    #[inline]
    fn notable_depth(&self) -> usize {
        self.longest.len().min(self.cells.len() - 1)
    }

    #[inline]
    fn take_back<const IS_WATCHED: bool>(&mut self, cell: GridIndex, kind: fn(Square) -> Step) {
        self.grid.set(cell, CellState::Free);
        self.backtracks += 1;
        if IS_WATCHED {
            self.limits.record_step(kind(self.grid.square(cell)), &mut self.log);
        }
    }

    /// Notes a path that is a record or fills the board, and says whether it solves the puzzle.
    /// Its first `shared` cells are in the last record too. Only the others are copied, which keeps
    /// long walks linear.
    #[cold]
    fn note_long_path(&mut self, length: usize, shared: &mut usize) -> bool {
        let here = self.grid.square(self.cells[length - 1]);
        let is_solved = length == self.cells.len() && completes(self.puzzle, self.origin, here);
        if is_solved || length > self.longest.len() {
            self.longest.truncate(*shared);
            self.longest.extend_from_slice(&self.cells[*shared..length]);
            *shared = length;
        }
        if is_solved && let Some(end) = self.puzzle.end() {
            self.longest.push(self.grid.cell(end));
            self.placements += 1;
            self.limits.record_step(Step::Placed(end), &mut self.log);
        }
        is_solved
    }

    fn report(&mut self) -> Result<(), Stop> {
        let longest = self.longest.iter().map(|&cell| self.grid.square(cell));
        report(self.counters(), longest, self.puzzle, &mut self.limits, &mut self.log)
    }

    fn counters(&self) -> Counters {
        let longest = self.longest.len() as u64;
        Counters { placements: self.placements, backtracks: self.backtracks, longest }
    }

    /// Turns the last pass into a result.
    pub fn finish(mut self, pass: Pass) -> SearchResult {
        self.limits.tell_steps(&mut self.log);
        let counters = self.counters();
        let Self { grid, mut longest, puzzle, .. } = self;
        // Converted in place, since the path may have millions of squares.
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

/// Puts `counters` in the `log` and reports them. The `longest` path is told too, if it has grown
/// since the last report.
#[cold]
pub fn report(
    counters: Counters,
    longest: impl Iterator<Item = Square>,
    puzzle: &Puzzle,
    limits: &mut Limits,
    log: &mut SearchLog,
) -> Result<(), Stop> {
    let size = puzzle.board().size();
    if counters.longest > log.counters.longest && size.area() <= MOST_SQUARES_TO_TELL {
        limits.tell(News::BetterPath(Path::from_squares(size, longest).into()));
    }
    log.counters = counters;
    limits.report_search(log)
}

/// Whether a path from `origin` to `here`, through all squares but the end, makes a tour.
pub fn completes(puzzle: &Puzzle, origin: Square, here: Square) -> bool {
    let joins = |from, to| puzzle.board().leaper().joins(from, to);
    let last = puzzle.end().unwrap_or(here);
    (last == here || joins(here, last)) && (!puzzle.must_close() || joins(last, origin))
}
