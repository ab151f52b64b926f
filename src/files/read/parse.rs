//! The ways into the reader: tells whether a text is tours, a board or a puzzle.

use super::collector::TourCollector;
use super::plain::plain;
use super::saved::{self, Saved};
use super::source::blaming_encoding;
use super::{
    BoardFile, Expected, FoundTour, FoundTours, Lines, ParsedText, ReadError, Remark, puzzle,
    read_board, trace,
};
use crate::board::notation::Spelling;
use crate::board::{Conditions, Leaper};
use crate::files::{Guess, NumberPuzzle};
use crate::solve::proofs::Clash;

/// Reads whatever `text` holds. A grid of given numbers comes back as an invalid tour, with
/// [`Remark::Puzzle`].
pub fn parse_text(text: &str, expected: &Expected) -> Result<ParsedText, ReadError> {
    let parsed =
        parse_retrying_without_trace(text, expected).map_err(|error| blaming_encoding(text, error));
    let may_be_puzzle = match &parsed {
        Ok(ParsedText::Tours(tours)) => matches!(&tours.found[..], [only] if is_faulty_grid(only)),
        Ok(_) => false,
        Err(_) => true,
    };
    if may_be_puzzle && let Some(tour) = puzzle::as_tour(text, expected) {
        return Ok(ParsedText::Tours(FoundTours { found: vec![tour], passed_over: Vec::new() }));
    }
    parsed
}

/// Whether `tour` is invalid, and was read as neither pairs nor a special layout. Pairs in brackets
/// would also pass for the rows of a puzzle.
fn is_faulty_grid(tour: &FoundTour) -> bool {
    let suits_plain_grid = |remark: &Remark| {
        matches!(remark, Remark::ZeroIsFirstStep | Remark::ZeroIsLeftOut | Remark::OtherBlanks(_))
    };
    !tour.is_valid()
        && tour.verdict.spelling == Spelling::Chess
        && tour.remarks.iter().all(suits_plain_grid)
}

/// The puzzle in `text`, if that is a file saved with given numbers, or a grid that lacks many. A
/// grid is for the first of the `pieces` with which its numbers do not plainly clash.
pub fn read_number_puzzle(
    text: &str,
    pieces: &[Leaper],
) -> Result<Option<NumberPuzzle>, ReadError> {
    if let Some(object) = saved::find(text) {
        return Ok(saved::number_puzzle(&text[object]));
    }
    let Some(grid) = puzzle::likely_puzzle(text) else {
        if let Some(flaw) = puzzle::flaw_in_likely_puzzle(text)
            && !tours_in(text).iter().any(FoundTour::is_valid)
        {
            return Err(blaming_encoding(text, flaw));
        }
        return Ok(None);
    };
    if !tours_in(text).iter().any(|tour| tour.remarks.contains(&Remark::Puzzle)) {
        return Ok(None);
    }
    let Some(conditions) = with_fitting_piece(&grid.conditions, pieces) else { return Ok(None) };

    let mut guesses = grid.guesses;
    let piece = conditions.board.leaper();
    if pieces.first() != Some(&piece) {
        guesses.push(Guess::Piece(piece));
    }
    Ok(Some(NumberPuzzle { guesses, ..conditions.into() }))
}

fn tours_in(text: &str) -> Vec<FoundTour> {
    match parse_text(text, &Expected::default()) {
        Ok(ParsedText::Tours(tours)) => tours.found,
        _ => Vec::new(),
    }
}

/// The `conditions` for the first of the `pieces` that suits the given numbers. If none does, they
/// are for the first piece that the board allows.
fn with_fitting_piece(conditions: &Conditions, pieces: &[Leaper]) -> Option<Conditions> {
    let mut first_allowed = None;
    for &piece in pieces {
        let Ok(board) = conditions.board.clone().with_leaper(piece) else { continue };
        let candidate = Conditions { board, ..conditions.clone() };
        if Clash::of(&candidate.clone().into()).is_none() {
            return Some(candidate);
        }
        first_allowed.get_or_insert(candidate);
    }
    first_allowed
}

/// Parses `text`. If that shows a fault and the text has the trace of a search, parses it again
/// without the trace.
fn parse_retrying_without_trace(text: &str, expected: &Expected) -> Result<ParsedText, ReadError> {
    let parsed = parse(text, expected);
    let has_fault = match &parsed {
        Ok(ParsedText::Tours(tours)) => !tours.found.iter().all(FoundTour::is_valid),
        Ok(_) => false,
        Err(_) => true,
    };
    if !has_fault {
        return parsed;
    }
    let Some((trace_lines, rest)) = trace::cut_from(&plain(text), expected.leaper()) else {
        return parsed;
    };
    match parse(&rest, expected) {
        Ok(ParsedText::Tours(mut tours)) if tours.found.iter().any(FoundTour::is_long) => {
            tours.passed_over.push(trace_lines);
            tours.join_passed_over();
            Ok(ParsedText::Tours(tours))
        }
        _ => Err(ReadError::Trace { line: trace_lines.first }),
    }
}

/// One pass over `text`: each saved JSON object, and the free text before, between and after them.
fn parse(text: &str, expected: &Expected) -> Result<ParsedText, ReadError> {
    if text.trim().is_empty() {
        return Err(ReadError::Empty);
    }
    let mut collector = TourCollector::new(expected);
    let mut rest = text;
    let mut first_line_of_rest = 1;
    while let Some(span) = saved::find(rest) {
        let before = &rest[..span.start];
        let object = &rest[span.clone()];
        let first = first_line_of_rest + before.matches('\n').count();
        let lines = Lines { first, last: first + object.matches('\n').count() };
        let is_first_object = rest.len() == text.len();
        match saved::read(object, first, expected)? {
            Saved::Puzzle(puzzle) if is_first_object => return Ok(ParsedText::Puzzle(puzzle)),
            Saved::Puzzle(_) => collector.pass_over(lines),
            Saved::Tour(tour) => collector.add_tour(FoundTour { lines, ..*tour })?,
        }
        collector.read(&plain(before), first_line_of_rest)?;
        rest = &rest[span.end..];
        first_line_of_rest = lines.last;
    }
    if !collector.has_tour()
        && let Some(drawing) = board_without_steps(text)
    {
        return Ok(ParsedText::Board(drawing));
    }
    collector.read(&plain(rest), first_line_of_rest)?;
    collector.finish(text)
}

/// The board that `text` draws, if it has neither a 2 nor a 3, and so no second or third step:
/// `1 0 0 ⏎ 0 0 0`. A lone `1` is left to be read as the tour of 1×1.
fn board_without_steps(text: &str) -> Option<BoardFile> {
    if text.contains('2') || text.contains('3') {
        return None;
    }
    read_board(text).ok().filter(|drawing| drawing.board.square_count() > 1)
}
