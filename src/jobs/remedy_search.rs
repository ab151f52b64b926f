//! Finds the condition that stands between a question and its tour, or else a start that has one.

use std::task::Waker;
use std::time::Duration;

use super::{Outbox, Worker};
use crate::board::{Need, Question, Square};
use crate::solve::{Limits, Outcome, Remedy, Task};

/// A remedy is not offered if it takes longer than this to find its tour.
const TIME_FOR_EACH: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct RemedySearch {
    pub remedy: Option<Remedy>,
    worker: Option<Worker<Remedy>>,
}

impl RemedySearch {
    /// The question has no tour. On a plain board, its proof has all the advice already.
    pub fn start(question: Question, waker: &Waker) -> Self {
        let has_needs = question.conditions.needs().next().is_some();
        let search = move |outbox: &Outbox<Remedy>| {
            if let Some(remedy) = find(&question, &outbox.limits()) {
                outbox.send(remedy);
            }
        };
        Self { remedy: None, worker: has_needs.then(|| Worker::spawn(waker, search)) }
    }

    /// A crash here only leaves a button out.
    pub fn receive(&mut self) {
        if let Some(Ok(remedy)) = self.worker.as_ref().and_then(Worker::receive) {
            self.remedy = Some(remedy);
        }
    }
}

/// The narrowest condition is tried first.
fn find(question: &Question, limits: &Limits) -> Option<Remedy> {
    let Question { conditions, start } = question;
    // Where another start may do, the board and the piece are not to blame.
    let is_suspect = |need: &Need| start.is_none() || !matches!(need, Need::Holes | Need::Piece);
    let is_cause = |&need: &Need| {
        let wider = Question { conditions: conditions.clone().without(need), start: *start };
        start_of_a_tour(&wider, limits).is_some()
    };
    if let Some(cause) = conditions.needs().filter(is_suspect).find(is_cause) {
        Some(Remedy::Drop(cause))
    } else if start.is_some() {
        start_of_a_tour(&conditions.clone().into(), limits).map(Remedy::Start)
    } else {
        None
    }
}

fn start_of_a_tour(question: &Question, limits: &Limits) -> Option<Square> {
    let task = Task::automatic(question.first_puzzle().ok()?);
    let limits = &limits.for_time(Some(TIME_FOR_EACH));
    let (task, solution) = match question.start {
        Some(_) => (task.clone(), task.run(limits)),
        None => task.run_from_any_start(limits),
    };
    matches!(solution.outcome, Outcome::Found(_)).then_some(task.puzzle().start)
}
