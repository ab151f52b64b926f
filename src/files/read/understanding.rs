//! No verdict without understanding: a reading that invents its board, or that uses few of the
//! text's numbers, is refused. To call such a text invalid would blame a tour that may be right.

use super::found::SMALLEST_TOUR;
use super::places::{Place, is_walk};
use super::plain::plain;
use super::tokens::{Token, tokens};
use super::{Expected, FoundTour, ReadError};
use crate::board::Size;

/// A full grid two wide with this many rows is more likely steps beside square numbers, such as
/// `1: 00 ⏎ 2: 12 ⏎ 3: 20 ⏎ 4: 01 ⏎ 5: 13`.
const FEWEST_ROWS_OF_NUMBERED_LIST: u32 = 5;

/// A list is lost on a board that has more than this many squares for each of its own.
const MOST_SQUARES_FOR_A_PLACE: u64 = 2;

/// Without a long legal run, the tours must use at least one in this many of the text's values.
const USED_ONE_IN: usize = 4;

/// A text with fewer values is not held to `USED_ONE_IN`, since typed input may outnumber a short
/// path.
const FEWEST_VALUES_TO_COMPARE: usize = 2 * SMALLEST_TOUR;

/// How much of a text its tours use.
#[derive(Default)]
struct TextUsage {
    /// The numbers and chess squares of the whole text.
    values: usize,
    /// The values on the lines of a tour.
    used_values: usize,
    words: usize,
}

/// Fails for a grid of a `size` that can have no tour, and so is likely to be misread. `is_full`
/// tells whether every cell has a number, and `line` is where the grid begins.
///
/// A piece that leaves its line has no tour of one row, or of two full columns. The first is more
/// likely a whole grid in one run, and the second steps beside square numbers.
pub fn require_room(
    size: Size,
    is_full: impl Fn() -> bool,
    line: usize,
    expected: &Expected,
) -> Result<(), ReadError> {
    let moves_in_line = expected.leaper().short == 0;
    if moves_in_line {
        return Ok(());
    }
    match (size.rows, size.cols) {
        (1, 2..) | (2.., 1) => Err(ReadError::OneRow { line }),
        (FEWEST_ROWS_OF_NUMBERED_LIST.., 2) if is_full() => Err(ReadError::NoWalk { line }),
        _ => Ok(()),
    }
}

/// Fails if the `places` that were read as `tour` are no walk, and are lost on the board that they
/// span. Such a list is in some other notation: `Q5, K7, KN8, KB6, …`.
pub fn require_walk(
    places: &[Place],
    tour: &FoundTour,
    expected: &Expected,
) -> Result<(), ReadError> {
    let board_squares = tour.verdict.puzzle.board().square_count();
    let is_lost = board_squares > MOST_SQUARES_FOR_A_PLACE * places.len() as u64;
    let is_board_invented = expected.board.is_none() && places.len() >= SMALLEST_TOUR && is_lost;
    if is_board_invented && !is_walk(places, expected.leaper()) {
        return Err(ReadError::NoWalk { line: tour.lines.first });
    }
    Ok(())
}

/// Fails if the tours that were `found` in `text` are all short, and either leave most of it unread
/// or invent a board of 1×1, as `Start: a1` would. `found` is in the order of the text.
pub fn require_use_of(
    text: &str,
    found: &[FoundTour],
    expected: &Expected,
) -> Result<(), ReadError> {
    let Some(first) = found.first() else { return Ok(()) };
    let is_saved_file = first.provenance.is_some();
    if is_saved_file || found.iter().any(FoundTour::is_long) {
        return Ok(());
    }
    let TextUsage { values, used_values, words } = TextUsage::of(text, found);

    let is_of_one_square = |tour: &FoundTour| tour.verdict.puzzle.board().square_count() == 1;
    // A text that is only `a1`, or the two numbers of `(0, 0)`, does mean the tour of 1×1.
    let is_lone_square = first.is_valid() && words == 0 && used_values == values && values <= 2;
    let is_board_invented =
        expected.board.is_none() && found.iter().any(is_of_one_square) && !is_lone_square;
    let is_mostly_unread = values >= FEWEST_VALUES_TO_COMPARE && USED_ONE_IN * used_values < values;
    if is_board_invented || is_mostly_unread {
        return Err(ReadError::NoWalk { line: first.lines.first });
    }
    Ok(())
}

impl TextUsage {
    fn of(text: &str, found: &[FoundTour]) -> Self {
        let mut usage = Self::default();
        let mut tour_lines = found.iter().map(|tour| tour.lines).peekable();
        for (number, line) in (1..).zip(plain(text).lines()) {
            while tour_lines.peek().is_some_and(|lines| lines.last < number) {
                tour_lines.next();
            }
            let is_used = tour_lines.peek().is_some_and(|lines| lines.first <= number);
            for token in tokens(line) {
                match token {
                    Token::Number(_) | Token::Negative(_) | Token::Chess(..) => {
                        usage.values += 1;
                        if is_used {
                            usage.used_values += 1;
                        }
                    }
                    Token::Word | Token::Stamp => usage.words += 1,
                    _ => {}
                }
            }
        }
        usage
    }
}
