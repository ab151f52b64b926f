//! The ways to read a list of chess squares or of number pairs.

use super::blocks::{ListBlock, ListNeighbour};
use super::found::SMALLEST_TOUR;
use super::grid::{offer_flat_run, offer_grid};
use super::list_board::{SHORTEST_SIDE, board_for};
use super::places::{Place, count_linked_moves, is_move};
use super::reading::Plausibility::{FarFetched, Plausible};
use super::reading::{BestReading, Reading};
use super::table::{Table, UNREACHED};
use super::{Expected, FoundTour, Lines, ReadError, Remark};
use crate::board::notation::Spelling;
use crate::board::{Leaper, MAX_CUSTOM_SQUARES, Size, Square};

/// The fewest places that must be left when typed input is dropped from a list. The `a1` that is
/// left of `a1 ⏎ a1` would be a whole tour of 1×1.
const FEWEST_PLACES_AFTER_HEAD: usize = 4;

/// The fewest pairs that show move numbers in their first column. `1 1 ⏎ 2 3` counts up by chance.
const FEWEST_NUMBERED_PAIRS: usize = 3;

/// How a pair of numbers names a square.
#[derive(Clone, Copy)]
struct PairNotation {
    from_zero: bool,
    column_first: bool,
}

/// The tour in `list`, with the lines that it was read from. The lines beside the list are joined
/// to it if they fit.
pub fn read(list: &mut ListBlock, expected: &Expected) -> Result<FoundTour, ReadError> {
    require_ranks_from_one(list)?;
    join_neighbours(list, expected.leaper());
    let tour = best_reading(&list.places, list.is_chess, list.lines, expected);
    if tour.as_ref().is_ok_and(FoundTour::is_valid) {
        return tour;
    }
    for typed_lines in 1..=list.head.len() {
        if let Some(without_head) = read_after_head(list, typed_lines, expected) {
            return Ok(without_head);
        }
    }
    tour
}

/// Fails if the chess squares may count their ranks from 0. In a long list, a square or two on rank
/// 0 are only steps off the board.
fn require_ranks_from_one(list: &ListBlock) -> Result<(), ReadError> {
    let Some(line) = list.rank_zero_line else { return Ok(()) };
    let on_rank_zero = list.places.iter().filter(|&&[rank, _]| rank == 0).count();
    if on_rank_zero >= SHORTEST_SIDE || list.places.len() < SMALLEST_TOUR {
        return Err(ReadError::RankZero { line });
    }
    Ok(())
}

/// The tour after the first `typed_lines` of the list's head, if those are typed input. They are if
/// the rest is valid, or if it repeats the last of them as its start: `0 0 ⏎ 0 0 ⏎ 2 1 ⏎ …`.
fn read_after_head(list: &ListBlock, typed_lines: usize, expected: &Expected) -> Option<FoundTour> {
    let (head, rest) = list.places.split_at(typed_lines);
    if rest.len() < FEWEST_PLACES_AFTER_HEAD {
        return None;
    }
    let lines = Lines { first: list.head[typed_lines - 1].last + 1, last: list.lines.last };
    let tour = best_reading(rest, list.is_chess, lines, expected).ok()?;

    // A line like the list's own is an item of it, unless it is the size or the start as typed.
    let start = rest[0];
    let Size { rows, cols } = tour.verdict.puzzle.board().size();
    let is_size = |place: Place| {
        !list.is_chess && [[rows, cols], [cols, rows]].contains(&place.map(i32::cast_unsigned))
    };
    let mut like_items = head.iter().skip(list.unlike_head);
    let is_all_typed = like_items.all(|&place| place == start || is_size(place));
    let is_echo = head.last() == Some(&start) && rest[1] != start;
    if is_all_typed && (is_echo || tour.is_valid()) { Some(tour) } else { None }
}

/// A short line beside the list joins it if that lengthens the legal run: `Start: a3 ⏎ c2 a1 b3 …`.
fn join_neighbours(list: &mut ListBlock, leaper: Leaper) {
    if let Some(before) = list.line_before.take()
        && let Some(added) = new_places(list, &before)
        && are_all_moves(added.iter().chain(list.places.first()), leaper)
    {
        list.places.splice(0..0, added);
        list.lines = list.lines.union(before.lines);
    }
    if let Some(after) = list.line_after.take()
        && let Some(added) = new_places(list, &after)
        && are_all_moves(list.places.last().into_iter().chain(&added), leaper)
    {
        list.places.extend(added);
        list.lines = list.lines.union(after.lines);
    }
}

/// The places of `neighbour` that `list` lacks. `None` unless there are some, in the list's
/// notation and within the rectangle that it spans.
fn new_places(list: &ListBlock, neighbour: &ListNeighbour) -> Option<Vec<Place>> {
    if neighbour.named.is_chess != list.is_chess {
        return None;
    }
    let named = neighbour.named.places.iter().copied();
    let added: Vec<Place> = named.filter(|place| !list.places.contains(place)).collect();
    let is_within_span = |place: &Place| {
        (0..2).all(|axis| {
            list.places.iter().any(|other| other[axis] <= place[axis])
                && list.places.iter().any(|other| other[axis] >= place[axis])
        })
    };
    if !added.is_empty() && added.iter().all(is_within_span) { Some(added) } else { None }
}

fn are_all_moves<'a>(places: impl Iterator<Item = &'a Place>, leaper: Leaper) -> bool {
    let places: Vec<Place> = places.copied().collect();
    places.windows(2).all(|step| is_move(step[0], step[1], leaper))
}

