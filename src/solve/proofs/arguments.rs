//! Arguments against a tour that need only counting, for any board and piece. Each holds whatever
//! else is asked of the tour.

use std::collections::BTreeMap;

use super::{Clash, ColourClash, Reason};
use crate::board::{Board, Conditions, Puzzle, Question, Square};
use crate::solve::Limits;

/// The simplest argument that one look at each square finds.
pub fn at_a_glance(puzzle: &Puzzle, limits: &mut Limits) -> Option<Reason> {
    let (board, start, closed) = (puzzle.board(), puzzle.start, puzzle.must_close());
    if board.square_count() == 1 {
        return closed.then_some(Reason::SingleSquare);
    }
    if let Some(clash) = among_givens(puzzle) {
        return Some(clash);
    }
    if let Some(end) = puzzle.end().filter(|&end| closed && !board.leaper().joins(end, start)) {
        return Some(Reason::EndFarFromStart(end));
    }
    let leaps = board.leaper().classic_leaps();
    let mut dead_ends = Vec::new();
    for square in board.squares() {
        match board.reached(square, &leaps).take(2).count() {
            0 => return Some(Reason::NoWayIn(square)),
            1 => dead_ends.push(square),
            _ => {}
        }
    }
    // For the camel and its like, the two sides are no colours that anyone can see.
    let visible_colours = || colours(puzzle).filter(|_| board.leaper().changes_colour());
    visible_colours()
        .or_else(|| too_many(puzzle, dead_ends))
        .or_else(|| pieces(board, limits))
        .or_else(|| colours(puzzle))
}

fn among_givens(puzzle: &Puzzle) -> Option<Reason> {
    let starts = [None, Some(puzzle.start)].into_iter();
    starts.filter(|_| !puzzle.conditions.givens.is_empty()).find_map(|start| {
        let clash = Clash::of(&Question { conditions: puzzle.conditions.clone(), start })?;
        Some(Reason::Givens { clash, is_about_start: start.is_some() })
    })
}

fn colours(puzzle: &Puzzle) -> Option<Reason> {
    let side = |square| puzzle.board().leaper().side(square);
    let light = puzzle.board().squares().filter(|&square| side(square)).count() as u64;
    let dark = puzzle.board().square_count() - light;
    let is_rare = |square| side(square) != (light > dark);
    let clash = match light.abs_diff(dark) {
        0 if puzzle.end().is_some_and(|end| side(end) == side(puzzle.start)) => {
            ColourClash::EndsAlike
        }
        0 => return None,
        2.. => ColourClash::Gap,
        _ if puzzle.must_close() => ColourClash::Closing,
        _ if is_rare(puzzle.start) => ColourClash::Start,
        _ if puzzle.end().is_some_and(is_rare) => ColourClash::End,
        _ => return None,
    };
    Some(Reason::Colours { light, dark, clash })
}

/// A square with one neighbour can only be first or last.
fn too_many(puzzle: &Puzzle, mut squares: Vec<Square>) -> Option<Reason> {
    // Two squares a move apart count as a closed tour.
    if puzzle.board().square_count() == 2 {
        return None;
    }
    squares.retain(|&square| {
        puzzle.must_close() || (square != puzzle.start && Some(square) != puzzle.end())
    });
    let leaper = puzzle.board().leaper();
    let has_last_colour =
        |only| !leaper.changes_colour() || leaper.side(only) == puzzle.last_side();
    let may_be_last = |only| has_last_colour(only) && !leaper.joins(only, puzzle.start);
    let is_fine = match squares[..] {
        [] => true,
        [only] => !puzzle.must_close() && puzzle.end().is_none() && may_be_last(only),
        _ => false,
    };
    (!is_fine).then_some(Reason::DeadEnds(squares))
}

/// Finds nothing if it is stopped.
pub(super) fn pieces(board: &Board, limits: &mut Limits) -> Option<Reason> {
    let (size, leaps) = (board.size(), board.leaper().classic_leaps());
    let mut is_seen = vec![false; size.area() as usize];
    let mut is_new =
        |square: &Square| !std::mem::replace(&mut is_seen[size.index_of(*square)], true);
    let mut pieces = Vec::new();
    for first in board.squares() {
        let mut piece = Vec::from_iter(Some(first).filter(&mut is_new));
        let mut next = 0;
        while let Some(&square) = piece.get(next) {
            piece.extend(board.reached(square, &leaps).filter(&mut is_new));
            next += 1;
            limits.tick(1).ok()?;
        }
        pieces.extend((!piece.is_empty()).then_some(piece));
    }
    let count = pieces.len() as u64;
    let mut smallest = pieces.into_iter().min_by_key(Vec::len).filter(|_| count > 1)?;
    smallest.sort_unstable();
    Some(Reason::Pieces { count, smallest })
}

/// The argument that these sorted squares, all of one side, need more moves than their neighbours
/// have to give, if that is so.
pub fn crowded(puzzle: &Puzzle, squares: Vec<Square>) -> Option<Reason> {
    let (board, start, end) = (puzzle.board(), puzzle.start, puzzle.end());
    let is_open = !puzzle.must_close() || end.is_some();
    let moves_at = |square| 2 - u64::from(is_open && (square == start || Some(square) == end));
    let may_be_last = |&square: &Square| {
        is_open
            && end.is_none()
            && square != start
            && board.leaper().side(square) == puzzle.last_side()
    };
    let needed = squares.iter().map(|&square| moves_at(square)).sum::<u64>()
        - u64::from(squares.iter().any(may_be_last));

    let (neighbours, offered) = moves_on_offer(board, &squares, moves_at);
    (needed > offered).then_some(Reason::Crowded { squares, neighbours, needed, offered })
}

/// The sorted neighbours of `squares`, and how many moves they can have with those squares in all.
/// `moves_at` says how many moves a tour has at a square.
pub(super) fn moves_on_offer(
    board: &Board,
    squares: &[Square],
    moves_at: impl Fn(Square) -> u64,
) -> (Vec<Square>, u64) {
    let leaps = board.leaper().classic_leaps();
    let mut links = BTreeMap::new();
    for neighbour in squares.iter().flat_map(|&square| board.reached(square, &leaps)) {
        *links.entry(neighbour).or_insert(0) += 1;
    }
    let offered = links.iter().map(|(&neighbour, &count)| moves_at(neighbour).min(count)).sum();
    (links.into_keys().collect(), offered)
}

/// Where a tour most likely starts, if any does: on the commoner side, in the tightest corner.
pub fn likely_start(conditions: &Conditions) -> Square {
    let (board, end) = (&conditions.board, conditions.end);
    if conditions.is_plain() || !conditions.givens.is_empty() {
        return conditions.first_start();
    }
    let (leaper, leaps) = (board.leaper(), board.leaper().classic_leaps());
    let light = board.squares().filter(|&square| leaper.side(square)).count() as u64;
    let wanted = match (2 * light).cmp(&board.square_count()) {
        std::cmp::Ordering::Equal => end.map(|end| !leaper.side(end)),
        unequal => Some(unequal.is_gt()),
    };
    let rank = |&square: &Square| {
        (wanted == Some(!leaper.side(square)), board.reached(square, &leaps).count())
    };
    board.squares().filter(|&square| Some(square) != end).min_by_key(rank).unwrap_or_default()
}
