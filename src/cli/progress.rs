//! The progress line. It shows only on a terminal, and only once the work has proved to be long.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish};

use crate::messages;
use crate::solve::{Counters, Observer};

const FIRST_UPDATE: Duration = Duration::from_millis(400);
const BETWEEN_UPDATES: Duration = Duration::from_millis(100);

pub struct ProgressLine {
    bar: ProgressBar,
    began: Instant,
    next_update: Duration,
    time_limit: Option<Duration>,
    /// Of a count.
    part_done: Option<f64>,
}

impl ProgressLine {
    pub fn new(time_limit: Option<Duration>) -> Self {
        let bar = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
        Self { bar, began: Instant::now(), next_update: FIRST_UPDATE, time_limit, part_done: None }
    }

    pub fn hide(&mut self) {
        self.next_update = Duration::MAX;
    }

    /// Says a sentence above the line, on any stderr.
    pub fn tell(&self, sentence: &str) {
        self.bar.suspend(|| super::tell(sentence));
    }

    pub fn written(&mut self, part: f64) {
        self.show(|| t!("progress.writing", percent = (100.0 * part).floor()).into());
    }

    fn show(&mut self, message: impl FnOnce() -> String) {
        let elapsed = self.began.elapsed();
        if elapsed >= self.next_update {
            self.next_update = elapsed + BETWEEN_UPDATES;
            self.bar.set_message(format!(
                "{} · {}",
                message(),
                messages::duration(elapsed.as_secs_f64())
            ));
            self.bar.tick();
        }
    }
}

impl Observer for ProgressLine {
    fn progress(&mut self, counters: Counters) -> ControlFlow<()> {
        let part_done = self.part_done;
        self.show(|| match part_done {
            Some(part @ f64::MIN_POSITIVE..) => {
                t!("progress.counting", percent = (100.0 * part).floor()).into()
            }
            Some(_) => t!("file.working").into(),
            None => messages::counters(counters),
        });
        let is_late = self.time_limit.is_some_and(|limit| self.began.elapsed() >= limit);
        if is_late { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn part_done(&mut self, part: f64) {
        self.part_done = Some(part);
    }
}
