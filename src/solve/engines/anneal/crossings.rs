//! For each possible move, how many moves of the path cross it.

use std::sync::Arc;

use crate::board::{Board, Leap, Square};
use crate::tour::cross;

/// A move, by the square that it leads down or right from, and by its slope.
pub type MoveId = u32;

/// A leaper has at most so many moves that are not the reverse of another.
const SLOPES: usize = 4;

/// The board has a margin here, so that the moves across any one lie at fixed distances from it.
#[derive(Clone)]
pub struct Crossings {
    slopes: Vec<Leap>,
    margin: Square,
    width: u32,
    /// For each slope, those distances.
    across: Arc<Vec<Vec<i32>>>,
    counts: Vec<u16>,
}

impl Crossings {
    pub fn new(board: &Board) -> Self {
        let size = board.size();
        let fits = |it: &Leap| {
            (it.down, it.right) > (0, 0)
                && it.down.unsigned_abs() < size.rows
                && it.right.unsigned_abs() < size.cols
        };
        let slopes = Vec::from_iter(board.leaper().classic_leaps().into_iter().filter(fits));
        let rows = slopes.iter().map(|it| it.down).max().unwrap_or(0);
        let cols = 2 * slopes.iter().map(|it| it.right.abs()).max().unwrap_or(0);
        let width = size.cols as i32 + 2 * cols;

        let ends = |row: i32, col: i32, it: &Leap| {
            [[row, col], [row + it.down, col + it.right]].map(|at| at.map(i64::from))
        };
        let near = || (-rows..=rows).flat_map(|row| (-cols..=cols).map(move |col| (row, col)));
        let across = |(own, slope): (i32, &Leap)| {
            let others = near()
                .flat_map(|(row, col)| (0..).zip(&slopes).map(move |other| (row, col, other)));
            let crossing = others
                .filter(|&(row, col, (_, other))| cross(ends(0, 0, slope), ends(row, col, other)));
            crossing
                .map(|(row, col, (other, _))| (row * width + col) * SLOPES as i32 + other - own)
                .collect()
        };
        Self {
            across: Arc::new((0..).zip(&slopes).map(across).collect()),
            counts: vec![0; (size.rows as usize + 2 * rows as usize) * width as usize * SLOPES],
            margin: Square::new(rows as u32, cols as u32),
            width: width as u32,
            slopes,
        }
    }

    pub fn id(&self, [a, b]: [Square; 2]) -> MoveId {
        let (from, to) = (a.min(b), a.max(b));
        let slope = self.slopes.iter().take_while(|&&leap| from.after(leap) != to).count();
        debug_assert!(slope < self.slopes.len(), "the squares are not one move apart");
        ((from.row + self.margin.row) * self.width + from.col + self.margin.col) * SLOPES as u32
            + slope as u32
    }

    /// The most moves that can cross one.
    pub fn most(&self) -> usize {
        self.across.iter().map(Vec::len).max().unwrap_or(0)
    }

    #[inline]
    pub fn of(&self, id: MoveId) -> i32 {
        self.counts[id as usize].into()
    }

    /// Adds a move to the path with 1, or takes it out with -1. Returns the change in its crossings.
    #[inline]
    pub fn change(&mut self, id: MoveId, sign: i16) -> i32 {
        for &distance in &self.across[id as usize % SLOPES] {
            let count = &mut self.counts[id.wrapping_add_signed(distance) as usize];
            *count = count.wrapping_add_signed(sign);
        }
        i32::from(sign) * self.of(id)
    }
}
