//! Tries each start of a small custom board in the background.

use std::task::Waker;

use super::{Outbox, Worker};
use crate::board::{Conditions, Square};
use crate::solve::{ImpossibleStarts, Task};

/// The most squares of a custom board that are each tried as a start.
const MAX_SQUARES: u64 = 900;

/// The work that a start may take, in reports of progress. After that it is left unmarked.
const REPORTS_FOR_A_START: u64 = 20_000;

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
    let limits = outbox.limits();
    // The board's symmetries give alike starts the same answer.
    for starts in conditions.alike_starts() {
        if limits.check().is_err() {
            return;
        }
        let Ok(puzzle) = conditions.starting_at(starts[0]) else { continue };
        let solution = Task::automatic(puzzle).run(&limits.for_reports(REPORTS_FOR_A_START));
        if solution.outcome.proof().is_some() {
            for start in starts {
                outbox.send(start);
            }
        }
    }
}
