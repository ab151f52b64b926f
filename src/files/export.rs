use std::io::{self, Write};

use super::picture::Picture;
use super::{Format, Progress, Report, SavedPuzzle, TooMuch, json};

/// What the window has to write.
pub enum Export {
    Answer(Box<Report>),
    /// A puzzle that has no answer yet, and perhaps no start.
    Question(SavedPuzzle),
}

impl Export {
    pub fn has_content(&self, format: Format) -> bool {
        self.report().map_or(format == Format::Json, |report| report.has_content(format))
    }

    pub fn step_count(&self) -> u64 {
        self.report().map_or(0, Report::step_count)
    }

    pub fn admits(&self, format: Format) -> Result<(), TooMuch> {
        self.report().map_or(Ok(()), |report| {
            format.admits(report.task.puzzle().board(), report.step_count(), report.timing)
        })
    }

    pub fn picture(&self) -> Option<Picture<'_>> {
        self.report()?.picture()
    }

    pub fn write(
        &self,
        format: Format,
        out: &mut dyn Write,
        progress: Progress<'_>,
    ) -> io::Result<()> {
        match self {
            Self::Answer(report) => report.write(format, out, progress),
            Self::Question(puzzle) => json::write_question(puzzle, out),
        }
    }

    fn report(&self) -> Option<&Report> {
        if let Self::Answer(report) = self { Some(report) } else { None }
    }
}
