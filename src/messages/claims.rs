//! The claims of a reason in words. Every list is given in full, since a person checks it.

use super::moves::moves;
use super::paragraph;
use crate::board::notation::square_name;
use crate::board::{Size, Square};
use crate::solve::puzzles::{BoardClaim, Distance, GapEnd, Placed};

/// A path of this many moves could end on an empty square by going straight back.
const MOVES_TO_TURN_BACK: u64 = 3;

/// The `claims` as one paragraph.
pub fn sentences(claims: &[BoardClaim], size: Size) -> String {
    paragraph(claims.iter().map(|claim| sentence(claim, size)))
}

fn sentence(claim: &BoardClaim, size: Size) -> String {
    let name = |square: &Square| square_name(*square, size);
    match claim {
        BoardClaim::Squares { number, distances, squares } => {
            fitting(*number, distances, squares, size).into()
        }
        BoardClaim::Joins { square, empty, tour_ends, neighbours, numbers } => {
            let room = match empty {
                Some(empty) => t!("claim.one_empty", square = name(square), empty = name(empty)),
                None => t!("claim.no_empty", square = name(square)),
            };
            paragraph([room.into(), joined(&name(square), tour_ends), lacking(neighbours, numbers)])
                .into()
        }
        BoardClaim::ShortGaps { square, gaps } => {
            let key = if gaps.len() == 1 { "claim.short_gap" } else { "claim.short_gaps" };
            t!(key, gaps = all(gaps.iter().map(gap_name)), square = name(square))
        }
        BoardClaim::InGap { square, shortest, numbers, .. } if shortest.is_empty() => {
            t!("claim.any_number", square = name(square), numbers = either(numbers))
        }
        BoardClaim::InGap { square, gap, shortest, numbers } => t!(
            "claim.in_gap",
            square = name(square),
            distances = from_ends(shortest),
            gap = gap_name(gap),
            numbers = either(numbers)
        ),
        BoardClaim::CannotReach { rival, distance } => {
            let is_placed = distance.end.square.is_some();
            t!(
                if is_placed { "claim.cannot_reach" } else { "claim.cannot_go_on" },
                n = rival.number,
                square = name(&rival.square),
                end = distance.end.number,
                moves = moves(distance.moves)
            )
        }
        BoardClaim::SameSquare { rival, ends, beside: [before, after], needed } => t!(
            "claim.same_square",
            n = rival.number,
            square = name(&rival.square),
            a = before,
            b = after,
            needed = name(needed),
            ends = all(ends.map(|end| end.number))
        ),
        BoardClaim::TwoLeft([one, other]) => {
            let choices = if one.number == other.number {
                either([name(&one.square), name(&other.square)])
            } else {
                either([one.number, other.number])
            };
            t!("claim.two_left", choices = choices)
        }
        BoardClaim::Failed(Placed { number, square }) => {
            t!("claim.failed", n = number, square = name(square))
        }
        BoardClaim::Fewest { squares, .. } => {
            t!("claim.fewest", squares = either(squares.iter().map(name)))
        }
        BoardClaim::Searched { number, squares } => {
            t!("claim.searched", n = number, squares = all(squares.iter().map(name)))
        }
        BoardClaim::Stands(Placed { number, square }) => {
            t!("claim.stands", n = number, square = name(square))
        }
        BoardClaim::Ignoring(entries) => {
            let entry =
                |entry: &Placed| t!("phrase.entry", n = entry.number, square = name(&entry.square));
            t!("claim.ignoring", entries = all(entries.iter().map(entry)))
        }
        BoardClaim::NotInARow([a, b]) => t!("claim.not_in_a_row", a = name(a), b = name(b)),
    }
    .into()
}

/// Where `number` must be, and the `squares` that are there.
fn fitting(number: u64, distances: &[Distance], squares: &[Square], size: Size) -> String {
    let names = || squares.iter().map(|&square| square_name(square, size));
    let Some(longest) = distances.iter().map(|distance| distance.moves).max() else {
        return t!("claim.anywhere", n = number, squares = either(names())).into();
    };
    if longest == 1 && squares.len() == 1 {
        let numbers = match distances {
            [a, b] => t!("phrase.both", a = a.end.number, b = b.end.number).into(),
            _ => all(distances.iter().map(|distance| distance.end.number)),
        };
        return t!("claim.next_door", n = number, numbers = numbers).into();
    }
    let key = if longest < MOVES_TO_TURN_BACK { "claim.distances" } else { "claim.long_distances" };
    let found = match squares.len() {
        0 => t!("claim.none_fits"),
        1 => t!("claim.one_fits", squares = all(names())),
        _ => t!("claim.several_fit", squares = all(names())),
    };
    paragraph([t!(key, n = number, distances = from_ends(distances)).into(), found.into()])
}

/// That `square` must be joined to a number, unless it has one of the missing `tour_ends`.
fn joined(square: &str, tour_ends: &[u64]) -> String {
    if tour_ends.is_empty() {
        t!("claim.joined", square = square).into()
    } else {
        t!("claim.joined_or_end", square = square, ends = either(tour_ends)).into()
    }
}

/// Which `neighbours` lack which `numbers` beside them.
fn lacking(neighbours: &[Placed], numbers: &[u64]) -> String {
    let key = match neighbours.len() {
        0 => "claim.none_open",
        1 => "claim.one_open",
        _ => "claim.several_open",
    };
    let neighbours = all(neighbours.iter().map(|neighbour| neighbour.number));
    t!(key, neighbours = neighbours, numbers = either(numbers)).into()
}

/// `7 to 12`, for the gap between those two. Still missing would write it `8–11`.
fn gap_name([lower, upper]: &[GapEnd; 2]) -> String {
    t!("phrase.gap", a = lower.number, b = upper.number).into()
}

/// `one move from 59 and two moves from 56`.
fn from_ends(distances: &[Distance]) -> String {
    let phrase = |distance: &Distance| {
        t!("phrase.distance", moves = moves(distance.moves), n = distance.end.number).into()
    };
    let phrases: Vec<String> = distances.iter().map(phrase).collect();
    phrases.join(&t!("phrase.and"))
}

/// `12, 14 or 30`.
pub fn either(items: impl IntoIterator<Item = impl ToString>) -> String {
    whole_list("phrase.or", items)
}

/// `12, 14 and 30`.
fn all(items: impl IntoIterator<Item = impl ToString>) -> String {
    whole_list("list.and", items)
}

/// The text under `key` joins the last item to the others.
fn whole_list(key: &str, items: impl IntoIterator<Item = impl ToString>) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let Some(last) = items.pop() else { return String::new() };
    if items.is_empty() {
        last
    } else {
        t!(key, first = items.join(&t!("list.comma")), last = last).into()
    }
}
