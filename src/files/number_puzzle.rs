//! A puzzle with given numbers, as it is saved and shared.

use std::io::{self, Write};

use super::json::{self, JsonFile};
use super::text::Sink;
use super::{Format, Guess};
use crate::board::{Conditions, Numbering, Square};
use crate::solve::puzzles::{Grade, NewPuzzle};
use crate::solve::{Limits, Method, Solver};
use crate::tour::Tour;

#[derive(Clone, Debug, Default)]
pub struct NumberPuzzle {
    pub conditions: Conditions,
    pub grade: Option<Grade>,
    /// The numbers that a player has filled in.
    pub written: Numbering,
    /// The moves that a player has drawn between squares.
    pub links: Vec<[Square; 2]>,
    pub answer: Option<Tour>,
    /// What the reading of the puzzle's text had to guess.
    pub guesses: Vec<Guess>,
}

impl NumberPuzzle {
    pub(super) fn from_saved(conditions: Conditions, saved: &JsonFile) -> Self {
        Self {
            grade: saved.grade,
            written: json::numbered_squares(&saved.written).collect(),
            links: saved.links.iter().map(|link| link.map(json::square)).collect(),
            ..conditions.into()
        }
    }

    /// Writes the puzzle as text. Only JSON has more than the given numbers.
    pub fn write(&self, format: Format, out: &mut dyn Write) -> io::Result<()> {
        match format {
            Format::Json => self.write_json(out),
            Format::Csv => out.write_all(self.table(0, ",").as_bytes()),
            _ => {
                let width = self.conditions.board.square_count().max(1).ilog10() as usize + 1;
                out.write_all(self.table(width, " ").as_bytes())
            }
        }
    }

    /// The given numbers, row by row, in cells of at least `width` characters.
    fn table(&self, width: usize, separator: &str) -> String {
        let board = &self.conditions.board;
        let cell = |square| match self.conditions.givens.number_on(square) {
            Some(number) => format!("{number:>width$}"),
            None if board.is_hole(square) => format!("{:>width$}", "#"),
            None => format!("{:>width$}", "."),
        };
        let cells: Vec<String> = board.size().squares().map(cell).collect();
        cells.chunks(board.size().cols as usize).map(|row| row.join(separator) + "\n").collect()
    }

    fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        let board = &self.conditions.board;
        let question = self.conditions.clone().into();
        let mut saved = JsonFile::unsolved(&question, &Method::default(), Solver::Auto);
        saved.grade = self.grade;
        saved.written = json::numbered_places(&self.written);
        saved.links = self.links.iter().map(|link| link.map(json::place)).collect();
        if let Some(answer) = &self.answer {
            saved.status = "found";
            saved.start = answer.square_at(1).map(json::place);
            saved.closed = answer.closes(board.leaper());
            saved.symmetries = answer.symmetries(board);
        }
        let mut sink = Sink::new(out, &Limits::default());
        let path = self.answer.as_ref().map(|answer| (answer, 1..=answer.len()));
        json::write_with_path(&saved, path, &mut sink)?;
        sink.flush()
    }
}

impl From<Conditions> for NumberPuzzle {
    fn from(conditions: Conditions) -> Self {
        Self { conditions, ..Self::default() }
    }
}

impl From<NewPuzzle> for NumberPuzzle {
    fn from(NewPuzzle { conditions, grade, answer }: NewPuzzle) -> Self {
        Self { grade: Some(grade), answer: Some(answer), ..conditions.into() }
    }
}
