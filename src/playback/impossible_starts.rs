//! Which starts have no tour: read from the table for a rectangle, and worked out in the
//! background for a small custom board.

use std::collections::HashSet;
use std::ops::ControlFlow;

use super::{Outbox, Worker};
use crate::board::{Board, Puzzle, Size, Square};
use crate::solve::{Counters, Observer, Outcome, Task, table};

/// The most squares of a custom board that are each tried as a start.
const MAX_SQUARES: u64 = 900;

/// Backtracks after which a start is left unmarked.
const BUDGET: u64 = 5000;

#[derive(Default)]
pub struct ImpossibleStarts {
    board: Board,
    end: Option<Square>,
    closed: bool,
    hopeless: HashSet<Square>,
    /// Sends each hopeless start, and then `None`.
    worker: Option<Worker<Option<Square>>>,
}

impl ImpossibleStarts {
    /// Begins anew if the question changed, and takes in the answers so far.
    pub fn update(&mut self, board: &Board, end: Option<Square>, closed: bool) {
        if (&self.board, self.end, self.closed) != (board, end, closed) {
            *self = Self { board: board.clone(), end, closed, ..Self::default() };
            if !self.is_plain() && board.square_count() <= MAX_SQUARES {
                let board = board.clone();
                self.worker =
                    Some(Worker::spawn(move |outbox| try_each_start(&board, end, closed, outbox)));
            }
        }
        while let Some(message) = self.worker.as_ref().and_then(Worker::receive) {
            match message {
                Ok(Some(square)) => _ = self.hopeless.insert(square),
                // A crash here only leaves squares unmarked; a run from one of them reports it.
                Ok(None) | Err(_) => self.worker = None,
            }
        }
    }

    pub fn is_running(&self) -> bool {
        self.worker.is_some()
    }

    /// Whether it is known that no tour starts on the square.
    pub fn is_hopeless(&self, square: Square) -> bool {
        if self.is_plain() {
            !table::has_tour(self.board.size(), square, self.closed)
        } else {
            self.hopeless.contains(&square)
        }
    }

    pub fn any_hopeless(&self) -> bool {
        // On a rectangle, every kind of hopeless start occurs within the first rows and columns.
        let corner =
            Size { rows: self.board.size().rows.min(8), cols: self.board.size().cols.min(8) };
        !self.hopeless.is_empty() || corner.squares().any(|square| self.is_hopeless(square))
    }

    fn is_plain(&self) -> bool {
        self.board.is_plain() && self.end.is_none()
    }
}

fn try_each_start(
    board: &Board,
    end: Option<Square>,
    closed: bool,
    outbox: &Outbox<Option<Square>>,
) {
    for start in board.squares().take_while(|_| outbox.proceed().is_continue()) {
        let puzzle = Puzzle::new(board.clone(), start)
            .and_then(|puzzle| puzzle.closed(closed).ending_at(end));
        let task = puzzle.ok().map(Task::automatic);
        if task.is_some_and(|task| {
            matches!(task.run(&mut Budgeted(outbox)).outcome, Outcome::Impossible(_))
        }) {
            outbox.send(Some(start));
        }
    }
    outbox.send(None);
}

struct Budgeted<'a>(&'a Outbox<Option<Square>>);

impl Observer for Budgeted<'_> {
    fn progress(&mut self, counters: Counters) -> ControlFlow<()> {
        if counters.backtracks > BUDGET { ControlFlow::Break(()) } else { self.0.proceed() }
    }
}
