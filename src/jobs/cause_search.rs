//! Finds the condition that stands between a question and its tour.

use std::task::Waker;
use std::time::Duration;

use super::{Outbox, Worker};
use crate::board::{Need, Question};
use crate::solve::{Limits, Outcome, Task};

/// A condition is not blamed if it takes longer than this to find a tour without it.
const TIME_FOR_EACH: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct CauseSearch {
    /// The narrowest condition without which there is a tour.
    pub cause: Option<Need>,
    worker: Option<Worker<Need>>,
}

impl CauseSearch {
    /// The question has no tour.
    pub fn start(question: Question, waker: &Waker) -> Self {
        let has_needs = question.conditions.needs().next().is_some();
        let search = move |outbox: &Outbox<Need>| {
            let limits = outbox.limits();
            let is_cause = |&need: &Need| {
                let conditions = question.conditions.clone().without(need);
                let wider = Question { conditions, start: question.start };
                has_tour(&wider, &limits.for_time(Some(TIME_FOR_EACH)))
            };
            // Where another start may do, the board and the piece are not to blame.
            let is_suspect = |need: &Need| {
                question.start.is_none() || !matches!(need, Need::Holes | Need::Piece)
            };
            if let Some(need) = question.conditions.needs().filter(is_suspect).find(is_cause) {
                outbox.send(need);
            }
        };
        Self { cause: None, worker: has_needs.then(|| Worker::spawn(waker, search)) }
    }

    /// A crash here only leaves a button out.
    pub fn receive(&mut self) {
        self.cause = self.cause.or_else(|| self.worker.as_ref()?.receive()?.ok());
    }
}

fn has_tour(question: &Question, limits: &Limits) -> bool {
    let Ok(task) = question.first_puzzle().map(Task::automatic) else { return false };
    let solution = match question.start {
        Some(_) => task.run(limits),
        None => task.run_from_any_start(limits).1,
    };
    matches!(solution.outcome, Outcome::Found(_))
}
