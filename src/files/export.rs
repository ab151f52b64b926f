//! One way to write anything in any format: texts come from the content, and pictures from the
//! scenes.

use std::io::{self, Write};

use super::picture::pdf;
use super::{
    AllTours, Format, NumberPuzzle, Picture, Pixmap, PuzzleSheets, Report, SavedPuzzle, TooMuch,
    TraceExercise, Worksheet, json,
};
use crate::draw::{Look, Pose, Scene, Style, Timing};
use crate::solve::Limits;

/// Something that can be written in every format.
#[derive(Clone)]
pub struct Export {
    pub content: Content,
    pub picture: Picture,
}

/// What the formats other than pictures tell of.
#[derive(Clone)]
pub enum Content {
    Answer(Box<Report>),
    /// A puzzle that has no answer yet, and perhaps no start.
    Question(SavedPuzzle),
    List(AllTours),
    Numbers(NumberPuzzle),
    /// Pages of puzzles, which take the picture's place in a PDF.
    Sheets(Box<PuzzleSheets>),
    /// It takes the picture's place in a PDF, and keeps the picture's paper and title.
    Worksheet(Box<Worksheet>),
    Trace(Box<TraceExercise>),
}

impl Export {
    /// The export of an answer, whose picture is the whole walk.
    pub fn of(report: Report, look: Look, timing: Timing) -> Self {
        let puzzle = report.task.puzzle();
        let solution = &report.solution;
        let blank = Scene::blank(&puzzle.conditions, Some(puzzle.start), look);
        let scene = Scene { walk: solution.walk().cloned(), ..blank }.of_solution(solution);
        let whole = scene.at(solution.walk().map_or(0, |walk| walk.len()), Pose::default());
        let picture = Picture::of_walk(whole, timing, false);
        Self { picture, content: Content::Answer(Box::new(report)) }
    }

    /// The export of a puzzle, whose picture is black on white, to be filled in with a pencil.
    pub fn of_puzzle(puzzle: NumberPuzzle) -> Self {
        let scene = Scene::blank(&puzzle.conditions, None, Look::usual(Style::Print));
        Self { picture: Picture::still(vec![scene]), content: Content::Numbers(puzzle) }
    }

    /// The export of a trace in `format`: a worksheet with its key, or the key alone as text.
    pub fn of_trace(exercise: TraceExercise, format: Format) -> Self {
        let conditions = &exercise.task.puzzle().conditions;
        let picture =
            Picture::still(vec![Scene::blank(conditions, None, Look::usual(Style::Print))]);
        let content = match format {
            Format::Pdf => Content::Worksheet(Box::new(Worksheet::of_trace(exercise))),
            _ => Content::Trace(Box::new(exercise)),
        };
        Self { content, picture }
    }

    pub fn has_content(&self, format: Format) -> bool {
        match &self.content {
            Content::Answer(report) => format.is_picture() || report.has_content(format),
            Content::Question(_) => format.is_picture() || format == Format::Json,
            Content::List(_) | Content::Numbers(_) => true,
            Content::Sheets(_) | Content::Worksheet(_) => format == Format::Pdf,
            Content::Trace(_) => TraceExercise::TEXTS.contains(&format),
        }
    }

    /// The number of steps that the text of an answer would list, and 0 for any other content.
    pub fn step_count(&self) -> u64 {
        if let Content::Answer(report) = &self.content { report.step_count() } else { 0 }
    }

    pub fn admits(&self, format: Format) -> Result<(), TooMuch> {
        match &self.content {
            Content::Sheets(sheets) => {
                PuzzleSheets::admits(self.picture.size(), sheets.per_page, sheets.paper)
            }
            Content::Worksheet(worksheet) => worksheet.admits(self.picture.framing.paper),
            _ if format.is_picture() => self.picture.admits(format),
            _ => format.admits(self.picture.size().area(), self.step_count()),
        }
    }

    /// What a picture, or the first page, looks like. Neither side has more than `side` pixels.
    pub fn preview(&self, format: Format, side: f32, limits: &Limits) -> io::Result<Pixmap> {
        match (format, &self.content) {
            (_, Content::Sheets(sheets)) => sheets.first_page(limits)?.pixels(side),
            (_, Content::Worksheet(worksheet)) => {
                let pages = worksheet.pages(&self.picture.framing, limits)?;
                pages.first().ok_or(io::ErrorKind::InvalidInput)?.pixels(side)
            }
            (Format::Pdf, _) => self.picture.page().pixels(side),
            (Format::Gif, _) => {
                let mut scenes_at = self.picture.film.frame_source();
                let last_frame = scenes_at(self.picture.steps(), Pose::default());
                Picture { scenes: last_frame, ..self.picture.clone() }.thumbnail(side, limits)
            }
            _ => self.picture.thumbnail(side, limits),
        }
    }

    pub fn write(&self, format: Format, out: &mut dyn Write, limits: &Limits) -> io::Result<()> {
        let title = self.picture.framing.title.as_deref();
        match (format, &self.content) {
            (_, Content::Sheets(sheets)) => sheets.write(out, limits),
            (_, Content::Worksheet(worksheet)) => {
                let pages = worksheet.pages(&self.picture.framing, limits)?;
                pdf::write(pages.into_iter(), title, out, limits)
            }
            (_, Content::Trace(exercise)) => exercise.write(format, out, limits),
            (Format::Pdf, _) => pdf::write([self.picture.page()].into_iter(), title, out, limits),
            (Format::Svg, _) => out.write_all(self.picture.svg().as_bytes()),
            (Format::Png, _) => self.picture.write_png(out, limits),
            (Format::Gif, _) => self.picture.write_gif(out, limits),
            (_, Content::Answer(report)) => report.write(format, out, limits),
            (_, Content::Question(puzzle)) => json::write_question(puzzle, out),
            (_, Content::List(tours)) => tours.write(format, out, limits),
            (_, Content::Numbers(puzzle)) => puzzle.write(format, out),
        }
    }
}
