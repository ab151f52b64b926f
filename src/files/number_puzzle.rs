//! A puzzle with given numbers, as it is saved and shared.

use std::io::{self, Write};

use super::json::{self, Form};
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
    /// What a player has filled in: numbers, and links between squares.
    pub written: Numbering,
    pub links: Vec<[Square; 2]>,
    pub answer: Option<Tour>,
    /// What the reading of its text had to guess.
    pub guesses: Vec<Guess>,
}

impl NumberPuzzle {
    pub(super) fn from_saved(conditions: Conditions, saved: &Form) -> Self {
        Self {
            grade: saved.grade,
            written: json::numbered_squares(&saved.written).collect(),
            links: saved.links.iter().map(|link| link.map(json::square)).collect(),
            ..conditions.into()
        }
    }

    /// Only JSON has more than the given numbers.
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

    fn table(&self, width: usize, separator: &str) -> String {
        let (board, givens) = (&self.conditions.board, &self.conditions.givens);
        let cell = |square| {
            let sign = if board.is_hole(square) { "#" } else { "." };
            format!("{:>width$}", givens.number_on(square).map_or(sign.into(), |it| it.to_string()))
        };
        let cells = Vec::from_iter(board.size().squares().map(cell));
        cells.chunks(board.size().cols as usize).map(|row| row.join(separator) + "\n").collect()
    }

    fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        let (board, answer) = (&self.conditions.board, self.answer.as_ref());
        let mut saved =
            Form::unsolved(&self.conditions.clone().into(), &Method::default(), Solver::Auto);
        saved.grade = self.grade;
        saved.written = json::numbered_places(&self.written);
        saved.links = self.links.iter().map(|link| link.map(json::place)).collect();
        if let Some(answer) = answer {
            saved.status = "found";
            saved.start = answer.square_at(1).map(json::place);
            saved.closed = answer.closes(board.leaper());
            saved.symmetries = answer.symmetries(board);
        }
        let mut sink = Sink::new(out, &Limits::default());
        json::write_with_path(&saved, answer.map(|it| (it, 1..=it.len())), &mut sink)?;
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
