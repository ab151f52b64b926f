use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::Path;

use super::{json, text};
use crate::solve::{Solution, Task};

pub const MAX_STEPS_WRITTEN: u64 = 1_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Grid,
    Csv,
    Moves,
    Coords,
    Json,
}

impl Format {
    pub const ALL: [Self; 5] = [Self::Grid, Self::Csv, Self::Moves, Self::Coords, Self::Json];

    /// The name on the command line, and the file extension that selects it.
    pub fn key(self) -> &'static str {
        match self {
            Self::Grid => "grid",
            Self::Csv => "csv",
            Self::Moves => "moves",
            Self::Coords => "coords",
            Self::Json => "json",
        }
    }

    pub fn lists_steps(self) -> bool {
        matches!(self, Self::Moves | Self::Coords | Self::Json)
    }

    pub fn named_by(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        Self::ALL.into_iter().find(|format| extension.eq_ignore_ascii_case(format.key()))
    }
}

/// A task and its solution, ready to be written.
pub struct Report<'a> {
    pub task: &'a Task,
    pub solution: &'a Solution,
    /// The only steps to write, in a format that lists them.
    pub excerpt: Option<RangeInclusive<u64>>,
}

impl Report<'_> {
    /// Whether the format has anything to say. Only JSON can tell of a puzzle without a path.
    pub fn has_content(&self, format: Format) -> bool {
        format == Format::Json || self.solution.walk().is_some()
    }

    /// Streams the report. `progress` is told the part done, from 0 to 1, and may fail to cancel.
    pub fn write(
        &self,
        format: Format,
        out: &mut dyn Write,
        progress: &mut dyn FnMut(f64) -> io::Result<()>,
    ) -> io::Result<()> {
        let mut sink = text::Sink::new(out, progress);
        let board = &self.task.puzzle().board;
        match (format, self.solution.walk()) {
            (Format::Json, _) => json::write(self, &mut sink)?,
            (_, None) => {}
            (Format::Grid, Some(walk)) => text::grid(board, walk, &mut sink)?,
            (Format::Csv, Some(walk)) => text::csv(board, walk, &mut sink)?,
            (Format::Moves, Some(walk)) => text::moves(walk, self.steps(), &mut sink)?,
            (Format::Coords, Some(walk)) => text::coords(walk, self.steps(), &mut sink)?,
        }
        sink.finish()
    }

    pub(super) fn steps(&self) -> RangeInclusive<u64> {
        let length = self.solution.walk().map_or(0, |walk| walk.len());
        // A longest path may end before the excerpt does.
        self.excerpt.as_ref().map_or(1..=length, |steps| {
            *steps.start().min(&(length + 1))..=*steps.end().min(&length)
        })
    }

    pub fn is_too_long(&self) -> bool {
        self.steps().end() + 1 - self.steps().start() > MAX_STEPS_WRITTEN
    }
}
