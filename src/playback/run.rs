//! A solver on its own thread, and the events that it sends.

use std::ops::ControlFlow;

use super::{Outbox, Worker};
use crate::board::Square;
use crate::solve::{Counters, Observer, Solution, Task};

/// Steps in one message.
const BATCH: usize = 1 << 14;

/// On a board of more squares, the tour arrives whole with the outcome.
const MOST_RECORDED: u64 = 250_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Placed(Square),
}

pub enum Event {
    Steps(Vec<Step>),
    Progress(Counters),
    /// Always the last event.
    Finished(Solution),
}

/// Solves, then sends the placements of the tour or of the longest path.
pub fn tour(task: Task) -> Worker<Event> {
    Worker::spawn(move |outbox| {
        let solution = task.run(&mut Reporter(outbox));
        if let Some(walk) = solution.walk().filter(|walk| walk.size().area() > MOST_RECORDED) {
            // A stored tour makes its index on first use, which should not fall to the window.
            walk.step_at(Square::default());
        } else if let Some(walk) = solution.walk() {
            let mut steps = walk.squares().map(Step::Placed).peekable();
            while steps.peek().is_some() {
                outbox.send(Event::Steps(steps.by_ref().take(BATCH).collect()));
            }
        }
        outbox.send(Event::Finished(solution));
    })
}

struct Reporter<'a>(&'a Outbox<Event>);

impl Observer for Reporter<'_> {
    fn progress(&mut self, counters: Counters) -> ControlFlow<()> {
        self.0.offer(Event::Progress(counters));
        self.0.proceed()
    }
}
