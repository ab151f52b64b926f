//! What the user is asking. Views derive their runs from it each frame.

use rust_i18n::t;

use crate::board::{BadInput, Board, Leap, Leaper, Puzzle, Size, Square};
use crate::cli::{PuzzleOptions, ViewName};
use crate::messages::grouped;
use crate::solve::{Advice, Method, Solver, Task};

/// The most squares on which a search can be watched.
const MAX_WATCHED_SQUARES: u64 = 1_000_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub board: Board,
    pub start: Option<Square>,
    pub end: Option<Square>,
    pub closed: bool,
    pub method: Method,
    /// The solvers of the Search and Compare views. The first has the move order of `method`.
    pub searchers: [Solver; 2],
    pub rival_order: Option<Vec<Leap>>,
    /// Counts the starts picked, so that picking the same square again begins anew.
    pub round: u64,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            board: Board::default(),
            start: None,
            end: None,
            closed: false,
            method: Method::default(),
            searchers: [Solver::Backtrack, Solver::Warnsdorff],
            rival_order: None,
            round: 0,
        }
    }
}

impl Setup {
    /// A board that is wished for replaces the whole saved puzzle.
    pub fn grant(&mut self, options: &PuzzleOptions, view: ViewName) {
        if let Some(board) = &options.board {
            (self.board, self.end, self.closed) = (board.clone(), options.end, false);
        }
        self.start = options.start;
        self.closed |= options.closed;
        let saved = std::mem::replace(&mut self.method, options.method(Solver::Auto));
        match options.solver {
            Some(solver) if view.shows_searches() => {
                (self.searchers[0], self.method.solver) = (solver, saved.solver)
            }
            solver => self.method.solver = solver.unwrap_or(saved.solver),
        }
        if options.board.is_none() && options.move_order.is_none() {
            self.method.move_order = saved.move_order;
        }
        self.drop_foreign_orders();
    }

    /// Takes up a puzzle with the usual methods.
    pub fn pose(&mut self, puzzle: Puzzle) {
        (self.method, self.rival_order) = (Method::default(), None);
        crate::board::Conditions { board: self.board, end: self.end, closed: self.closed } =
            puzzle.conditions;
        self.pick(puzzle.start);
    }

    pub fn puzzle_from(&self, start: Square) -> Result<Puzzle, BadInput> {
        Puzzle::new(self.board.clone(), start)?.closed(self.closed).ending_at(self.end)
    }

    /// The task, or the sentence that says why there is none.
    pub fn task_from(&self, start: Square, method: Method) -> Result<Task, String> {
        let puzzle = self.puzzle_from(start).map_err(|error| error.to_string())?;
        Task::new(puzzle, method).map_err(|error| error.to_string())
    }

    /// The task of one of the searchers, once a start is picked.
    pub fn search(&self, lane: usize) -> Result<Option<Task>, String> {
        if self.board.size().area() > MAX_WATCHED_SQUARES {
            return Err(t!("bad.too_large_to_watch", limit = grouped(MAX_WATCHED_SQUARES)).into());
        }
        let move_order = [&self.method.move_order, &self.rival_order][lane].clone();
        let method = Method { solver: self.searchers[lane], move_order, ..self.method };
        self.start.map(|start| self.task_from(start, method)).transpose()
    }

    /// A move order belongs to one piece.
    pub fn drop_foreign_orders(&mut self) {
        for order in [&mut self.method.move_order, &mut self.rival_order] {
            order.take_if(|order| self.board.leaper().check_order(order).is_err());
        }
    }

    pub fn is_plain(&self) -> bool {
        self.board.is_plain() && self.end.is_none()
    }

    pub fn pick(&mut self, start: Square) {
        self.start = Some(start);
        self.round += 1;
    }

    pub fn next_seed(&mut self) {
        self.method.seed = self.method.seed.wrapping_add(1);
    }

    /// Picks another start, and one that is not hopeless if there is any.
    pub fn pick_at_random(&mut self, is_hopeless: impl Fn(Square) -> bool) {
        let size = self.board.size();
        let draws =
            (0..2000).map(|_| Square::new(fastrand::u32(..size.rows), fastrand::u32(..size.cols)));
        let possible = draws
            .chain(self.board.squares().take(2))
            .filter(|&square| self.puzzle_from(square).is_ok());
        if let Some(square) =
            possible.min_by_key(|&square| (is_hopeless(square), Some(square) == self.start))
        {
            self.pick(square);
        }
    }

    /// Keeps what still fits, counted from the top left. A size too large to be custom keeps nothing.
    pub fn resize(&mut self, size: Size) {
        let holes = self.board.holes().filter(|&hole| size.contains(hole));
        let kept = Board::new(size)
            .with_holes(holes)
            .and_then(|board| board.with_leaper(self.board.leaper()));
        self.board = kept.unwrap_or(Board::new(size));
        self.start = self.start.filter(|&start| size.contains(start));
        self.end = self.end.filter(|&end| size.contains(end) && size.allow_custom().is_ok());
    }

    pub fn set_leaper(&mut self, leaper: Leaper) -> Result<(), BadInput> {
        self.board = self.board.clone().with_leaper(leaper)?;
        Ok(())
    }

    pub fn set_end(&mut self, end: Square) -> Result<(), BadInput> {
        let size = self.board.size();
        size.allow_custom()?;
        if self.board.is_hole(end) {
            return Err(BadInput::EndOnHole(end, size));
        }
        if self.start == Some(end) {
            return Err(BadInput::EndIsStart(end, size));
        }
        self.end = Some(end);
        Ok(())
    }

    pub fn follow(&mut self, advice: Advice) {
        match advice {
            Advice::Start(square) => self.pick(square),
            Advice::Open => self.closed = false,
            Advice::Size(size) => self.resize(size),
        }
    }
}
