//! A solver on its own thread, and the events that it sends.

use std::task::Waker;

use crate::board::Square;
use crate::jobs::Worker;
use crate::solve::{Counters, Limits, News, STEPS_IN_A_BATCH, Solution, Step, Task};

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
    solve: impl FnOnce(&Limits) -> Solution + Send + 'static,
) -> Worker<Event> {
    Worker::spawn(waker, move |outbox| {
        let solution = solve(&outbox.limits_telling(|outbox, news| {
            if let News::Counters(counters) = news {
                outbox.offer(Event::Progress(counters));
            }
        }));
        match solution.walk() {
            // A stored tour makes its index on first use, which should not fall to the window.
            Some(walk) if walk.size().area() > MOST_RECORDED => _ = walk.step_at(Square::default()),
            Some(walk) => {
                for batch in
                    walk.squares().map(Step::Placed).collect::<Vec<_>>().chunks(STEPS_IN_A_BATCH)
                {
                    outbox.send(Event::Steps(batch.into()));
                }
            }
            None => {}
        }
        outbox.send(Event::Finished(solution));
    })
}

/// Sends every placement and take-back, and so runs only as far ahead as the channel holds.
pub fn search(waker: &Waker, task: Task) -> Worker<Event> {
    Worker::spawn(waker, move |outbox| {
        let limits = outbox.limits_telling(|outbox, news| {
            if let News::Steps(steps) = news {
                outbox.send(Event::Steps(steps));
            }
        });
        outbox.send(Event::Finished(task.run(&limits.with_steps())));
    })
}
