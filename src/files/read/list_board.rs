//! Finds the board of a list that comes without one: the rectangle that it spans.

use super::found::SMALLEST_TOUR;
use super::places::{Place, PlaceRect};
use super::{Expected, ReadError};
use crate::board::{Board, MAX_CUSTOM_SQUARES, Size};

/// The fewest squares in a row or a column of a rectangle that has a knight's tour.
pub const SHORTEST_SIDE: usize = 3;

/// The most squares that may lie off the rectangle that the others fill, as a last `f2` does after
/// a tour of 3×4. One more could be a row of the board.
const MOST_STRAYS: usize = SHORTEST_SIDE - 1;

/// A very large board is believed only if the list has a place for one in this many of its squares.
/// `1,1 900000,900000` is refused.
const VISITED_ONE_IN: u64 = 4;

/// The board for `places`, and the place of its first square. `origin` is the lowest place that
/// their notation has.
///
/// The board is the one that was given, or else a rectangle that the list fills but for a stray
/// square or two. A list that fills none spans one from `origin`, so that its squares keep their
/// names.
pub fn board_for(
    places: &[Place],
    origin: Place,
    expected: &Expected,
) -> Result<(Board, Place), ReadError> {
    if let Some(board) = &expected.board {
        return Ok((board.clone(), origin));
    }
    let rect = spanned_rect(places, origin);
    let [rows, cols] = rect.sides();
    let size = Size::new(rows, cols)?;
    let place_count = places.len() as u64;
    if size.area() > MAX_CUSTOM_SQUARES.max(VISITED_ONE_IN * place_count) {
        return Err(ReadError::Sparse { squares: place_count, size });
    }
    Ok((Board::new(size).with_leaper(expected.leaper())?, rect.least))
}

fn spanned_rect(places: &[Place], origin: Place) -> PlaceRect {
    let is_filled = |rect: PlaceRect| places.len() as u64 >= rect.area();
    let whole = bounds(places, origin, 0);
    if is_filled(whole) {
        return whole;
    }
    if places.len() > SMALLEST_TOUR {
        let trimmed = bounds(places, origin, MOST_STRAYS);
        let strays = places.iter().filter(|&&place| !trimmed.contains(place)).count();
        if is_filled(trimmed) && strays <= MOST_STRAYS {
            return trimmed;
        }
    }
    PlaceRect { least: origin, most: whole.most }
}

/// The rectangle around `places`, without the `ignored` outermost ones on each side. It reaches no
/// further back than `origin`.
fn bounds(places: &[Place], origin: Place, ignored: usize) -> PlaceRect {
    debug_assert!(places.len() > 2 * ignored);
    let mut rect = PlaceRect { least: origin, most: origin };
    for axis in [0, 1] {
        let mut coordinates: Vec<i32> =
            places.iter().map(|place| place[axis].max(origin[axis])).collect();
        rect.least[axis] = nth_lowest(&mut coordinates, ignored);
        rect.most[axis] = nth_lowest(&mut coordinates, places.len() - 1 - ignored);
    }
    rect
}

fn nth_lowest(numbers: &mut [i32], index: usize) -> i32 {
    let (_, &mut nth, _) = numbers.select_nth_unstable(index);
    nth
}
