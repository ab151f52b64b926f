//! Which full rectangles have a knight's tour. The closed case is Schwenk's theorem (1991).

use super::reason::{Advice, Axis, ColourClash, Reason};
use crate::board::{Size, Square};

/// The most rows and columns together that advice adds to a board. That takes even 1×1 to 6×6, which
/// has a closed tour.
const MOST_GROWTH: u32 = 10;

/// If a rectangle has any tour, one starts within this many rows and columns of each square.
const FURTHEST_START: u32 = 2;

/// Whether the full rectangle has a tour from `start`.
pub fn has_tour(size: Size, start: Square, closed: bool) -> bool {
    obstacle(size, start, closed).is_none()
}

/// Why the full rectangle has no tour from `start`, or `None` if it has one.
pub fn obstacle(size: Size, start: Square, closed: bool) -> Option<Reason> {
    let short = size.rows.min(size.cols);
    let long = size.rows.max(size.cols);
    // The start's place on the short side, and on the long one.
    let (across, along) =
        if size.rows <= size.cols { (start.row, start.col) } else { (start.col, start.row) };
    let colours =
        |clash| Reason::Colours { light: size.area().div_ceil(2), dark: size.area() / 2, clash };
    let is_odd = size.area() % 2 == 1;

    match (short, long) {
        (1, 1) => closed.then_some(Reason::SingleSquare),
        (1, _) | (2, 2) => Some(Reason::NoWayIn(start)),
        (2, _) => Some(Reason::TwoLines),
        (3, 3) => Some(Reason::NoWayIn(size.centre())),
        _ if is_odd && closed => Some(colours(ColourClash::Closing)),
        _ if is_odd && !start.is_light() => Some(colours(ColourClash::Start)),
        (4, 4) => Some(Reason::FourByFour),
        _ if let Some(axis) = four_lines(size, start, closed) => Some(Reason::FourLines(axis)),
        (3, 5 | 6) => Some(Reason::Exhausted),
        (3, 7) if (across, along) == (1, 3) => Some(Reason::Exhausted),
        (3, 8) if closed || matches!((across, along), (1, 2 | 5)) => Some(Reason::Exhausted),
        _ => None,
    }
}

/// The four rows or four columns that rule out a tour, if there are such. A board four wide has only
/// open tours, and those start on an outer line.
fn four_lines(size: Size, start: Square, closed: bool) -> Option<Axis> {
    for (count, axis) in [(size.rows, Axis::Rows), (size.cols, Axis::Columns)] {
        if count == 4 && (closed || !axis.is_outer(start)) {
            return Some(axis);
        }
    }
    None
}

/// For a rectangle without a tour from `start`: the nearest start that works; failing that an open
/// tour; failing that the nearest larger size.
pub fn advise(size: Size, start: Square, closed: bool) -> Option<Advice> {
    if let Some(square) = start_near(size, start, closed) {
        return Some(Advice::Start(square));
    }
    if has_tour(size, start, false) {
        return Some(Advice::Open);
    }
    for growth in 1..=MOST_GROWTH {
        for more_rows in 0..=growth {
            let more_cols = growth - more_rows;
            if let Ok(larger) = Size::new(size.rows + more_rows, size.cols + more_cols)
                && has_tour(larger, start, closed)
            {
                return Some(Advice::Size(larger));
            }
        }
    }
    None
}

/// The start with a tour that is nearest to `square`.
fn start_near(size: Size, square: Square, closed: bool) -> Option<Square> {
    let around = |line: u32| line.saturating_sub(FURTHEST_START)..=line + FURTHEST_START;
    around(square.row)
        .flat_map(|row| around(square.col).map(move |col| Square::new(row, col)))
        .filter(|&other| size.contains(other) && has_tour(size, other, closed))
        .min_by_key(|other| other.manhattan_distance(square))
}
