//! Tries each start of a small custom board in the background.

use std::task::Waker;

use super::{Outbox, Worker};
use crate::board::{Conditions, Square};
use crate::solve::{ImpossibleStarts, Task};

/// The most squares of a custom board that are each tried as a start.
const MAX_SQUARES: u64 = 900;

/// After so many reports of progress, a start is left unmarked.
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
    for starts in conditions.alike_starts().into_iter().take_while(|_| limits.check().is_ok()) {
        let puzzle = starts.first().and_then(|&start| conditions.starting_at(start).ok());
        let solve = |puzzle| Task::automatic(puzzle).run(&limits.for_reports(REPORTS_FOR_A_START));
        if puzzle.is_some_and(|puzzle| solve(puzzle).outcome.proof().is_some()) {
            starts.into_iter().for_each(|start| outbox.send(start));
        }
    }
}
