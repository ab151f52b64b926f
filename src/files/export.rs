use std::io::{self, Write};

use super::{AllTours, Format, NumberPuzzle, Picture, Report, SavedPuzzle, TooMuch, json};
use crate::draw::{Look, Pose, Scene, Timing};
use crate::solve::Limits;

/// Something that can be written in every format.
pub struct Export {
    pub content: Content,
    pub picture: Picture,
}

/// What the formats other than pictures tell of.
pub enum Content {
    Answer(Box<Report>),
    /// A puzzle that has no answer yet, and perhaps no start.
    Question(SavedPuzzle),
    List(AllTours),
    Numbers(NumberPuzzle),
}

impl Export {
    /// Its picture is the whole walk.
    pub fn of(report: Report, look: Look, timing: Timing) -> Self {
        let (puzzle, solution) = (report.task.puzzle(), &report.solution);
        let blank = Scene::blank(&puzzle.conditions, Some(puzzle.start), look);
        let scene = Scene { walk: solution.walk().cloned(), ..blank }.of_solution(solution);
        let whole = scene.at(solution.walk().map_or(0, |walk| walk.len()), Pose::default());
        let picture = Picture::of_walk(whole, timing, false);
        Self { picture, content: Content::Answer(Box::new(report)) }
    }

    pub fn has_content(&self, format: Format) -> bool {
        match &self.content {
            Content::Answer(report) => format.is_picture() || report.has_content(format),
            Content::Question(_) => format.is_picture() || format == Format::Json,
            Content::List(_) | Content::Numbers(_) => true,
        }
    }

    /// The steps that a text would list.
    pub fn step_count(&self) -> u64 {
        if let Content::Answer(report) = &self.content { report.step_count() } else { 0 }
    }

    pub fn admits(&self, format: Format) -> Result<(), TooMuch> {
        let picture = &self.picture;
        let steps = if format.is_picture() { picture.film.steps() } else { self.step_count() };
        format.admits(picture.size().area() * picture.scenes.len() as u64, steps, picture.timing)
    }

    pub fn write(&self, format: Format, out: &mut dyn Write, limits: &Limits) -> io::Result<()> {
        match (format, &self.content) {
            (Format::Svg, _) => out.write_all(self.picture.svg().as_bytes()),
            (Format::Png, _) => out.write_all(&self.picture.pixels()?.encode_png()?),
            (Format::Gif, _) => self.picture.write_gif(out, limits),
            (_, Content::Answer(report)) => report.write(format, out, limits),
            (_, Content::Question(puzzle)) => json::write_question(puzzle, out),
            (_, Content::List(tours)) => tours.write(format, out, limits),
            (_, Content::Numbers(puzzle)) => puzzle.write(format, out),
        }
    }
}
