//! Which starts have no tour: read from the table for a rectangle, and worked out in the
//! background for a small custom board.

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::task::Waker;

use super::{Outbox, Worker};
use crate::board::{Conditions, Size, Square};
use crate::solve::{Counters, Observer, Outcome, Task, table};

/// The most squares of a custom board that are each tried as a start.
const MAX_SQUARES: u64 = 900;

/// Backtracks after which a start is left unmarked.
const BUDGET: u64 = 5000;

#[derive(Default)]
pub struct ImpossibleStarts {
    conditions: Conditions,
    found: HashSet<Square>,
    worker: Option<Worker<Square>>,
}

impl ImpossibleStarts {
    pub fn find(conditions: &Conditions, waker: &Waker) -> Self {
        let needs_search = !conditions.is_plain() && conditions.board.square_count() <= MAX_SQUARES;
        let worker = needs_search.then(|| {
            let conditions = conditions.clone();
            Worker::spawn(waker, move |outbox| try_each_start(&conditions, outbox))
        });
        Self { conditions: conditions.clone(), found: HashSet::new(), worker }
    }

    pub fn receive(&mut self) {
        // A crash here only leaves squares unmarked; a run from one of them reports it.
        while let Some(Ok(square)) = self.worker.as_ref().and_then(Worker::receive) {
            self.found.insert(square);
        }
    }

    /// Whether it is known that no tour starts on the square.
    pub fn contains(&self, square: Square) -> bool {
        if self.conditions.is_plain() {
            !table::has_tour(self.conditions.board.size(), square, self.conditions.closed)
        } else {
            self.found.contains(&square)
        }
    }

    pub fn is_empty(&self) -> bool {
        // On a rectangle, every kind of impossible start occurs within the first rows and columns.
        let Size { rows, cols } = self.conditions.board.size();
        let corner = Size { rows: rows.min(8), cols: cols.min(8) };
        self.found.is_empty() && !corner.squares().any(|square| self.contains(square))
    }

    /// A start other than `present`, and one that may have a tour if there is any.
    pub fn random_other(&self, present: Option<Square>) -> Option<Square> {
        let (board, size) = (&self.conditions.board, self.conditions.board.size());
        let draws =
            (0..2000).map(|_| Square::new(fastrand::u32(..size.rows), fastrand::u32(..size.cols)));
        draws
            .chain(board.squares().take(2))
            .filter(|&square| self.conditions.starting_at(square).is_ok())
            .min_by_key(|&square| (self.contains(square), Some(square) == present))
    }
}

fn try_each_start(conditions: &Conditions, outbox: &Outbox<Square>) {
    for start in conditions.board.squares().take_while(|_| outbox.proceed().is_continue()) {
        let task = conditions.starting_at(start).ok().map(Task::automatic);
        if task.is_some_and(|task| {
            matches!(task.run(&mut Budgeted(outbox)).outcome, Outcome::Impossible(_))
        }) {
            outbox.send(start);
        }
    }
}

struct Budgeted<'a>(&'a Outbox<Square>);

impl Observer for Budgeted<'_> {
    fn progress(&mut self, counters: Counters) -> ControlFlow<()> {
        if counters.backtracks > BUDGET { ControlFlow::Break(()) } else { self.0.proceed() }
    }
}
