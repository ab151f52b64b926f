//! The answer to one task, in each of the text formats.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use super::{Format, json, text};
use crate::solve::{Limits, Solution, Task};

/// A task and its solution, ready to be written as text.
#[derive(Clone, Debug)]
pub struct Report {
    pub task: Task,
    pub solution: Solution,
    /// The only steps to write, in a format that lists them.
    pub excerpt: Option<RangeInclusive<u64>>,
}

impl Report {
    pub fn new(task: Task, solution: Solution) -> Self {
        Self { task, solution, excerpt: None }
    }

    /// Whether the format has anything to say. Only JSON can tell of a puzzle without a path.
    pub fn has_content(&self, format: Format) -> bool {
        format == Format::Json || self.solution.walk().is_some()
    }

    pub fn step_count(&self) -> u64 {
        let steps = self.steps();
        steps.end() + 1 - steps.start()
    }

    /// Writes a text format. Pictures are for an [`Export`](super::Export) to write.
    pub fn write(&self, format: Format, out: &mut dyn Write, limits: &Limits) -> io::Result<()> {
        let mut sink = text::Sink::new(out, limits);
        self.write_to(format, &mut sink)?;
        sink.flush()
    }

    pub(super) fn write_to(&self, format: Format, sink: &mut text::Sink<'_>) -> io::Result<()> {
        let board = self.task.puzzle().board();
        match (format, self.solution.walk()) {
            (Format::Json, _) => json::write(&self.task, &self.solution, self.steps(), sink),
            (Format::Grid, Some(walk)) => text::grid(board, walk, sink),
            (Format::Csv, Some(walk)) => text::csv(board, walk, sink),
            (Format::Moves, Some(walk)) => text::moves(walk, self.steps(), sink),
            (Format::Coords, Some(walk)) => text::coords(walk, self.steps(), sink),
            (Format::Svg | Format::Png | Format::Gif | Format::Pdf, _) | (_, None) => Ok(()),
        }
    }

    /// The steps to write. The range may be empty.
    fn steps(&self) -> RangeInclusive<u64> {
        let length = self.solution.walk().map_or(0, |walk| walk.len());
        let Some(excerpt) = &self.excerpt else { return 1..=length };
        // A longest path may end before the excerpt does, or even before it begins.
        let first = (*excerpt.start()).min(length + 1);
        let last = (*excerpt.end()).min(length);
        first..=last
    }
}
