//! Tries each start of a small custom board in the background.

use std::ops::ControlFlow;
use std::task::Waker;

use super::{Outbox, Worker};
use crate::board::{Conditions, Square};
use crate::solve::{Counters, ImpossibleStarts, Observer, Outcome, Question, Task};

/// The most squares of a custom board that are each tried as a start.
const MAX_SQUARES: u64 = 900;

/// Backtracks after which a start is left unmarked.
const BUDGET: u64 = 5000;

#[derive(Default)]
pub struct StartSearch {
    pub impossible: ImpossibleStarts,
    worker: Option<Worker<Square>>,
}

impl StartSearch {
    pub fn start(conditions: &Conditions, waker: &Waker) -> Self {
        let needs_search = !conditions.is_plain() && conditions.board.square_count() <= MAX_SQUARES;
        let worker = needs_search.then(|| {
            let conditions = conditions.clone();
            Worker::spawn(waker, move |outbox| try_each_start(&conditions, outbox))
        });
        Self { impossible: ImpossibleStarts::new(conditions.clone()), worker }
    }

    pub fn receive(&mut self) {
        // A crash here only leaves squares unmarked; a run from one of them reports it.
        while let Some(Ok(square)) = self.worker.as_ref().and_then(Worker::receive) {
            self.impossible.add(square);
        }
    }
}

fn try_each_start(conditions: &Conditions, outbox: &Outbox<Square>) {
    for starts in Question::alike_starts(conditions) {
        if outbox.proceed().is_break() {
            return;
        }
        let task = starts
            .first()
            .and_then(|&start| conditions.starting_at(start).ok())
            .map(Task::automatic);
        if task.is_some_and(|task| {
            matches!(task.run(&mut Budgeted(outbox)).outcome, Outcome::Impossible(_))
        }) {
            starts.into_iter().for_each(|start| outbox.send(start));
        }
    }
}

struct Budgeted<'a>(&'a Outbox<Square>);

impl Observer for Budgeted<'_> {
    fn progress(&mut self, counters: Counters) -> ControlFlow<()> {
        if counters.backtracks > BUDGET { ControlFlow::Break(()) } else { self.0.proceed() }
    }
}
