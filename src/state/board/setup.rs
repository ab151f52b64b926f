//! What the user is asking. Views derive their runs from it each frame.

use std::fmt;

use super::{Methods, Role};
use crate::board::notation::Naming;
use crate::board::{BadInput, Board, Conditions, Leaper, Need, Question, Size, Square};
use crate::messages::grouped;
use crate::solve::{Method, Refusal, Solver, Task};

/// The most squares on which a search can be watched.
const MAX_WATCHED_SQUARES: u64 = 1_000_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Setup {
    pub question: Question,
    pub methods: Methods,
}

/// Why the setup cannot be solved as it stands.
#[derive(Clone, Debug, PartialEq)]
pub enum NoTask {
    BadPuzzle(BadInput),
    Refused(Refusal),
    TooLargeToWatch,
}

impl Setup {
    /// `None` until a start is picked.
    pub fn task(&self, role: Role) -> Result<Option<Task>, NoTask> {
        if role != Role::Tour && self.question.conditions.board.size().area() > MAX_WATCHED_SQUARES
        {
            return Err(NoTask::TooLargeToWatch);
        }
        let Some(puzzle) = self.question.puzzle() else { return Ok(None) };
        let puzzle = puzzle.map_err(NoTask::BadPuzzle)?;
        Task::new(puzzle, self.method(role)).map(Some).map_err(NoTask::Refused)
    }

    pub fn method(&self, role: Role) -> Method {
        self.methods.method_for(
            self.methods.solver(role),
            role,
            self.question.conditions.board.leaper(),
        )
    }

    /// The Search view's method, with another solver.
    pub fn method_with(&self, solver: Solver) -> Method {
        self.methods.method_for(solver, Role::Search, self.question.conditions.board.leaper())
    }

    /// Changes the board's size. Where they still fit, the holes keep their places from the top
    /// left, and the start and the end keep their names in `naming`. A size too large for holes, an
    /// end or another piece keeps none of those.
    pub(super) fn resize(&mut self, size: Size, naming: Naming) {
        let Question { conditions, start } = &self.question;
        let old = &conditions.board;
        let moved = |square: Option<Square>| naming.same_square(square?, old.size(), size);
        let holes = old.holes().filter(|&hole| size.contains(hole));
        let kept = Board::new(size).with_holes(holes).and_then(|new| new.with_leaper(old.leaper()));
        let end = if size.allow_custom().is_ok() { moved(conditions.end) } else { None };
        let conditions = Conditions { end, ..conditions.on(kept.unwrap_or(Board::new(size))) };
        self.question = Question { conditions, start: moved(*start) };
        self.drop_squares_off_the_board();
    }

    /// Changes to a `size` that was advised. The advice holds for the start where it is, counted
    /// from the top left. A smaller board is advised only for a closed tour, which can just as well
    /// begin on the nearest square that is left.
    pub(super) fn resize_as_advised(&mut self, size: Size) {
        let nearest =
            |start: Square| Square::new(start.row.min(size.rows - 1), start.col.min(size.cols - 1));
        self.question.start = self.question.start.map(nearest);
        self.resize(size, Naming::FromOne);
    }

    pub(super) fn drop_squares_off_the_board(&mut self) {
        let Question { conditions, start } = &mut self.question;
        for square in [start, &mut conditions.end] {
            square.take_if(|square| !conditions.board.contains(*square));
        }
    }

    pub(super) fn set_leaper(&mut self, leaper: Leaper) {
        if let Ok(board) = self.question.conditions.board.clone().with_leaper(leaper) {
            self.question.conditions.board = board;
        }
    }

    pub(super) fn set_end(&mut self, end: Option<Square>) -> Result<(), BadInput> {
        if let Some(end) = end {
            self.question.conditions.allow_end(end, self.question.start)?;
        }
        self.question.conditions.end = end;
        Ok(())
    }

    pub(super) fn clear_drawing(&mut self) {
        let conditions = &mut self.question.conditions;
        *conditions = conditions.on(conditions.board.clone()).without(Need::Holes);
    }
}

impl fmt::Display for NoTask {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BadPuzzle(error) => error.fmt(f),
            Self::Refused(refusal) => refusal.fmt(f),
            Self::TooLargeToWatch => {
                f.write_str(&t!("bad.too_large_to_watch", limit = grouped(MAX_WATCHED_SQUARES)))
            }
        }
    }
}
