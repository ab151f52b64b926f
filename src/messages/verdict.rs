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
    let (step, count) = (grouped(verdict.legal_steps + 1), puzzle.board().square_count());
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
        Some(Fault::NotAsGiven { square, given: (number, at) }) => {
            t!(
                "fault.not_as_given",
                step = step,
                square = name(square),
                n = number,
                given = name(at)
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
    let kind = counted(if *closed { "verdict.closed" } else { "verdict.open" }, squares);
    // A quarter turn implies the half.
    let has_quarter = symmetries.contains(&Symmetry::Quarter);
    let named = symmetries.iter().filter(|&&it| !has_quarter || it != Symmetry::Half);
    let named = named.map(|&it| t!("verdict.has_symmetry", symmetry = symmetry(it)).into());
    let unnamed = (*symmetric && symmetries.is_empty()).then(|| t!("verdict.symmetric").into());
    let semi_magic = semi_magic.then(|| t!("verdict.semi_magic").into());
    paragraph([kind].into_iter().chain(named).chain(unnamed).chain(semi_magic))
}
