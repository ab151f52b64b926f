//! The ways to read a list of chess squares or of number pairs.

use super::blocks::List;
use super::grid::offer_grid;
use super::places::{Place, Places, is_move};
use super::reading::{Choice, Reading};
use super::table::Table;
use super::{Expected, FoundTour, Lines, ReadError, Remark};
use crate::board::notation::Spelling;
use crate::board::{Board, MAX_CUSTOM_SQUARES, Size, Square};

/// The tour in a block, with the lines that it was read from.
pub fn read(mut list: List, expected: &Expected) -> Result<FoundTour, ReadError> {
    join_neighbours(&mut list, expected);
    let tour = best_reading(&list.places, list.is_chess, list.lines, expected);
    if tour.as_ref().is_ok_and(FoundTour::is_valid) {
        return tour;
    }
    // The size and the start may have been typed in the list's own notation.
    let mut without_head = list.head.iter().zip(1..).filter_map(|(typed, count)| {
        let (rest, lines) = (&list.places[count..], Lines { first: typed.last + 1, ..list.lines });
        let is_echo = rest.first() == Some(&list.places[count - 1]) && rest.get(1) != rest.first();
        let other =
            (rest.len() > 3).then(|| best_reading(rest, list.is_chess, lines, expected))?.ok()?;
        (is_echo || other.is_valid()).then_some(other)
    });
    without_head.next().map_or(tour, Ok)
}

/// A short line beside the list joins it if that lengthens the legal run.
fn join_neighbours(list: &mut List, expected: &Expected) {
    let [before, after] = std::mem::take(&mut list.neighbours);
    for (is_before, neighbour) in [(true, before), (false, after)] {
        let Some((lines, Places { is_chess, places, .. })) = neighbour else { continue };
        let end = if is_before { list.places.first() } else { list.places.last() }.copied();
        let new = Vec::from_iter(places.into_iter().filter(|place| !list.places.contains(place)));
        let is_inside = |place: &Place| {
            (0..2).all(|axis| {
                let others = || list.places.iter().map(|other| other[axis]);
                others().any(|other| other <= place[axis])
                    && others().any(|other| other >= place[axis])
            })
        };
        let (end, added) = (end.as_slice(), new.as_slice());
        let joined = if is_before { [added, end] } else { [end, added] }.concat();
        if !new.is_empty()
            && is_chess == list.is_chess
            && new.iter().all(is_inside)
            && joined.windows(2).all(|two| is_move(two[0], two[1], expected.leaper()))
        {
            let at = if is_before { 0 } else { list.places.len() };
            list.places.splice(at..at, new);
            list.lines = list.lines.to(lines);
        }
    }
}

fn best_reading(
    written: &[Place],
    is_chess: bool,
    lines: Lines,
    expected: &Expected,
) -> Result<FoundTour, ReadError> {
    let chained = chain(written);
    let (places, mut choice) = (chained.as_deref().unwrap_or(written), Choice::new(expected));
    if is_chess {
        choice.offer(false, || chess(places, expected));
        return choice.made(lines);
    }
    let has_zero = places.as_flattened().contains(&0);
    // Without a board, a start or an end, the readings differ only by a mirror.
    let matters = expected.board.is_some() || expected.start.is_some() || expected.end.is_some();
    let ways = [(has_zero, has_zero), (has_zero, !has_zero), (true, true), (true, false)];
    let count = match (matters, has_zero || expected.board.is_none()) {
        (false, _) => 1,
        (true, true) => 2,
        (true, false) => 4,
    };
    for (from_zero, column_first) in ways.into_iter().take(count) {
        let remark = matters.then_some(Remark::Pairs { from_zero, column_first });
        choice.offer(false, || {
            Ok(pairs(places, from_zero, column_first, expected)?.remarking(remark))
        });
    }
    // A grid two wide looks like pairs.
    if !choice.has_tour() && (2..=MAX_CUSTOM_SQUARES as usize).contains(&written.len()) {
        let table = Table::wrapping(written.as_flattened().into(), 2, lines.first);
        offer_grid(&mut choice, &table, expected, None, true);
    }
    choice.made(lines)
}

/// The squares of moves that are written "from, to", and so name each square between the ends twice.
fn chain(places: &[Place]) -> Option<Vec<Place>> {
    let joints = places.get(1..)?.chunks_exact(2);
    let repeated = joints.clone().filter(|two| two[0] == two[1]).count();
    if !places.len().is_multiple_of(2) || 2 * repeated <= joints.len() {
        return None;
    }
    let mut chain = Vec::with_capacity(places.len() / 2 + 1);
    for step in places.chunks_exact(2) {
        chain.extend(&step[usize::from(chain.last() == Some(&step[0]))..]);
    }
    Some(chain)
}

fn chess(places: &[Place], expected: &Expected) -> Result<Reading, ReadError> {
    let from_bottom = |&[rank, file]: &Place| Square::new(rank.saturating_sub(1), file - 1);
    let mut squares = Vec::from_iter(places.iter().map(from_bottom));
    let board = board_for(&mut squares, expected)?;
    for square in &mut squares {
        square.row = (board.size().rows - 1).wrapping_sub(square.row);
    }
    Reading::of_squares(board, squares)
}

fn pairs(
    places: &[Place],
    from_zero: bool,
    column_first: bool,
    expected: &Expected,
) -> Result<Reading, ReadError> {
    let written =
        |&[a, b]: &Place| if column_first { Square::new(b, a) } else { Square::new(a, b) };
    let origin = u32::from(!from_zero);
    let shifted = |at: Square| Square::new(at.row - origin, at.col - origin);
    let mut squares = Vec::from_iter(places.iter().map(written).map(shifted));
    let board = board_for(&mut squares, expected)?;
    // The board may have been moved to the corner, so the first pair shows where that is.
    let first = places.first().map(written).zip(squares.first());
    let corner = first
        .map(|(written, placed)| Square::new(written.row - placed.row, written.col - placed.col));
    let mut reading = Reading::of_squares(board, squares)?;
    reading.claim.spelling = Spelling::Pairs { corner: corner.unwrap_or_default(), column_first };
    Ok(reading)
}

/// The board that was given, or else the rectangle that the list spans. A list that cannot fill
/// that rectangle keeps its first row and column, so that its squares keep their names.
fn board_for(squares: &mut [Square], expected: &Expected) -> Result<Board, ReadError> {
    if let Some(board) = &expected.board {
        return Ok(board.clone());
    }
    let span = |pick: fn(&Square) -> u32| {
        (squares.iter().map(pick).min().unwrap_or(0), squares.iter().map(pick).max().unwrap_or(0))
    };
    let ((top, bottom), (left, right)) = (span(|at| at.row), span(|at| at.col));
    let fills_span =
        squares.len() as u64 >= u64::from(bottom - top + 1) * u64::from(right - left + 1);
    let corner = if fills_span { Square::new(top, left) } else { Square::default() };
    let size = Size::new(bottom - corner.row + 1, right - corner.col + 1)?;
    if size.area() > MAX_CUSTOM_SQUARES.max(4 * squares.len() as u64) {
        return Err(ReadError::Sparse { squares: squares.len() as u64, size });
    }
    squares.iter_mut().for_each(|at| *at = Square::new(at.row - corner.row, at.col - corner.col));
    Ok(Board::new(size).with_leaper(expected.leaper())?)
}
