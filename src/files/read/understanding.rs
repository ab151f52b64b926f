//! No verdict without understanding: a reading that invents its board, or that uses few of the
//! text's numbers, is refused.

use super::places::{Place, is_walk};
use super::plain::plain;
use super::tally::SMALLEST_TOUR;
use super::tokens::{Token, tokens};
use super::{Expected, FoundTour, ReadError};
use crate::board::Size;

/// A piece that leaves its line has no tour of one row, or of two full columns. The first is more
/// likely a whole grid in one run, and the second steps beside square numbers.
pub fn require_room(
    size: Size,
    is_full: impl Fn() -> bool,
    line: usize,
    expected: &Expected,
) -> Result<(), ReadError> {
    match (size.rows, size.cols) {
        _ if expected.leaper().short == 0 => Ok(()),
        (1, 2..) | (2.., 1) => Err(ReadError::OneRow { line }),
        (5.., 2) if is_full() => Err(ReadError::NoWalk { line }),
        _ => Ok(()),
    }
}

/// A list that is no walk, and is lost on the board that it spans, is in some other notation.
pub fn require_walk(
    places: &[Place],
    tour: &FoundTour,
    expected: &Expected,
) -> Result<(), ReadError> {
    let is_lost = tour.verdict.puzzle.board().square_count() > 2 * places.len() as u64;
    let is_invented = expected.board.is_none() && places.len() >= SMALLEST_TOUR && is_lost;
    if is_invented && !is_walk(places, expected.leaper()) {
        return Err(ReadError::NoWalk { line: tour.lines.first });
    }
    Ok(())
}

/// `found` is all that was read from the text.
pub fn require_use_of(
    text: &str,
    found: &[FoundTour],
    expected: &Expected,
) -> Result<(), ReadError> {
    let is_long = |tour: &FoundTour| tour.verdict.legal_steps >= SMALLEST_TOUR as u64;
    let Some(first) = found.first().filter(|_| !found.iter().any(is_long)) else { return Ok(()) };
    if first.provenance.is_some() {
        return Ok(());
    }
    let (text, mut stretches) = (plain(text), found.iter().map(|tour| tour.lines).peekable());
    let (mut used, mut all, mut words) = (0, 0, 0);
    for (line, number) in text.lines().zip(1..) {
        let values = tokens(line)
            .filter(|it| it.signed().is_some() || matches!(it, Token::Chess(..)))
            .count();
        while stretches.next_if(|lines| lines.last < number).is_some() {}
        used += stretches.peek().filter(|lines| lines.first <= number).map_or(0, |_| values);
        all += values;
        words += tokens(line).filter(|it| matches!(it, Token::Word | Token::Stamp)).count();
    }
    let is_one_square = |tour: &FoundTour| tour.verdict.puzzle.board().square_count() == 1;
    let is_lone_square = first.is_valid() && words == 0 && used == all && all <= 2;
    let is_invented =
        expected.board.is_none() && found.iter().any(is_one_square) && !is_lone_square;
    if is_invented || (all >= 2 * SMALLEST_TOUR && 4 * used < all) {
        return Err(ReadError::NoWalk { line: first.lines.first });
    }
    Ok(())
}