fn best_reading(
    written: &[Place],
    is_chess: bool,
    lines: Lines,
    expected: &Expected,
) -> Result<FoundTour, ReadError> {
    let from_moves = path_of_moves(written);
    let places = from_moves.as_deref().unwrap_or(written);
    let mut best = BestReading::new(expected);
    if is_chess {
        best.offer(Plausible, || chess_reading(places, expected));
    } else {
        offer_pairs(&mut best, places, expected);
        offer_pairs_as_rows(&mut best, written, lines.first, expected);
    }
    best.into_tour(lines)
}

/// Offers each notation of pairs that can be told from the others, the most usual first: x and y
/// from 0 if there is a 0, and else row and column from 1.
fn offer_pairs(best: &mut BestReading<'_>, places: &[Place], expected: &Expected) {
    let has_zero = places.as_flattened().contains(&0);
    let mut notations = vec![PairNotation { from_zero: has_zero, column_first: has_zero }];
    // Without a board, a start or an end, the readings differ only by a mirror.
    let has_choice = expected.board.is_some() || expected.start.is_some() || expected.end.is_some();
    if has_choice {
        notations.push(PairNotation { from_zero: has_zero, column_first: !has_zero });
    }
    if expected.board.is_some() {
        notations.push(PairNotation { from_zero: !has_zero, column_first: true });
        notations.push(PairNotation { from_zero: !has_zero, column_first: false });
    }
    for notation in notations {
        best.offer(Plausible, || {
            let mut reading = pair_reading(places, notation, expected)?;
            if has_choice {
                let PairNotation { from_zero, column_first } = notation;
                reading.remarks.push(Remark::Pairs { from_zero, column_first });
            }
            Ok(reading)
        });
    }
}

/// Offers the readings of rows of two numbers that only look like pairs. They begin on `line`.
fn offer_pairs_as_rows(
    best: &mut BestReading<'_>,
    written: &[Place],
    line: usize,
    expected: &Expected,
) {
    let cell_of = |number: i32| u32::try_from(number).unwrap_or(UNREACHED);

    // Numbered steps, each with the number of its square: `1. 1 ⏎ 2. 8 ⏎ 3. 5`.
    if let Some(board) = &expected.board
        && written.len() >= FEWEST_NUMBERED_PAIRS
        && written.windows(2).all(|pairs| pairs[0][0] + 1 == pairs[1][0])
    {
        let square_numbers = written.iter().map(|&[_, number]| cell_of(number)).collect();
        offer_flat_run(best, &Table::wrapping(square_numbers, 1, line), board, expected);
    }
    // A grid two wide, such as a wazir's `1 2 ⏎ 4 3`.
    if !best.has_whole_tour() && (2..=MAX_CUSTOM_SQUARES as usize).contains(&written.len()) {
        let cells = written.as_flattened().iter().copied().map(cell_of).collect();
        offer_grid(best, &Table::wrapping(cells, 2, line), expected, None, FarFetched);
    }
}

/// The path, if `places` are moves written "from, to": `a1 b3, b3 c5` gives `a1 b3 c5`. A move that
/// does not begin where the last one ended keeps both of its squares.
fn path_of_moves(places: &[Place]) -> Option<Vec<Place>> {
    if !places.len().is_multiple_of(2) {
        return None;
    }
    let move_count = places.len() / 2;
    let are_most_linked = 2 * count_linked_moves(places) > move_count.saturating_sub(1);
    if !are_most_linked {
        return None;
    }
    let mut path = Vec::with_capacity(move_count + 1);
    for ends in places.chunks_exact(2) {
        if path.last() != Some(&ends[0]) {
            path.push(ends[0]);
        }
        path.push(ends[1]);
    }
    Some(path)
}

/// Ranks count upwards from the bottom, and rows downwards from the top.
fn chess_reading(places: &[Place], expected: &Expected) -> Result<Reading, ReadError> {
    let (board, corner) = board_for(places, [1, 1], expected)?;
    let last_row = board.size().rows - 1;
    let square_of = |&place: &Place| {
        let from_bottom = square_from(corner, place);
        Square::new(last_row.wrapping_sub(from_bottom.row), from_bottom.col)
    };
    Reading::of_squares(board, places.iter().map(square_of).collect())
}

fn pair_reading(
    written: &[Place],
    notation: PairNotation,
    expected: &Expected,
) -> Result<Reading, ReadError> {
    let PairNotation { from_zero, column_first } = notation;
    let row_first = |&[a, b]: &Place| if column_first { [b, a] } else { [a, b] };
    let places: Vec<Place> = written.iter().map(row_first).collect();
    let origin = if from_zero { [0, 0] } else { [1, 1] };
    let (board, corner) = board_for(&places, origin, expected)?;
    let squares = places.iter().map(|&place| square_from(corner, place)).collect();
    let mut reading = Reading::of_squares(board, squares)?;
    reading.claim.spelling = Spelling::Pairs { corner: square_from([0, 0], corner), column_first };
    Ok(reading)
}

/// The square of `place`, counted from `corner`. A place before the corner wraps around, to far off
/// any board.
fn square_from(corner: Place, place: Place) -> Square {
    let row = place[0].wrapping_sub(corner[0]).cast_unsigned();
    let col = place[1].wrapping_sub(corner[1]).cast_unsigned();
    Square::new(row, col)
}
