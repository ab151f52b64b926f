//! How tangled a path is.

use std::collections::HashMap;

use super::Tour;
use crate::board::{Conditions, Square};

/// The most squares of a path whose crossings and turns are worked out.
pub const MOST_TO_MEASURE: u64 = 40_000;

/// A row and a column.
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
    /// Measures the path through `squares`. `None` if they are more than [`MOST_TO_MEASURE`].
    pub(crate) fn of(squares: impl Iterator<Item = Square>, is_closed: bool) -> Option<Self> {
        let most = MOST_TO_MEASURE as usize;
        let mut points: Vec<Point> = squares.take(most + 1).map(point).collect();
        let count = points.len();
        if count > most {
            return None;
        }
        // A loop also turns on its last square and on its first, so it runs on for two more.
        if is_closed && count > 2 {
            points.extend_from_within(..2);
        }
        let turns = points.array_windows().filter(|&&[a, b, c]| side(a, b, c) != 0).count() as u64;
        // For the crossings, the closing move is the only one to add.
        points.truncate(count + 1);
        Some(Self { crossings: crossings(&points), turns })
    }
}

impl Tour {
    /// Measures the path. It counts as closed if it ends a move from its start, and is a whole tour
    /// or was asked to close.
    pub(crate) fn tangle(&self, conditions: &Conditions) -> Option<Tangle> {
        let board = &conditions.board;
        let may_close = conditions.closed || self.len() == board.square_count();
        Tangle::of(self.squares(), may_close && self.closes(board.leaper()))
    }
}

/// Counts the pairs of moves that cross, by spatial hashing. Each move goes into a grid whose cells
/// are as wide as the longest move, so it can cross only moves of its own cell or the eight around.
fn crossings(points: &[Point]) -> u64 {
    let moves = points.array_windows::<2>().copied();
    let extent = |[from, to]: [Point; 2]| (from[0] - to[0]).abs().max((from[1] - to[1]).abs());
    // A faulty path may stay on one square, and so have no extent at all.
    let cell_width = moves.clone().map(extent).fold(1, i64::max);

    let mut moves_by_cell: HashMap<Point, Vec<[Point; 2]>> = HashMap::new();
    let mut count = 0;
    for ends @ [from, to] in moves {
        let row = from[0].min(to[0]) / cell_width;
        let col = from[1].min(to[1]) / cell_width;
        for near_row in row - 1..=row + 1 {
            for near_col in col - 1..=col + 1 {
                if let Some(earlier) = moves_by_cell.get(&[near_row, near_col]) {
                    count += earlier.iter().filter(|&&other| cross(ends, other)).count() as u64;
                }
            }
        }
        moves_by_cell.entry([row, col]).or_default().push(ends);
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

/// Whether two segments cut through each other: each has its ends on opposite sides of the other.
pub fn cross([a, b]: [Point; 2], [c, d]: [Point; 2]) -> bool {
    side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0
}

/// The side of the line through `a` and `b` on which `c` lies: 1, -1, or 0 if it is on the line.
fn side(a: Point, b: Point, c: Point) -> i64 {
    ((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])).signum()
}
