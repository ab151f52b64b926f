//! What the user is asking. Views derive their runs from it each frame.

use crate::board::{BadInput, Board, Leaper, Puzzle, Size, Square};
use crate::cli::PuzzleWishes;
use crate::solve::{Advice, Method, Task};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Setup {
    pub board: Board,
    pub start: Option<Square>,
    pub end: Option<Square>,
    pub closed: bool,
    pub method: Method,
    /// Counts the starts picked, so that picking the same square again begins anew.
    pub round: u64,
}

impl Setup {
    /// A board that is wished for replaces the whole saved puzzle.
    pub fn grant(&mut self, wishes: &PuzzleWishes) {
        if let Some(board) = &wishes.board {
            (self.board, self.end, self.closed) = (board.clone(), wishes.end, false);
        }
        self.start = wishes.start;
        self.closed |= wishes.closed;
        self.method = wishes.method(self.method.solver);
    }

    pub fn pose(&mut self, puzzle: Puzzle) {
        Puzzle { board: self.board, end: self.end, closed: self.closed, .. } = puzzle.clone();
        self.pick(puzzle.start);
    }

    pub fn puzzle_from(&self, start: Square) -> Result<Puzzle, BadInput> {
        Puzzle::new(self.board.clone(), start)?.closed(self.closed).ending_at(self.end)
    }

    /// The task, or the sentence that says why there is none.
    pub fn task_from(&self, start: Square) -> Result<Task, String> {
        let puzzle = self.puzzle_from(start).map_err(|error| error.to_string())?;
        Task::new(puzzle, self.method.clone()).map_err(|error| error.to_string())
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
