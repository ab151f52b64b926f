//! Reads the JSON that this program saves.

use std::ops::Range;

use serde::Deserialize;

use super::reading::Reading;
use super::{Expected, FoundTour, Provenance, ReadError};
use crate::board::notation::Spelling;
use crate::board::{BadInput, Board, Conditions, Leap, Leaper, Question, Size, Square};
use crate::files::json::{Form, RowAndColumn, SavedPuzzle, VERSION};
use crate::solve::{Counters, Method};
use crate::tour::Claim;

/// What a file of this format holds.
pub enum Saved {
    Puzzle(SavedPuzzle),
    Tour(Box<FoundTour>),
}

/// The object without the notes around it, unless it has other keys and so is another program's.
pub fn find(text: &str) -> Option<Range<usize>> {
    let start = text.find('{')?;
    let end = text.rfind('}').filter(|&end| end > start).map_or(text.len(), |end| end + 1);
    let has = |key: &str| text[start..end].contains(&format!("\"{key}\""));
    let is_ours = has("version") || (has("rows") && has("cols") && has("path"));
    is_ours.then_some(start..end)
}

pub fn read(object: &str, first_line: usize, expected: &Expected) -> Result<Saved, ReadError> {
    // The padding makes a complaint name the line of the whole text.
    let text = &("\n".repeat(first_line - 1) + object);
    /// This is read first and alone, since a newer version may have changed all the rest.
    #[derive(Deserialize)]
    struct Versioned {
        version: Option<u64>,
    }
    let Versioned { version } = serde_json::from_str(text).map_err(ReadError::Json)?;
    if let Some(version) = version.filter(|&version| version > VERSION) {
        return Err(ReadError::Newer { version });
    }
    let saved: Form = serde_json::from_str(text).map_err(ReadError::Json)?;
    // This program has always counted from 1, and always written a version.
    if version.is_none() && saved.path.as_flattened().contains(&0) {
        return Err(ReadError::NoWalk { line: first_line });
    }
    let method = saved.method();
    let start = saved.start.or(saved.path.first().copied()).map(square);
    let question = Question { conditions: saved.conditions(expected)?, start };
    let puzzle = question.first_puzzle()?;
    if saved.path.is_empty() {
        return Ok(Saved::Puzzle(SavedPuzzle { question, method }));
    }
    let (engine, asked) = (saved.solver.engine(), saved.asked_solver);
    let counters = Counters {
        placements: saved.placements,
        backtracks: saved.backtracks,
        longest: saved.path.len() as u64,
    };
    let claim = Claim {
        spelling: Spelling::Pairs { corner: Square::new(1, 1), column_first: false },
        ..Claim::new(puzzle, saved.path.into_iter().map(square).collect())
    };
    let (_, tour) = Reading::new(claim).judge(expected)?;
    let provenance = Some(Provenance { method, engine, asked, counters });
    Ok(Saved::Tour(Box::new(FoundTour { provenance, ..tour })))
}

fn square([row, col]: RowAndColumn) -> Square {
    Square::new(row.wrapping_sub(1), col.wrapping_sub(1))
}

impl Form {
    fn method(&self) -> Method {
        let leaps = |order: &Vec<[i32; 2]>| {
            order.iter().map(|&[down, right]| Leap { down, right }).collect()
        };
        Method {
            solver: self.asked_solver.unwrap_or(self.solver),
            seed: self.seed,
            search_anyway: false,
            move_order: self.move_order.as_ref().map(leaps),
            tie_break: self.tie_break.unwrap_or_default(),
        }
    }

    fn conditions(&self, expected: &Expected) -> Result<Conditions, BadInput> {
        let board = Board::new(Size::new(self.rows, self.cols)?)
            .with_holes(self.holes.iter().copied().map(square))?;
        let own = self.leaper.map(|[a, b]| Leaper::new(a, b)).transpose()?;
        let leaper = expected.leaper.or(own).unwrap_or_default();
        let board = expected.board.clone().unwrap_or(board).with_leaper(leaper)?;
        Ok(Conditions { board, end: self.end.map(square), closed: self.must_close, symmetry: None }
            .with_symmetry(self.symmetry))
    }
}
