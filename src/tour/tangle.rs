//! How tangled a path is.

use std::collections::HashMap;

use super::Tour;
use crate::board::{Conditions, Square};

/// The most squares of a path whose figures are worked out.
pub const MOST_TO_MEASURE: u64 = 40_000;

type Point = [i64; 2];

/// The crossings and the turns of a path. The closing move of a closed one counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tangle {
    /// The pairs of moves that cross away from their ends. Three moves through one point are three.
    pub crossings: u64,
    /// The squares whose two moves are not in one line.
    pub turns: u64,
}

impl Tangle {
    /// `None` for a path that is too long.
    pub(crate) fn of(squares: impl Iterator<Item = Square>, is_closed: bool) -> Option<Self> {
        let squares = squares.take(MOST_TO_MEASURE as usize + 1);
        let mut points = Vec::from_iter(squares.map(point));
        let count = Some(points.len()).filter(|&count| count as u64 <= MOST_TO_MEASURE)?;
        if is_closed && count > 2 {
            points.extend_from_within(..2);
        }
        let turns = points.array_windows().filter(|&&[a, b, c]| side(a, b, c) != 0).count() as u64;
        points.truncate(count + 1);
        Some(Self { crossings: crossings(&points), turns })
    }
}

impl Tour {
    /// It counts as closed if it ends a move from its start, and is whole or was asked to close.
    pub(crate) fn tangle(&self, conditions: &Conditions) -> Option<Tangle> {
        let board = &conditions.board;
        let may_close = conditions.closed || self.len() == board.square_count();
        Tangle::of(self.squares(), may_close && self.closes(board.leaper()))
    }
}

/// Each move is held against the earlier ones that begin near it.
fn crossings(points: &[Point]) -> u64 {
    let moves = || points.array_windows::<2>().copied();
    let reach =
        moves().flat_map(|[a, b]| [0, 1].map(|axis| (a[axis] - b[axis]).abs())).max().unwrap_or(1);
    let (mut by_place, mut count) = (HashMap::<Point, Vec<[Point; 2]>>::new(), 0);
    for ends @ [a, b] in moves() {
        let [row, col] = [0, 1].map(|axis| a[axis].min(b[axis]) / reach);
        let near = (-1..=1).flat_map(|down| (-1..=1).map(move |right| [row + down, col + right]));
        let others = near.filter_map(|place| by_place.get(&place)).flatten();
        count += others.filter(|&&other| cross(ends, other)).count() as u64;
        by_place.entry([row, col]).or_default().push(ends);
    }
    count
}

/// Whether two moves cut through each other. Moves that only touch do not.
pub fn moves_cross(a: [Square; 2], b: [Square; 2]) -> bool {
    cross(a.map(point), b.map(point))
}

/// Whether a path through these three squares turns on the middle one.
pub fn turns_on(squares: [Square; 3]) -> bool {
    let [a, b, c] = squares.map(point);
    side(a, b, c) != 0
}

fn point(square: Square) -> Point {
    [square.row, square.col].map(i64::from)
}

pub fn cross([a, b]: [Point; 2], [c, d]: [Point; 2]) -> bool {
    side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0
}

/// On which side of the line through the first two points the third lies: 1, -1, or 0 if on it.
fn side(a: Point, b: Point, c: Point) -> i64 {
    ((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])).signum()
}
