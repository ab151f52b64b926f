//! A path getting better, at a pace that can be watched.

use std::collections::VecDeque;
use std::task::Waker;

use crate::jobs::{Crash, Outbox, Worker};
use crate::solve::{News, Quest, Record, Solution};
use crate::tour::Tour;

/// Each path stays this long, unless many are waiting.
const SECONDS_FOR_A_PATH: f64 = 0.14;

/// Of more that are waiting, every other one is left out.
const MOST_WAITING: usize = 24;

enum Event {
    Better(Tour, Record),
    Finished(Solution),
}

/// Dropping it ends the search.
pub struct Improvement {
    pub quest: Quest,
    worker: Worker<Event>,
    waiting: VecDeque<(Tour, Record)>,
    shown: Option<(Tour, Record)>,
    /// The time at which each path came on screen, and its figure.
    history: Vec<(f64, u64)>,
    seconds: f64,
    ending: Option<Result<Solution, Crash>>,
    is_stopped: bool,
}

impl Improvement {
    pub fn start(quest: Quest, seed: u64, begun: Option<Tour>, waker: &Waker) -> Self {
        let sought = quest.clone();
        let worker = Worker::spawn(waker, move |outbox| {
            let measured = sought.clone();
            let tell = move |outbox: &Outbox<Event>, news| {
                if let News::BetterPath(path) = news
                    && let Some(record) = measured.measure(&path)
                {
                    outbox.offer_more(Event::Better(path, record));
                }
            };
            if let Some(path) = begun.clone() {
                tell(outbox, News::BetterPath(path));
            }
            outbox.send(Event::Finished(sought.run(
                seed,
                begun.as_ref(),
                &outbox.limits_telling(tell),
            )));
        });
        let (waiting, history) = Default::default();
        Self {
            quest,
            worker,
            waiting,
            shown: None,
            history,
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

    pub fn advance(&mut self, seconds: f64) {
        self.seconds += seconds;
        while let Some(event) = self.worker.receive() {
            match event {
                Ok(Event::Better(path, record)) => self.queue(path, record),
                Ok(Event::Finished(solution)) => self.ending = Some(Ok(solution)),
                Err(crash) => self.ending = Some(Err(crash)),
            }
        }
        // Only the untangling of a tour is a sight worth waiting for.
        let is_hurried = self.is_stopped || !self.quest.goal.needs_tour();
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
        let latest = self.waiting.back().or(self.shown.as_ref());
        if latest.is_none_or(|(_, latest)| record.beats(latest)) {
            self.waiting.push_back((path, record));
        }
        if self.waiting.len() > MOST_WAITING {
            self.waiting = self.waiting.drain(..).step_by(2).collect();
        }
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
        self.ending.as_ref().filter(|_| self.waiting.is_empty())
    }
}
