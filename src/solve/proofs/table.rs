//! Which full rectangles have a knight's tour. The closed case is Schwenk's theorem (1991).

use super::reason::{Advice, Axis, ColourClash, Reason};
use crate::board::{Size, Square};

pub fn has_tour(size: Size, start: Square, closed: bool) -> bool {
    obstacle(size, start, closed).is_none()
}

/// Why there is no tour, or `None` if there is one.
pub fn obstacle(size: Size, start: Square, closed: bool) -> Option<Reason> {
    let (short, long) = (size.rows.min(size.cols), size.rows.max(size.cols));
    let (across, along) =
        if size.rows <= size.cols { (start.row, start.col) } else { (start.col, start.row) };
    let colours =
        |clash| Reason::Colours { light: size.area().div_ceil(2), dark: size.area() / 2, clash };
    let is_odd = size.area() % 2 == 1;
    let four_lines = [(size.rows, Axis::Rows), (size.cols, Axis::Columns)]
        .into_iter()
        .find(|&(count, lines)| count == 4 && (closed || !lines.is_outer(start)));

    match (short, long) {
        (1, 1) => closed.then_some(Reason::SingleSquare),
        (1, _) | (2, 2) => Some(Reason::NoWayIn(start)),
        (2, _) => Some(Reason::TwoLines),
        (3, 3) => Some(Reason::NoWayIn(size.centre())),
        _ if is_odd && closed => Some(colours(ColourClash::Closing)),
        _ if is_odd && !start.is_light() => Some(colours(ColourClash::Start)),
        (4, 4) => Some(Reason::FourByFour),
        _ if let Some((_, lines)) = four_lines => Some(Reason::FourLines(lines)),
        (3, 5 | 6) => Some(Reason::Exhausted),
        (3, 7) if (across, along) == (1, 3) => Some(Reason::Exhausted),
        (3, 8) if closed || matches!((across, along), (1, 2 | 5)) => Some(Reason::Exhausted),
        _ => None,
    }
}

/// The nearest start that works; failing that an open tour; failing that the nearest larger size.
pub fn advise(size: Size, start: Square, closed: bool) -> Option<Advice> {
    if let Some(square) = start_near(size, start, closed) {
        return Some(Advice::Start(square));
    }
    if has_tour(size, start, false) {
        return Some(Advice::Open);
    }
    let growths = (1..=10).flat_map(|total| (0..=total).map(move |rows| (rows, total - rows)));
    growths
        .filter_map(|(rows, cols)| Size::new(size.rows + rows, size.cols + cols).ok())
        .find(|&larger| has_tour(larger, start, closed))
        .map(Advice::Size)
}

/// The nearest start with a tour. If the board has any, one is at most two steps away.
fn start_near(size: Size, square: Square, closed: bool) -> Option<Square> {
    let around = |middle: u32| middle.saturating_sub(2)..=middle + 2;
    around(square.row)
        .flat_map(|row| around(square.col).map(move |col| Square::new(row, col)))
        .filter(|&other| size.contains(other) && has_tour(size, other, closed))
        .min_by_key(|other| other.row.abs_diff(square.row) + other.col.abs_diff(square.col))
}
