//! Arguments against a tour that need only counting, for any board and piece. Each holds whatever
//! else is asked of the tour.
//!
//! The graph of moves is bipartite: every move leads from one *side* to the other. For the knight,
//! the sides are the light and the dark squares.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use super::{Clash, ColourClash, Reason};
use crate::board::{Board, Conditions, Puzzle, Question, Square};
use crate::solve::Limits;

/// The simplest argument that one look at each square finds.
pub fn at_a_glance(puzzle: &Puzzle, limits: &mut Limits) -> Option<Reason> {
    let board = puzzle.board();
    if board.square_count() == 1 {
        return puzzle.must_close().then_some(Reason::SingleSquare);
    }
    if let Some(reason) = clash_among_givens(puzzle) {
        return Some(reason);
    }
    if let Some(end) = puzzle.end()
        && puzzle.must_close()
        && !board.leaper().joins(end, puzzle.start)
    {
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
    // For the camel and its like, the two sides are no colours that anyone can see. That argument is
    // then the hardest to follow, and comes last.
    if board.leaper().changes_colour()
        && let Some(reason) = colour_clash(puzzle)
    {
        return Some(reason);
    }
    too_many_dead_ends(puzzle, dead_ends)
        .or_else(|| disconnected(board, limits))
        .or_else(|| colour_clash(puzzle))
}

fn clash_among_givens(puzzle: &Puzzle) -> Option<Reason> {
    if puzzle.conditions.givens.is_empty() {
        return None;
    }
    // A clash that does not need the start comes first, since it rules out every start.
    for start in [None, Some(puzzle.start)] {
        let question = Question { conditions: puzzle.conditions.clone(), start };
        if let Some(clash) = Clash::of(&question) {
            return Some(Reason::Givens { clash, is_about_start: start.is_some() });
        }
    }
    None
}

/// How many squares are on the light side, and how many on the dark.
pub(super) fn count_sides(board: &Board) -> (u64, u64) {
    let light = board.squares().filter(|&square| board.leaper().side(square)).count() as u64;
    (light, board.square_count() - light)
}

/// The argument that a tour, which changes side with every move, does not fit the sizes of the sides.
fn colour_clash(puzzle: &Puzzle) -> Option<Reason> {
    let (light, dark) = count_sides(puzzle.board());
    let side = |square| puzzle.board().leaper().side(square);
    let is_on_smaller_side = |square| side(square) != (light > dark);
    let are_ends_alike = puzzle.end().is_some_and(|end| side(end) == side(puzzle.start));
    let clash = match light.abs_diff(dark) {
        0 if are_ends_alike => ColourClash::EndsAlike,
        0 => return None,
        // With one square to spare, a tour must begin and end on the larger side.
        1 if puzzle.must_close() => ColourClash::Closing,
        1 if is_on_smaller_side(puzzle.start) => ColourClash::Start,
        1 if puzzle.end().is_some_and(is_on_smaller_side) => ColourClash::End,
        1 => return None,
        2.. => ColourClash::Gap,
    };
    Some(Reason::Colours { light, dark, clash })
}

/// The argument that not all `dead_ends` can be visited. Each has one neighbour, and so can only be
/// first or last.
fn too_many_dead_ends(puzzle: &Puzzle, mut dead_ends: Vec<Square>) -> Option<Reason> {
    // Two squares a move apart count as a closed tour.
    if puzzle.board().square_count() == 2 {
        return None;
    }
    if !puzzle.must_close() {
        dead_ends.retain(|&square| square != puzzle.start && Some(square) != puzzle.end());
    }
    match dead_ends[..] {
        [] => None,
        [only] if may_be_free_end(puzzle, only) => None,
        _ => Some(Reason::DeadEnds(dead_ends)),
    }
}

/// Whether the tour's last square is left open, and could plainly be `dead_end`.
fn may_be_free_end(puzzle: &Puzzle, dead_end: Square) -> bool {
    let leaper = puzzle.board().leaper();
    let has_free_end = !puzzle.must_close() && puzzle.end().is_none();
    let has_last_colour = !leaper.changes_colour() || leaper.side(dead_end) == puzzle.last_side();
    // A square whose only neighbour is the start could only be second.
    has_free_end && has_last_colour && !leaper.joins(dead_end, puzzle.start)
}

/// The argument that the graph of moves has several components. `None` also if `limits` stop the
/// work.
pub(super) fn disconnected(board: &Board, limits: &mut Limits) -> Option<Reason> {
    let size = board.size();
    let leaps = board.leaper().classic_leaps();
    let mut is_seen = vec![false; size.area() as usize];
    let mut components = Vec::new();
    for first in board.squares() {
        if is_seen[size.index_of(first)] {
            continue;
        }
        is_seen[size.index_of(first)] = true;
        // The component is also the queue of a breadth-first search.
        let mut component = vec![first];
        let mut done = 0;
        while let Some(&square) = component.get(done) {
            for neighbour in board.reached(square, &leaps) {
                let index = size.index_of(neighbour);
                if !is_seen[index] {
                    is_seen[index] = true;
                    component.push(neighbour);
                }
            }
            done += 1;
            limits.tick(1).ok()?;
        }
        components.push(component);
    }
    let count = components.len() as u64;
    if count <= 1 {
        return None;
    }
    let mut smallest = components.into_iter().min_by_key(Vec::len)?;
    smallest.sort_unstable();
    Some(Reason::Components { count, smallest })
}

/// The argument that `squares`, which are sorted and all of one side, need more moves than their
/// neighbours have to give, if that is so. This is Hall's condition for a cover with cycles.
pub fn crowded(puzzle: &Puzzle, squares: Vec<Square>) -> Option<Reason> {
    let board = puzzle.board();
    let start = puzzle.start;
    let end = puzzle.end();
    // A closed tour with a fixed end counts as a path from the start to that end.
    let is_path = !puzzle.must_close() || end.is_some();
    let moves_at = |square| {
        let is_fixed_end = is_path && (square == start || Some(square) == end);
        if is_fixed_end { 1 } else { 2 }
    };
    let mut needed: u64 = squares.iter().map(|&square| moves_at(square)).sum();

    // If the last square may be one of them, it needs one move less.
    let has_free_end = is_path && end.is_none();
    let may_be_last =
        |&square: &Square| square != start && board.leaper().side(square) == puzzle.last_side();
    if has_free_end && squares.iter().any(may_be_last) {
        needed -= 1;
    }
    crowded_if_short(board, squares, needed, moves_at)
}

/// The argument that `squares` are crowded, if their neighbours cannot have the `needed` moves with
/// them. `moves_at` says how many moves a tour has at a square.
pub(super) fn crowded_if_short(
    board: &Board,
    squares: Vec<Square>,
    needed: u64,
    moves_at: impl Fn(Square) -> u64,
) -> Option<Reason> {
    let leaps = board.leaper().classic_leaps();
    // For each neighbour, how many of `squares` are a move from it.
    let mut edge_counts = BTreeMap::new();
    for neighbour in squares.iter().flat_map(|&square| board.reached(square, &leaps)) {
        *edge_counts.entry(neighbour).or_insert(0) += 1;
    }
    let offered =
        edge_counts.iter().map(|(&neighbour, &edges)| moves_at(neighbour).min(edges)).sum();
    if needed <= offered {
        return None;
    }
    let neighbours = edge_counts.into_keys().collect();
    Some(Reason::Crowded { squares, neighbours, needed, offered })
}

/// Where a tour most likely starts, if any does: on the larger side, and on a square with the fewest
/// moves.
pub fn likely_start(conditions: &Conditions) -> Square {
    if conditions.is_plain() || !conditions.givens.is_empty() {
        return conditions.first_start();
    }
    let board = &conditions.board;
    let leaper = board.leaper();
    let (light, dark) = count_sides(board);
    let start_side = match light.cmp(&dark) {
        Ordering::Greater => Some(true),
        Ordering::Less => Some(false),
        Ordering::Equal => conditions.end.map(|end| !leaper.side(end)),
    };
    let leaps = leaper.classic_leaps();
    let rank = |&square: &Square| {
        let is_on_wrong_side = start_side.is_some_and(|side| side != leaper.side(square));
        (is_on_wrong_side, board.reached(square, &leaps).count())
    };
    let starts = board.squares().filter(|&square| Some(square) != conditions.end);
    // A board may have no square to start on. `Conditions::starting_at` then refuses any.
    starts.min_by_key(rank).unwrap_or_default()
}
