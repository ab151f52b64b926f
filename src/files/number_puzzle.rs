//! A puzzle with given numbers, as it is saved and shared.

use std::io::{self, Write};

use super::json::{self, JsonFile};
use super::text::Sink;
use super::{Format, Guess, Workings};
use crate::board::Conditions;
use crate::solve::puzzles::{Grade, NewPuzzle};
use crate::solve::{Limits, Method, Solver};
use crate::tour::Tour;

#[derive(Clone, Debug, Default)]
pub struct NumberPuzzle {
    pub conditions: Conditions,
    pub grade: Option<Grade>,
    pub workings: Workings,
    /// What taking back the player's try would leave. `None` unless a try is open.
    pub before_try: Option<Workings>,
    pub answer: Option<Tour>,
    /// What the reading of the puzzle's text had to guess.
    pub guesses: Vec<Guess>,
}

impl NumberPuzzle {
    pub(super) fn from_saved(conditions: Conditions, saved: &JsonFile) -> Self {
        Self {
            grade: saved.grade,
            workings: Workings::from_json(&saved.workings),
            before_try: saved.before_try.as_ref().map(Workings::from_json),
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
        saved.workings = self.workings.to_json();
        saved.before_try = self.before_try.as_ref().map(Workings::to_json);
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
