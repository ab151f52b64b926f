use std::io::{self, Write};

use super::picture::pdf;
use super::{
    AllTours, Format, NumberPuzzle, Picture, Pixmap, PuzzleSheets, Report, SavedPuzzle, TooMuch,
    json,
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
    /// These are pages, and take the picture's place in a PDF.
    Sheets(PuzzleSheets),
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

    /// Its picture is black on white, to be filled in with a pencil.
    pub fn of_puzzle(puzzle: NumberPuzzle) -> Self {
        let picture =
            Picture::still(vec![Scene::blank(&puzzle.conditions, None, Look::usual(Style::Print))]);
        Self { picture, content: Content::Numbers(puzzle) }
    }

    pub fn has_content(&self, format: Format) -> bool {
        match &self.content {
            Content::Answer(report) => format.is_picture() || report.has_content(format),
            Content::Question(_) => format.is_picture() || format == Format::Json,
            Content::List(_) | Content::Numbers(_) => true,
            Content::Sheets(_) => format == Format::Pdf,
        }
    }

    /// The steps that a text would list.
    pub fn step_count(&self) -> u64 {
        if let Content::Answer(report) = &self.content { report.step_count() } else { 0 }
    }

    pub fn admits(&self, format: Format) -> Result<(), TooMuch> {
        match &self.content {
            Content::Sheets(sheets) => {
                PuzzleSheets::admits(self.picture.size(), sheets.per_page, sheets.paper)
            }
            _ if format.is_picture() => self.picture.admits(format),
            _ => format.admits(self.picture.size().area(), self.step_count()),
        }
    }

    /// What a picture, or the first page, looks like. Neither side has more than so many pixels.
    pub fn preview(&self, format: Format, side: f32, limits: &Limits) -> io::Result<Pixmap> {
        match (format, &self.content) {
            (_, Content::Sheets(sheets)) => {
                let first =
                    PuzzleSheets { count: sheets.count.min(sheets.per_page), ..sheets.clone() };
                first
                    .completed(limits)?
                    .pages()
                    .next()
                    .ok_or(io::ErrorKind::InvalidInput)?
                    .pixels(side)
            }
            (Format::Pdf, _) => self.picture.page().pixels(side),
            (Format::Gif, _) => {
                let scenes =
                    self.picture.film.frame_source()(self.picture.steps(), Pose::default());
                Picture { scenes, ..self.picture.clone() }.thumbnail(side, limits)
            }
            _ => self.picture.thumbnail(side, limits),
        }
    }

    pub fn write(&self, format: Format, out: &mut dyn Write, limits: &Limits) -> io::Result<()> {
        match (format, &self.content) {
            (_, Content::Sheets(sheets)) => {
                pdf::write(sheets.clone().completed(limits)?.pages(), out, limits)
            }
            (Format::Pdf, _) => pdf::write([self.picture.page()].into_iter(), out, limits),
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
