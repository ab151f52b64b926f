//! What a hint shows on the board. It marks whatever its words name.

use super::hint_pages::HintPage;
use crate::board::Square;
use crate::draw::HintMarks;
use crate::solve::puzzles::{BoardClaim, Deduction, Distance, Thesis};
use crate::state::Attempt;

/// Marks where to look, without giving the step away.
pub fn where_to_look(step: &Deduction) -> HintMarks {
    if step.is_about_its_square() {
        return HintMarks { asked: Some(step.square), ..HintMarks::default() };
    }
    let mut framed = step.squares_to_try().to_vec();
    for claim in step.reason.iter().take(1).flat_map(|part| &part.claims) {
        if let BoardClaim::Squares { distances, .. } = claim {
            framed.extend(distances.iter().filter_map(|distance| distance.end.square));
        }
    }
    HintMarks { framed, ..HintMarks::default() }
}

/// The number that `thesis` speaks of, if it speaks of one.
pub fn number_in(thesis: Thesis) -> Option<u64> {
    match thesis {
        Thesis::OnlySquare(placed)
        | Thesis::OnlyNumber(placed)
        | Thesis::Suppose(placed)
        | Thesis::Then(placed)
        | Thesis::So(placed)
        | Thesis::Found(placed) => Some(placed.number),
        Thesis::NoSquare(number) | Thesis::Stuck(number) => Some(number),
        _ => None,
    }
}

pub fn of(page: &HintPage<'_>, attempt: &Attempt) -> HintMarks {
    let mut marks = HintMarks::default();
    let mut pencilled = page.supposed.clone();
    // The square that the page is about is not crossed out for a number that fails on it.
    let mut subject = None;
    match page.thesis {
        Thesis::OnlySquare(placed)
        | Thesis::OnlyNumber(placed)
        | Thesis::So(placed)
        | Thesis::Found(placed) => {
            pencilled.push(placed);
            subject = Some(placed.square);
        }
        Thesis::Suppose(placed) | Thesis::Then(placed) => subject = Some(placed.square),
        Thesis::OneSquareForTwo(_, square) => subject = Some(square),
        Thesis::NoNumber(square) => marks.ruled_out.push(square),
        _ => {}
    }

    for claim in page.claims {
        marks.framed.extend(claim.squares());
        marks.moves.extend(moves_in(claim, page, attempt));
        if !matches!(page.thesis, Thesis::WrongLink(_)) {
            marks.ruled_out.extend(ruled_out_by(claim));
        }
    }
    marks.framed.extend(subject);
    marks.framed.sort_unstable();
    marks.framed.dedup();

    // A wrong entry may stand where the reason has an empty square, and must stay readable.
    let is_blank = |square: &Square| attempt.number_on(*square).is_none();
    marks.ruled_out.retain(|square| is_blank(square) && Some(*square) != subject);
    marks.asked = subject.filter(is_blank);
    pencilled.retain(|placed| is_blank(&placed.square));
    marks.pencilled = pencilled.iter().map(|placed| (placed.number, placed.square)).collect();
    marks
}

fn ruled_out_by(claim: &BoardClaim) -> Vec<Square> {
    match claim {
        BoardClaim::CannotReach { rival, .. }
        | BoardClaim::SameSquare { rival, .. }
        | BoardClaim::Failed(rival) => vec![rival.square],
        BoardClaim::Searched { squares, .. } => squares.clone(),
        _ => Vec::new(),
    }
}

/// The moves that are drawn for `claim`.
fn moves_in(claim: &BoardClaim, page: &HintPage<'_>, attempt: &Attempt) -> Vec<[Square; 2]> {
    match claim {
        // The paths to several squares would be a tangle.
        BoardClaim::Squares { distances, squares, .. } if squares.len() == 1 => {
            let paths = |&distance| short_paths(distance, squares[0], page, attempt);
            distances.iter().flat_map(paths).collect()
        }
        BoardClaim::Joins { square, empty, neighbours, .. } => {
            let neighbours = neighbours.iter().map(|neighbour| neighbour.square).chain(*empty);
            neighbours.map(|neighbour| [neighbour, *square]).collect()
        }
        BoardClaim::SameSquare { rival, needed, .. } => vec![[rival.square, *needed]],
        _ => Vec::new(),
    }
}

/// The moves of the paths from the end of a gap to `target`, if they take one move or two.
fn short_paths(
    distance: Distance,
    target: Square,
    page: &HintPage<'_>,
    attempt: &Attempt,
) -> Vec<[Square; 2]> {
    let is_empty = |&square: &Square| {
        attempt.number_on(square).is_none()
            && page.supposed.iter().all(|placed| placed.square != square)
    };
    match (distance.end.square, distance.moves) {
        (Some(end), 1) => vec![[end, target]],
        (Some(end), 2) => {
            let empty = attempt.conditions.board.squares().filter(is_empty);
            let paths = empty.map(|via| [[end, via], [via, target]]);
            paths.filter(|path| path.iter().all(|&ends| attempt.is_move(ends))).flatten().collect()
        }
        _ => Vec::new(),
    }
}
