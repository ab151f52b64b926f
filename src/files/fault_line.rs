//! Where in a student's text the trouble is.

use super::{FileMark, FoundTour, Lines, NoVerdict, ReadError};
use crate::board::Square;
use crate::board::notation::normalise;

/// The lines of `text` that the file's mark is about: the one with the fault where that can be told,
/// and else all of the faulty tour. `None` if nothing is wrong, or no line is to blame.
pub fn faulty_lines(mark: &FileMark, text: &str) -> Option<Lines> {
    match &mark.tours {
        Ok(tours) => {
            let tour = tours.leading().filter(|tour| !tour.is_valid())?;
            Some(line_of_fault(tour, text).map_or(tour.lines, Lines::single))
        }
        Err(NoVerdict::Unread(error)) => line_of_error(error).map(Lines::single),
        Err(NoVerdict::IsBoard | NoVerdict::IsPuzzle) => None,
    }
}

fn line_of_fault(tour: &FoundTour, text: &str) -> Option<usize> {
    let culprit = *tour.verdict.culprits().last()?;
    let numbered = (1..).zip(text.lines()).skip(tour.lines.first - 1);
    let lines: Vec<(usize, Vec<String>)> = numbered
        .take_while(|&(number, _)| number <= tour.lines.last)
        .map(|(number, line)| (number, words(line)))
        .collect();
    line_in_list(tour, culprit, &lines).or_else(|| line_in_grid(tour, culprit, &lines))
}

/// Follows the legal steps through the text by their squares' names, and then finds the culprit.
/// `None` if the text does not name them all, as a grid does not.
fn line_in_list(
    tour: &FoundTour,
    culprit: Square,
    lines: &[(usize, Vec<String>)],
) -> Option<usize> {
    let verdict = &tour.verdict;
    let mut squares: Vec<Square> = verdict.walk.iter().flat_map(|walk| walk.squares()).collect();
    if verdict.faulty_step().is_some() {
        squares.push(culprit);
    }

    let mut rest = lines.iter().map(|(number, words)| (*number, &words[..]));
    let (mut number, mut unread) = rest.next()?;
    for square in squares {
        let name = words(&verdict.spelling.name(square, verdict.puzzle.board().size()));
        loop {
            if let Some(place) = unread.windows(name.len()).position(|found| found == name) {
                unread = &unread[place + name.len()..];
                break;
            }
            (number, unread) = rest.next()?;
        }
    }
    Some(number)
}

/// `None` unless the grid's rows can be told from its borders and labels.
fn line_in_grid(
    tour: &FoundTour,
    culprit: Square,
    lines: &[(usize, Vec<String>)],
) -> Option<usize> {
    let has_number = |words: &[String]| words.iter().any(|word| word.parse::<u64>().is_ok());
    let rows: Vec<usize> =
        lines.iter().filter(|(_, words)| has_number(words)).map(|&(number, _)| number).collect();
    if rows.len() != tour.verdict.puzzle.board().size().rows as usize {
        return None;
    }
    rows.get(culprit.row as usize).copied()
}

/// The runs of letters and digits in a line, in lower case.
fn words(line: &str) -> Vec<String> {
    let plain = normalise(line);
    let words = plain.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(String::from).collect()
}

fn line_of_error(error: &ReadError) -> Option<usize> {
    match *error {
        ReadError::NotText { line }
        | ReadError::BadEncoding { line }
        | ReadError::UnknownCharacter { line, .. }
        | ReadError::SecondStart { line }
        | ReadError::UnclearSigns { line, .. }
        | ReadError::OnlyHoles { line }
        | ReadError::NotInPuzzle { line, .. }
        | ReadError::UnclearHole { line, .. }
        | ReadError::UnclearDash { line }
        | ReadError::SecondGrid { line }
        | ReadError::NoWalk { line }
        | ReadError::Trace { line }
        | ReadError::TooManyTours { line }
        | ReadError::TooManyNotes { line }
        | ReadError::Interrupted { line }
        | ReadError::RankZero { line }
        | ReadError::Ragged { line, .. }
        | ReadError::OneRow { line }
        | ReadError::Unclosed { line }
        | ReadError::NoNumbering { line } => Some(line),
        ReadError::Json(ref error) => Some(error.line()),
        _ => None,
    }
}
