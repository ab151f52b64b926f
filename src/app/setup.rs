//! What the user is asking. Views derive their runs from it each frame.

use crate::board::{Board, Puzzle, Size, Square};
use crate::cli::PuzzleWishes;
use crate::solve::{Advice, Method, Task, table};

pub const MAX_WINDOW_SIDE: u32 = 200;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Setup {
    pub board: Board,
    pub start: Option<Square>,
    pub closed: bool,
    pub method: Method,
    /// Counts the starts picked, so that picking the same square again begins anew.
    pub round: u64,
}

impl Setup {
    pub fn grant(&mut self, wishes: &PuzzleWishes) {
        if let Some(board) = &wishes.board {
            self.board = board.clone();
            self.closed = false;
        }
        self.start = wishes.start;
        self.closed |= wishes.closed;
        self.method = wishes.method(self.method.solver);
    }

    /// The task, or the sentence that says why there is none. `None` until a start is picked.
    pub fn task(&self) -> Option<Result<Task, String>> {
        let puzzle =
            Puzzle::new(self.board.clone(), self.start?).map_err(|error| error.to_string());
        Some(puzzle.and_then(|puzzle| {
            Task::new(puzzle.closed(self.closed), self.method.clone())
                .map_err(|error| error.to_string())
        }))
    }

    pub fn pick(&mut self, start: Square) {
        self.start = Some(start);
        self.round += 1;
    }

    pub fn next_seed(&mut self) {
        self.method.seed = self.method.seed.wrapping_add(1);
    }

    /// Picks another start, and one with a tour if the board has any.
    pub fn pick_at_random(&mut self) {
        let size = self.board.size();
        let draws =
            (0..100).map(|_| Square::new(fastrand::u32(..size.rows), fastrand::u32(..size.cols)));
        let best =
            draws.min_by_key(|&square| (self.is_hopeless(square), Some(square) == self.start));
        self.pick(best.unwrap_or_default());
    }

    /// The start stays if it is still on the board.
    pub fn resize(&mut self, size: Size) {
        self.board = Board::new(size);
        self.start = self.start.filter(|&start| size.contains(start));
    }

    pub fn follow(&mut self, advice: Advice) {
        match advice {
            Advice::Start(square) => self.pick(square),
            Advice::Open => self.closed = false,
            Advice::Size(size) => self.resize(size),
        }
    }

    /// Whether it is known that no tour starts on the square.
    pub fn is_hopeless(&self, square: Square) -> bool {
        !table::has_tour(self.board.size(), square, self.closed)
    }
}
