//! Tells what kind of thing a text is, and reads it.

use super::table::Table;
use super::tokens::data_lines;
use super::{BoardFile, Lines, ReadError, grid, list, read_board};
use crate::board::{Board, Conditions, Leaper, Square};
use crate::files::json;
use crate::solve::{Counters, Method};
use crate::tour::{Claim, Verdict};

/// What the reader is told beside the text.
#[derive(Clone, Default)]
pub struct Expected {
    pub board: Option<Board>,
    pub leaper: Leaper,
}

#[derive(Clone, Debug)]
pub enum Document {
    Board(BoardFile),
    Puzzle(SavedPuzzle),
    Tour(Verdict, Option<Provenance>),
}

/// A saved puzzle without a path.
#[derive(Clone, Debug)]
pub struct SavedPuzzle {
    pub conditions: Conditions,
    pub start: Option<Square>,
    pub method: Method,
}

/// How a saved tour was found.
#[derive(Clone, Debug)]
pub struct Provenance {
    pub method: Method,
    pub counters: Counters,
}

pub fn read_document(text: &str, expected: &Expected) -> Result<Document, ReadError> {
    if let Some(object) = json_in(text) {
        return json::read(&object, expected);
    }
    // A lone 1 is also the tour of 1×1.
    if !text.contains(['2', '3'])
        && let Ok(drawing) = read_board(text)
        && drawing.board.square_count() > 1
    {
        return Ok(Document::Board(drawing));
    }
    let lines = data_lines(text).map_err(|error| board_error(text).unwrap_or(error))?;
    let verdict = match list::chess(&lines, expected) {
        Some(claim) => claim?.judge(),
        None => numbers(&lines, expected).map_err(|error| board_error(text).unwrap_or(error))?,
    };
    Ok(Document::Tour(verdict, None))
}

/// The JSON object without the notes around it, but still on its lines.
fn json_in(text: &str) -> Option<String> {
    let (before, rest) = text.split_once('{')?;
    let (key, after) = rest.trim_start().strip_prefix('"')?.split_once('"')?;
    let inside = rest.rsplit_once('}').map_or(rest.into(), |(inside, _)| format!("{inside}}}"));
    (!key.is_empty() && after.trim_start().starts_with(':'))
        .then(|| "\n".repeat(before.matches('\n').count()) + "{" + &inside)
}

/// What is wrong with a text that is far more like a board than a tour.
fn board_error(text: &str) -> Option<ReadError> {
    let is_drawn =
        text.lines().filter(|line| line.contains("..") || line.contains("##")).count() > 1;
    read_board(text).err().filter(|_| is_drawn && !text.contains('2'))
}

fn numbers(lines: &Lines<'_>, expected: &Expected) -> Result<Verdict, ReadError> {
    if let Some(pairs) = list::pairs(lines)
        .or_else(|| list::numbered_pairs(lines))
        .filter(|pairs| !is_numbering(pairs, expected))
    {
        let has_zero = pairs.as_flattened().contains(&0);
        let verdict = list::placed(&pairs, has_zero, expected)?.judge();
        // On a board whose first row and column are holes, a list from 0 has no 0.
        let hides_zero = expected
            .board
            .as_ref()
            .is_some_and(|board| board.squares().all(|at| at.row.min(at.col) > 0));
        return Ok(or_if_valid(verdict, || {
            (hides_zero && !has_zero).then(|| list::placed(&pairs, true, expected))
        }));
    }
    let table = Table::read(lines)?;
    // An empty row of a spreadsheet may be a row of holes, or mean nothing.
    let packed = table.rows.iter().any(|row| table.is_blank(row)).then(|| {
        let mut packed = table.clone();
        packed.rows.retain(|row| !table.is_blank(row));
        packed
    });
    Ok(or_if_valid(grid::claim(table, expected)?.judge(), || Some(grid::claim(packed?, expected))))
}

/// The usual reading, unless it fails and another gives a valid tour.
fn or_if_valid(
    usual: Verdict,
    other: impl FnOnce() -> Option<Result<Claim, ReadError>>,
) -> Verdict {
    let other = usual.fault.and_then(|_| other()?.ok()).map(Claim::judge);
    other.filter(|other| other.fault.is_none()).unwrap_or(usual)
}

/// A grid two wide looks like pairs. But a list repeats its numbers, and a grid does not.
fn is_numbering(pairs: &[[u32; 2]], expected: &Expected) -> bool {
    let mut numbers = pairs.as_flattened().to_vec();
    let is_small = numbers.iter().all(|&number| number as usize <= numbers.len());
    let fits =
        expected.board.as_ref().is_none_or(|board| board.square_count() == numbers.len() as u64);
    is_small && fits && numbers.len() > 2 - usize::from(expected.board.is_some()) && {
        numbers.sort_unstable();
        numbers.windows(2).all(|pair| pair[0] + 1 == pair[1])
    }
}
