use std::io::{self, Write};
use std::ops::RangeInclusive;

use super::picture::Picture;
use super::{Format, json, text};
use crate::draw::{Layers, Palette, Timing};
use crate::solve::{Solution, Task};

/// Is told the part done, from 0 to 1, and fails in order to cancel.
pub type Progress<'a> = &'a mut dyn FnMut(f64) -> io::Result<()>;

/// A task and its solution, ready to be written.
pub struct Report {
    pub task: Task,
    pub solution: Solution,

    /// The only steps to write, in a format that lists them.
    pub excerpt: Option<RangeInclusive<u64>>,
    pub palette: &'static Palette,
    pub layers: Layers,
    pub timing: Timing,
}

impl Report {
    /// All of it, with the window's usual look.
    pub fn new(task: Task, solution: Solution) -> Self {
        Self {
            task,
            solution,

            excerpt: None,
            palette: &Palette::DARK,
            layers: Layers::default(),
            timing: Timing::default(),
        }
    }

    /// Whether the format has anything to say. Only JSON can tell of a puzzle without a path.
    pub fn has_content(&self, format: Format) -> bool {
        format == Format::Json || self.solution.walk().is_some()
    }

    pub fn step_count(&self) -> u64 {
        self.steps().end() + 1 - self.steps().start()
    }

    pub fn picture(&self) -> Option<Picture<'_>> {
        Some(Picture {
            puzzle: self.task.puzzle(),
            walk: self.solution.walk()?,
            palette: self.palette,
            layers: self.layers,
        })
    }

    pub fn write(
        &self,
        format: Format,
        out: &mut dyn Write,
        progress: Progress<'_>,
    ) -> io::Result<()> {
        let board = self.task.puzzle().board();
        let mut sink = text::Sink::new(&mut *out, &mut *progress);
        match (format, self.picture()) {
            (Format::Json, _) => json::write(self, &mut sink)?,
            (_, None) => {}
            (Format::Grid, Some(Picture { walk, .. })) => text::grid(board, walk, &mut sink)?,
            (Format::Csv, Some(Picture { walk, .. })) => text::csv(board, walk, &mut sink)?,
            (Format::Moves, Some(Picture { walk, .. })) => {
                text::moves(walk, self.steps(), &mut sink)?
            }
            (Format::Coords, Some(Picture { walk, .. })) => {
                text::coords(walk, self.steps(), &mut sink)?
            }
            (Format::Svg, Some(picture)) => return out.write_all(picture.svg().as_bytes()),
            (Format::Png, Some(picture)) => {
                return out.write_all(&picture.pixels(progress)?.encode_png()?);
            }
            (Format::Gif, Some(picture)) => return picture.write_gif(self.timing, out, progress),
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
}
