//! The first events of a depth-first search: the answer to "trace this by hand".

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use super::{Outcome, Task};
use crate::board::Square;
use crate::solve::{Limits, News, Step, Stop};

/// The most events that a trace can be asked for.
pub const MOST_TRACED_EVENTS: usize = 1_000_000;

pub struct SearchTrace {
    pub events: Vec<TracedEvent>,
    pub ending: TraceEnding,
}

/// A placement or a take-back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TracedEvent {
    pub is_placement: bool,
    pub square: Square,
    /// The number that is written on the square, or rubbed out.
    pub step: u64,
}

/// What comes after the last event of a trace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TraceEnding {
    GoesOn,
    Tour,
    NoTour,
}

impl Task {
    /// The first `count` events of the search, or all if it ends sooner. The solver must be a
    /// depth-first one. It searches even where it is known to fail, since that is a fine exercise.
    pub fn trace(&self, count: usize, limits: &Limits) -> Result<SearchTrace, Stop> {
        debug_assert!(self.is_depth_first());
        let mut task = self.clone();
        task.method.search_anyway = true;

        let heard = Arc::new(Mutex::new(Vec::new()));
        let has_enough = Arc::new(AtomicBool::new(false));
        let listener = {
            let heard = Arc::clone(&heard);
            let has_enough = Arc::clone(&has_enough);
            let limits = limits.clone();
            move |news| {
                let mut heard = heard.lock().unwrap_or_else(PoisonError::into_inner);
                if let News::Steps(steps) = news {
                    heard.extend(steps);
                }
                if heard.len() > count || limits.check().is_err() {
                    has_enough.store(true, Ordering::Relaxed);
                }
            }
        };
        let solution =
            task.run(&Limits::telling(listener).with_steps().cancelled_by(Some(has_enough)));
        limits.check()?;

        let steps = heard.lock().unwrap_or_else(PoisonError::into_inner);
        let ending = match solution.outcome {
            _ if steps.len() > count => TraceEnding::GoesOn,
            Outcome::Found(_) => TraceEnding::Tour,
            Outcome::Impossible(_) => TraceEnding::NoTour,
            Outcome::Undecided => return Err(Stop::OutOfMemory),
        };
        Ok(SearchTrace { events: numbered(&steps[..count.min(steps.len())]), ending })
    }
}

fn numbered(steps: &[Step]) -> Vec<TracedEvent> {
    let mut events = Vec::with_capacity(steps.len());
    let mut depth = 0;
    for step in steps {
        let is_placement = matches!(step, Step::Placed(_));
        if is_placement {
            depth += 1;
        }
        events.push(TracedEvent { is_placement, square: step.square(), step: depth });
        if !is_placement {
            depth -= 1;
        }
    }
    events
}
