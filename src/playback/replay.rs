//! The recent events of a search, and the board as it stood after any of them.

use std::collections::VecDeque;
use std::sync::Arc;

use super::{DepthChart, Failures};
use crate::board::Size;
use crate::solve::{Counters, STEPS_IN_A_BATCH as BATCH, Step};
use crate::tour::{Path, Tour};

/// Events before the one on screen that stay within reach.
const KEPT: u64 = 1_000_000;

/// The events of a search are numbered from 1.
pub struct Replay {
    batches: VecDeque<Vec<Step>>,
    /// The events before the first batch.
    forgotten: u64,
    received: u64,
    depth_received: usize,
    /// For each depth, the event that first reached it.
    records: Vec<u64>,
    chart: DepthChart,

    /// The events on the board, and what they have made of it.
    shown: u64,
    walk: Tour,
    failures: Failures,
    tries: Arc<Vec<u64>>,
}

impl Replay {
    pub fn new(size: Size) -> Self {
        Self {
            batches: VecDeque::new(),
            forgotten: 0,
            received: 0,
            depth_received: 0,
            records: Vec::new(),
            chart: DepthChart::default(),
            shown: 0,
            walk: Path::new(size).into(),
            failures: Failures::default(),
            tries: Arc::new(vec![0; size.area() as usize]),
        }
    }

    pub fn append(&mut self, steps: Vec<Step>) {
        // Events are found by division, so only the last batch may be short.
        debug_assert!(self.batches.back().is_none_or(|batch| batch.len() == BATCH));
        let mut depth = self.depth_received;
        for (step, event) in steps.iter().zip(self.received + 1..) {
            depth = depth.wrapping_add_signed(step.depth_change());
            if depth > self.records.len() {
                self.records.push(event);
            }
        }
        self.depth_received = depth;
        self.received += steps.len() as u64;
        self.batches.push_back(steps);
    }

    /// Plays or undoes events until this one is the newest on the board.
    pub fn show(&mut self, event: u64) {
        let event = event.clamp(self.forgotten, self.received);
        let size = self.walk.size();
        if event == self.shown {
            return;
        }
        let Some(path) = self.walk.path_mut() else {
            unreachable!("a replay keeps its walk as a path")
        };
        let tries = Arc::make_mut(&mut self.tries);
        while self.shown != event {
            let is_forward = self.shown < event;
            let next_event = if is_forward { self.shown + 1 } else { self.shown };
            let place = (next_event - self.forgotten - 1) as usize;
            let batch = &self.batches[place / BATCH];
            let place = place % BATCH;
            let count = self.shown.abs_diff(event) as usize;
            if is_forward {
                for &step in batch[place..].iter().take(count) {
                    self.shown += 1;
                    self.failures.play(step);
                    if let Step::Placed(square) = step {
                        path.push(square);
                        tries[size.index_of(square)] += 1;
                    } else {
                        path.pop();
                    }
                    self.chart.note(self.shown, path.len() as u32);
                }
            } else {
                for &step in batch[..=place].iter().rev().take(count) {
                    self.shown -= 1;
                    self.failures.undo(step);
                    if let Step::Placed(square) = step {
                        path.pop();
                        tries[size.index_of(square)] -= 1;
                    } else {
                        path.push(step.square());
                    }
                }
            }
        }
        while self.forgotten + BATCH as u64 + KEPT < self.shown {
            self.batches.pop_front();
            self.forgotten += BATCH as u64;
        }
        self.failures.keep((self.shown - self.forgotten) as usize);
    }

    pub fn first(&self) -> u64 {
        self.forgotten + 1
    }

    pub fn last(&self) -> u64 {
        self.received
    }

    pub fn shown(&self) -> u64 {
        self.shown
    }

    pub fn event(&self, event: u64) -> Option<Step> {
        let place = event.checked_sub(self.first())? as usize;
        self.batches.get(place / BATCH)?.get(place % BATCH).copied()
    }

    /// The first placement still to be shown that is taken back at once.
    pub fn next_dead_end(&self) -> Option<u64> {
        let is_placement = |event| matches!(self.event(event), Some(Step::Placed(_)));
        (self.shown + 1..self.received)
            .find(|&event| is_placement(event) && !is_placement(event + 1))
    }

    pub fn next_record(&self) -> Option<u64> {
        self.records.get(self.counters().longest as usize).copied()
    }

    pub fn walk(&self) -> &Tour {
        &self.walk
    }

    pub fn failures(&self) -> &Failures {
        &self.failures
    }

    pub fn counters(&self) -> Counters {
        let backtracks = (self.shown - self.walk.len()) / 2;
        let longest = self.records.partition_point(|&event| event <= self.shown) as u64;
        Counters { placements: self.shown - backtracks, backtracks, longest }
    }

    /// The placements on each square so far, row by row.
    pub fn tries(&self) -> &Arc<Vec<u64>> {
        &self.tries
    }

    pub fn chart(&self) -> &DepthChart {
        &self.chart
    }
}
