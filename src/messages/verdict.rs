//! What was found in someone else's tour.

use super::{board_name, counted, grouped, paragraph, symmetry};
use crate::board::Symmetry;
use crate::tour::{Fault, TourProperties, Verdict};

/// `Valid on 8×8 with 1 hole`.
pub fn verdict(verdict: &Verdict) -> String {
    let key = match verdict.fault {
        None => "verdict.valid",
        Some(Fault::Unfinished) => "verdict.unfinished",
        Some(_) => "verdict.invalid",
    };
    t!(key, board = board_name(verdict.puzzle.board())).into()
}

/// The fault of an invalid tour, or the properties of a valid one.
pub fn finding(verdict: &Verdict, properties: &TourProperties) -> String {
    let puzzle = &verdict.puzzle;
    let name = |square| verdict.spelling.name(square, puzzle.board().size());
    let step = grouped(verdict.legal_steps + 1);
    let count = puzzle.board().square_count();
    match verdict.fault {
        None => return description(properties, count),
        Some(Fault::IllegalMove { from, to }) => {
            t!("fault.illegal_move", step = step, from = name(from), to = name(to))
        }
        Some(Fault::VisitedTwice { square, first_step }) => {
            t!("fault.twice", step = step, square = name(square), first = grouped(first_step))
        }
        Some(Fault::NotOnBoard(square)) if puzzle.board().size().contains(square) => {
            t!("fault.hole", step = step, square = name(square))
        }
        Some(Fault::NotOnBoard(_)) => t!("fault.off_board", step = step),
        Some(Fault::WrongStart(square)) => {
            t!("fault.wrong_start", square = name(square), start = name(puzzle.start))
        }
        Some(Fault::NotAsGiven { square, given: (number, given_square) }) => {
            t!(
                "fault.not_as_given",
                step = step,
                square = name(square),
                n = number,
                given = name(given_square)
            )
        }
        Some(Fault::NumberMissing(number)) => t!("fault.missing", n = grouped(number)),
        Some(Fault::NumberRepeated { number, squares: [a, b] }) => {
            t!("fault.repeated", n = grouped(number), a = name(a), b = name(b))
        }
        Some(Fault::Unfinished) => counted("fault.unfinished", count - verdict.legal_steps).into(),
        Some(Fault::WrongEnd) => {
            t!("fault.wrong_end", end = name(puzzle.end().unwrap_or(puzzle.start)))
        }
        Some(Fault::NotSymmetric(wanted)) => t!("fault.not_symmetric", symmetry = symmetry(wanted)),
        Some(Fault::NotClosed) => t!("fault.not_closed"),
    }
    .into()
}

fn description(properties: &TourProperties, squares: u64) -> String {
    let TourProperties { closed, symmetric, symmetries, semi_magic } = properties;
    let kind = if *closed { "verdict.closed" } else { "verdict.open" };
    let mut sentences = vec![counted(kind, squares)];
    for &found in symmetries {
        // A quarter turn implies the half.
        let is_implied = found == Symmetry::Half && symmetries.contains(&Symmetry::Quarter);
        if !is_implied {
            sentences.push(t!("verdict.has_symmetry", symmetry = symmetry(found)).into());
        }
    }
    // A diagonal mirror has no name among the symmetries.
    if *symmetric && symmetries.is_empty() {
        sentences.push(t!("verdict.symmetric").into());
    }
    if *semi_magic {
        sentences.push(t!("verdict.semi_magic").into());
    }
    paragraph(sentences)
}
