//! A solver on its own thread, and the events that it sends.

use std::ops::ControlFlow;
use std::task::Waker;

use crate::board::Square;
use crate::jobs::{Outbox, Worker};
use crate::solve::{Counters, Observer, Solution, Step, Task};

/// Steps in each message but the last.
pub const BATCH: usize = 1 << 14;

/// On a board of more squares, the tour arrives whole with the outcome.
const MOST_RECORDED: u64 = 250_000;

pub enum Event {
    Steps(Vec<Step>),
    Progress(Counters),
    /// Always the last event.
    Finished(Solution),
}

/// Solves, then sends the placements of the tour or of the longest path.
pub fn tour(
    waker: &Waker,
    solve: impl FnOnce(&mut CounterSender<'_>) -> Solution + Send + 'static,
) -> Worker<Event> {
    Worker::spawn(waker, move |outbox| {
        let solution = solve(&mut CounterSender(outbox));
        let mut batches = Batches::new(outbox);
        match solution.walk() {
            // A stored tour makes its index on first use, which should not fall to the window.
            Some(walk) if walk.size().area() > MOST_RECORDED => _ = walk.step_at(Square::default()),
            Some(walk) => walk.squares().for_each(|square| batches.step(Step::Placed(square))),
            None => {}
        }
        batches.finish(solution);
    })
}

/// Sends every placement and take-back, and so runs only as far ahead as the channel holds.
pub fn search(waker: &Waker, task: Task) -> Worker<Event> {
    Worker::spawn(waker, move |outbox| {
        let mut batches = Batches::new(outbox);
        let solution = task.run(&mut batches);
        batches.finish(solution);
    })
}

pub struct CounterSender<'a>(&'a Outbox<Event>);

impl Observer for CounterSender<'_> {
    fn progress(&mut self, counters: Counters) -> ControlFlow<()> {
        self.0.offer(Event::Progress(counters));
        self.0.proceed()
    }
}

struct Batches<'a> {
    outbox: &'a Outbox<Event>,
    steps: Vec<Step>,
}

impl<'a> Batches<'a> {
    fn new(outbox: &'a Outbox<Event>) -> Self {
        Self { outbox, steps: Vec::new() }
    }

    fn finish(self, solution: Solution) {
        if !self.steps.is_empty() {
            self.outbox.send(Event::Steps(self.steps));
        }
        self.outbox.send(Event::Finished(solution));
    }
}

impl Observer for Batches<'_> {
    #[inline]
    fn step(&mut self, step: Step) {
        self.steps.push(step);
        if self.steps.len() == BATCH {
            self.outbox
                .send(Event::Steps(std::mem::replace(&mut self.steps, Vec::with_capacity(BATCH))));
        }
    }

    fn progress(&mut self, _: Counters) -> ControlFlow<()> {
        self.outbox.proceed()
    }
}
