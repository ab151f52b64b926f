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
use crate::files::json::{Form, SavedPuzzle, VERSION, square};
use crate::files::{Guess, NumberPuzzle};
use crate::solve::Counters;
use crate::tour::Claim;

/// What a file of this format holds.
pub enum Saved {
    Puzzle(SavedPuzzle),
    Tour(Box<FoundTour>),
}

/// The first object without the notes around it, unless it has other keys and so is another
/// program's. One that is cut short runs to the last closing brace, or to the end.
pub fn find(text: &str) -> Option<Range<usize>> {
    let start = text.find('{')?;
    let mut objects = Deserializer::from_str(&text[start..]).into_iter::<IgnoredAny>();
    let end = match objects.next() {
        Some(Ok(_)) => start + objects.byte_offset(),
        _ => text.rfind('}').filter(|&end| end > start).map_or(text.len(), |end| end + 1),
    };
    let has = |key: &str| text[start..end].contains(&format!("\"{key}\""));
    let is_ours = has("version") || (has("rows") && has("cols") && has("path"));
    is_ours.then_some(start..end)
}

/// What a file for `--board` asks: a drawn board, perhaps with numbers, or what a saved file asks.
pub fn read_question(text: &str) -> Result<Question, ReadError> {
    read_question_with_guesses(text).map(|(question, _)| question)
}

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

fn read_drawn(text: &str) -> Result<(Question, Vec<Guess>), ReadError> {
    match read_board(text) {
        Ok(BoardFile { board, start }) => {
            Ok((Question { conditions: board.into(), start }, Vec::new()))
        }
        Err(error) => {
            let puzzle = read_puzzle(text).unwrap_or(Err(error))?;
            Ok((puzzle.conditions.into(), puzzle.guesses))
        }
    }
}

/// `None` unless it has given numbers.
pub fn with_givens(object: &str) -> Option<NumberPuzzle> {
    /// Most saved files are tours, perhaps of millions of steps, whose path is not read twice.
    #[derive(Deserialize)]
    struct WithGivens {
        givens: Vec<IgnoredAny>,
    }
    parse::<WithGivens>(object, 1).ok().filter(|it| !it.givens.is_empty())?;
    Some(NumberPuzzle::from_saved(read_question(object).ok()?.conditions, &parse(object, 1).ok()?))
}

/// The padding makes a complaint name the line of the whole text.
fn parse<T: DeserializeOwned>(object: &str, first_line: usize) -> Result<T, ReadError> {
    let padded = |_| serde_json::from_str(&("\n".repeat(first_line - 1) + object));
    serde_json::from_str(object).or_else(padded).map_err(ReadError::Json)
}

pub fn read(object: &str, first_line: usize, expected: &Expected) -> Result<Saved, ReadError> {
    /// This is read first and alone, since a newer version may have changed all the rest.
    #[derive(Deserialize)]
    struct Versioned {
        version: Option<u64>,
    }
    let Versioned { version } = parse(object, first_line)?;
    if let Some(version) = version.filter(|&version| version > VERSION) {
        return Err(ReadError::Newer { version });
    }
    let saved: Form = parse(object, first_line)?;
    // This program has always counted from 1, and always written a version.
    if version.is_none() && saved.path.as_flattened().contains(&0) {
        return Err(ReadError::NoWalk { line: first_line });
    }
    let method = saved.method();
    let start = saved.start.or(saved.path.first().copied()).map(square);
    let question =
        Question { conditions: saved.conditions(expected.board.as_ref(), expected.leaper)?, start };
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
    let provenance = Some(Provenance { method, engine, asked, counters, goal: saved.best });
    Ok(Saved::Tour(Box::new(FoundTour { provenance, ..tour })))
}
