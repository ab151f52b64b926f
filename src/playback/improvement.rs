//! A path getting better, at a pace that can be watched.

use std::collections::VecDeque;
use std::task::Waker;

use crate::jobs::{Crash, Worker};
use crate::solve::{BestPathTask, News, Record, Solution};
use crate::tour::Tour;

/// How long each path stays on screen while another is waiting.
const SECONDS_FOR_A_PATH: f64 = 0.14;

/// When this many paths are waiting, every other one is left out.
const MOST_WAITING: usize = 24;

enum ImprovementEvent {
    Better(Tour, Record),
    Finished(Solution),
}

/// Dropping it ends the search.
pub struct Improvement {
    pub best_task: BestPathTask,
    worker: Worker<ImprovementEvent>,
    /// Each is better than the one before it.
    waiting: VecDeque<(Tour, Record)>,
    shown: Option<(Tour, Record)>,
    /// The time at which each path came on screen, and its figure.
    history: Vec<(f64, u64)>,
    seconds: f64,
    ending: Option<Result<Solution, Crash>>,
    is_stopped: bool,
}

impl Improvement {
    /// `begun` is a path to improve on, with its record.
    pub fn start(
        best_task: BestPathTask,
        seed: u64,
        begun: Option<(Tour, Record)>,
        waker: &Waker,
    ) -> Self {
        let sought = best_task.clone();
        let first_path = begun.as_ref().map(|(path, _)| path.clone());
        let worker = Worker::spawn(waker, move |outbox| {
            let measured = sought.clone();
            let limits = outbox.limits_telling(move |outbox, news| {
                if let News::BetterPath(path) = news
                    && let Some(record) = measured.measure(&path)
                {
                    outbox.offer_more(ImprovementEvent::Better(path, record));
                }
            });
            outbox.send(ImprovementEvent::Finished(sought.run(seed, first_path.as_ref(), &limits)));
        });
        Self {
            best_task,
            worker,
            waiting: begun.into_iter().collect(),
            shown: None,
            history: Vec::new(),
            seconds: 0.0,
            ending: None,
            is_stopped: false,
        }
    }

    /// The best so far is then its result.
    pub fn stop(&mut self) {
        self.worker.stop();
        self.is_stopped = true;
    }

    /// Takes in the paths that the search has sent.
    pub fn receive(&mut self) {
        while let Some(event) = self.worker.receive() {
            match event {
                Ok(ImprovementEvent::Better(path, record)) => self.queue(path, record),
                Ok(ImprovementEvent::Finished(solution)) => {
                    if let (Some(path), Some(record)) = (solution.walk(), solution.record) {
                        self.queue(path.clone(), record);
                    }
                    self.ending = Some(Ok(solution));
                }
                Err(crash) => self.ending = Some(Err(crash)),
            }
        }
    }

    /// Lets time pass, and shows the next path if it is due.
    pub fn advance(&mut self, seconds: f64) {
        self.seconds += seconds;
        // Only the untangling of a tour is a sight worth waiting for.
        let is_hurried = self.is_stopped || !self.best_task.goal.needs_tour();
        if is_hurried {
            self.waiting.drain(..self.waiting.len().saturating_sub(1));
        }
        if (is_hurried || self.shown.is_none() || self.lull() >= SECONDS_FOR_A_PATH)
            && let Some((path, record)) = self.waiting.pop_front()
        {
            self.history.push((self.seconds, record.figure()));
            self.shown = Some((path, record));
        }
    }

    fn queue(&mut self, path: Tour, record: Record) {
        if self.best().is_some_and(|(_, best)| !record.beats(best)) {
            return;
        }
        if self.waiting.len() >= MOST_WAITING {
            self.waiting = self.waiting.drain(..).step_by(2).collect();
        }
        self.waiting.push_back((path, record));
    }

    /// The best path that has come, whether or not it has been shown yet.
    pub fn best(&self) -> Option<&(Tour, Record)> {
        self.waiting.back().or(self.shown.as_ref())
    }

    pub fn shown(&self) -> Option<&(Tour, Record)> {
        self.shown.as_ref()
    }

    pub fn history(&self) -> &[(f64, u64)] {
        &self.history
    }

    pub fn seconds(&self) -> f64 {
        self.seconds
    }

    /// The seconds for which the path on screen has stood.
    pub fn lull(&self) -> f64 {
        self.seconds - self.history.last().map_or(0.0, |&(since, _)| since)
    }

    /// `None` until the search has ended, and all its paths have been seen.
    pub fn ending(&self) -> Option<&Result<Solution, Crash>> {
        if self.waiting.is_empty() { self.ending.as_ref() } else { None }
    }
}
