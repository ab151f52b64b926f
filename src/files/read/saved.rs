//! Reads the JSON that this program saves.

use std::ops::Range;

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::Deserializer;

use super::puzzle::read_puzzle;
use super::reading::Reading;
use super::source::blaming_encoding;
use super::{BoardFile, Expected, FoundTour, Provenance, ReadError, read_board};
use crate::board::notation::Spelling;
use crate::board::{Question, Square};
use crate::files::json::{JsonFile, SavedPuzzle, VERSION, square};
use crate::files::{Guess, NumberPuzzle};
use crate::solve::Counters;
use crate::tour::Claim;

/// What a file of this format holds.
pub enum Saved {
    Puzzle(SavedPuzzle),
    Tour(Box<FoundTour>),
}

/// The bytes of the first JSON object in `text`, unless its keys show that it is another program's.
/// An object that is cut short runs to the last closing brace, or to the end.
pub fn find(text: &str) -> Option<Range<usize>> {
    let start = text.find('{')?;
    let mut objects = Deserializer::from_str(&text[start..]).into_iter::<IgnoredAny>();
    let end = match objects.next() {
        Some(Ok(_)) => start + objects.byte_offset(),
        _ => text[start..].rfind('}').map_or(text.len(), |brace| start + brace + 1),
    };
    let has = |key: &str| text[start..end].contains(&format!("\"{key}\""));
    let is_ours = has("version") || (has("rows") && has("cols") && has("path"));
    if is_ours { Some(start..end) } else { None }
}

/// What a file for `--board` asks: a drawn board, perhaps with numbers, or what a saved file asks.
pub fn read_question(text: &str) -> Result<Question, ReadError> {
    read_question_with_guesses(text).map(|(question, _)| question)
}

/// As [`read_question`], with what had to be guessed about a grid of given numbers.
pub fn read_question_with_guesses(text: &str) -> Result<(Question, Vec<Guess>), ReadError> {
    let Some(object) = find(text) else {
        return read_drawn(text).map_err(|error| blaming_encoding(text, error));
    };
    let first_line = text[..object.start].matches('\n').count() + 1;
    let question = match read(&text[object], first_line, &Expected::default())? {
        Saved::Puzzle(saved) => saved.question,
        Saved::Tour(tour) => tour.verdict.puzzle.into(),
    };
    Ok((question, Vec::new()))
}

/// A drawn board, or else a grid of given numbers. A text without those gets the board's error.
fn read_drawn(text: &str) -> Result<(Question, Vec<Guess>), ReadError> {
    match read_board(text) {
        Ok(BoardFile { board, start }) => {
            Ok((Question { conditions: board.into(), start }, Vec::new()))
        }
        Err(board_error) => match read_puzzle(text) {
            Some(Ok(puzzle)) => Ok((puzzle.conditions.into(), puzzle.guesses)),
            Some(Err(puzzle_error)) => Err(puzzle_error),
            None => Err(board_error),
        },
    }
}

/// The puzzle in a saved `object`, if that has given numbers.
pub fn number_puzzle(object: &str) -> Option<NumberPuzzle> {
    /// Most saved files are tours, perhaps of millions of steps, whose path is not read twice.
    #[derive(Deserialize)]
    struct WithGivens {
        givens: Vec<IgnoredAny>,
    }
    let WithGivens { givens } = deserialize(object, 1).ok()?;
    if givens.is_empty() {
        return None;
    }
    let conditions = read_question(object).ok()?.conditions;
    let saved = deserialize(object, 1).ok()?;
    Some(NumberPuzzle::from_saved(conditions, &saved))
}

/// Parses an `object` that begins on `first_line` of its text.
fn deserialize<T: DeserializeOwned>(object: &str, first_line: usize) -> Result<T, ReadError> {
    if let Ok(value) = serde_json::from_str(object) {
        return Ok(value);
    }
    // Parsing it again after empty lines makes the error name the line of the whole text.
    let padded = "\n".repeat(first_line - 1) + object;
    serde_json::from_str(&padded).map_err(ReadError::Json)
}

/// Reads a saved `object` that begins on `first_line` of its text, and judges its path if it has
/// one.
pub fn read(object: &str, first_line: usize, expected: &Expected) -> Result<Saved, ReadError> {
    /// The version is read first and alone, since a newer version may have changed all the rest.
    #[derive(Deserialize)]
    struct Versioned {
        version: Option<u64>,
    }
    let Versioned { version } = deserialize(object, first_line)?;
    if let Some(version) = version
        && version > VERSION
    {
        return Err(ReadError::Newer { version });
    }
    let saved: JsonFile = deserialize(object, first_line)?;
    // This program has always counted from 1, and always written a version.
    if version.is_none() && saved.path.as_flattened().contains(&0) {
        return Err(ReadError::NoWalk { line: first_line });
    }
    let method = saved.method();
    let start = saved.start.or(saved.path.first().copied()).map(square);
    let conditions = saved.conditions(expected.board.as_ref(), expected.leaper)?;
    let question = Question { conditions, start };
    let puzzle = question.first_puzzle()?;
    if saved.path.is_empty() {
        return Ok(Saved::Puzzle(SavedPuzzle { question, method, search: saved.saved_search() }));
    }
    let engine = saved.solver.engine();
    let asked = saved.asked_solver;
    let counters = Counters {
        placements: saved.placements,
        backtracks: saved.backtracks,
        longest: saved.path.len() as u64,
    };
    let claim = Claim {
        spelling: Spelling::Pairs { corner: Square::new(1, 1), column_first: false },
        ..Claim::new(puzzle, saved.path.into_iter().map(square).collect())
    };
    let tour = Reading::new(claim).judge(expected)?.tour;
    let provenance = Some(Provenance { method, engine, asked, counters, goal: saved.best });
    Ok(Saved::Tour(Box::new(FoundTour { provenance, ..tour })))
}
