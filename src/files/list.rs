//! Many tours in one text.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use super::text::Sink;
use super::{Format, Report};
use crate::board::{Leap, Puzzle};
use crate::solve::{Limits, News, OrderedTours, Solution, Task};
use crate::tour::Tour;

/// Tours that come slowly are passed on without waiting for a chunk to fill.
const BETWEEN_FLUSHES: Duration = Duration::from_millis(50);

/// Every tour of a puzzle, to be found while they are written.
#[derive(Clone, Debug)]
pub struct AllTours {
    pub puzzle: Puzzle,
    pub order: Vec<Leap>,
    /// The number of tours, which is known beforehand and measures the progress.
    pub count: u64,
}

/// Writes one tour after another. Tables get an empty line between them, and other formats a line
/// each.
pub struct ListWriter<'a> {
    task: Task,
    format: Format,
    sink: Sink<'a>,
    pub written: u64,
    next_flush: Instant,
}

impl<'a> ListWriter<'a> {
    pub fn new(puzzle: &Puzzle, format: Format, out: &'a mut dyn Write) -> Self {
        let task = Task::automatic(puzzle.clone());
        let sink = Sink::new(out, &Limits::default());
        Self { task, format, sink, written: 0, next_flush: Instant::now() }
    }

    pub fn write(&mut self, tour: Tour) -> io::Result<()> {
        if self.written > 0 && !self.format.lists_steps() {
            self.sink.text.push(b'\n');
        }
        self.written += 1;
        let puzzle = self.task.puzzle();
        if let Some(start) = tour.square_at(1)
            && start != puzzle.start
        {
            self.task = Task::automatic(Puzzle { start, ..puzzle.clone() });
        }
        let report = Report::new(self.task.clone(), Solution::of_path(tour, true));
        report.write_to(self.format, &mut self.sink)?;
        if Instant::now() >= self.next_flush {
            self.flush()?;
        }
        Ok(())
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.next_flush = Instant::now() + BETWEEN_FLUSHES;
        self.sink.flush()
    }
}

impl AllTours {
    pub fn write(&self, format: Format, out: &mut dyn Write, limits: &Limits) -> io::Result<()> {
        let mut tours = OrderedTours::new(&self.puzzle, &self.order).map_err(io::Error::other)?;
        let mut writer = ListWriter::new(&self.puzzle, format, out);
        while let Some(tour) = tours.next(limits)? {
            limits.report(News::PartDone(writer.written as f64 / self.count as f64))?;
            writer.write(tour)?;
        }
        writer.flush()
    }
}
