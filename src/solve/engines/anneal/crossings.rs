//! For each possible move, how many moves of the path cross it.
//!
//! The counts lie in one array, by square and slope. The moves that cross a move then lie at fixed
//! offsets from it, wherever it is. A margin around the board keeps every offset within the array.

use std::sync::Arc;

use crate::board::{Board, Leap, Square};
use crate::tour::cross;

/// A move's index in the array: by the square that it leads down or right from, and by its slope.
pub type MoveId = u32;

/// The most moves of a piece, if a move and its reverse count as one.
const SLOPES: usize = 4;

#[derive(Clone)]
pub struct Crossings {
    /// The leaps that lead down, or straight to the right, and fit on the board.
    slopes: Vec<Leap>,
    /// The rows above the board, and the columns to its left. There are as many below and to the
    /// right.
    margin: Square,
    /// The columns of the board and its margins.
    width: u32,
    /// For each slope, the offsets of the moves that cross a move with that slope.
    across: Arc<Vec<Vec<i32>>>,
    /// For each [`MoveId`], how many moves of the path cross that move.
    counts: Vec<u16>,
}

impl Crossings {
    /// The counts for `board` with no path on it.
    pub fn new(board: &Board) -> Self {
        let size = board.size();
        let mut slopes = board.leaper().classic_leaps();
        slopes.retain(|leap| {
            let leads_forward = (leap.down, leap.right) > (0, 0);
            let fits =
                leap.down.unsigned_abs() < size.rows && leap.right.unsigned_abs() < size.cols;
            leads_forward && fits
        });
        debug_assert!(slopes.len() <= SLOPES);

        // Two moves that cross begin no further apart than this. Both lead down, but one may lead
        // left and the other right.
        let mut margin = Square::new(0, 0);
        for slope in &slopes {
            margin.row = margin.row.max(slope.down.unsigned_abs());
            margin.col = margin.col.max(2 * slope.right.unsigned_abs());
        }
        let height = size.rows + 2 * margin.row;
        let width = size.cols + 2 * margin.col;
        let across = (0..slopes.len()).map(|own| offsets_across(&slopes, own, margin, width));
        Self {
            across: Arc::new(across.collect()),
            counts: vec![0; height as usize * width as usize * SLOPES],
            margin,
            width,
            slopes,
        }
    }

    /// The move between the two squares, in either direction.
    pub fn id(&self, [a, b]: [Square; 2]) -> MoveId {
        let from = a.min(b);
        let to = a.max(b);
        let Some(slope) = self.slopes.iter().position(|&leap| from.after(leap) == to) else {
            unreachable!("the squares are not one move apart")
        };
        let square_index = (from.row + self.margin.row) * self.width + from.col + self.margin.col;
        square_index * SLOPES as u32 + slope as u32
    }

    /// The most moves that can cross any one move.
    pub fn most_per_move(&self) -> usize {
        self.across.iter().map(Vec::len).max().unwrap_or(0)
    }

    /// How many moves of the path cross the move `id`.
    #[inline]
    pub fn of(&self, id: MoveId) -> i32 {
        self.counts[id as usize].into()
    }

    /// Adds the move `id` to the path if `sign` is 1, or takes it out if that is -1. Returns the
    /// change in the path's crossings.
    #[inline]
    pub fn change(&mut self, id: MoveId, sign: i16) -> i32 {
        for &offset in &self.across[id as usize % SLOPES] {
            let count = &mut self.counts[id.wrapping_add_signed(offset) as usize];
            *count = count.wrapping_add_signed(sign);
        }
        i32::from(sign) * self.of(id)
    }
}

/// The offsets from a move with the slope `slopes[own]` to all the moves that cross it. Those begin
/// within `margin` of its first square, in an array that is `width` squares wide.
fn offsets_across(slopes: &[Leap], own: usize, margin: Square, width: u32) -> Vec<i32> {
    let ends = |row: i32, col: i32, slope: Leap| {
        [[row, col], [row + slope.down, col + slope.right]].map(|point| point.map(i64::from))
    };
    let own_ends = ends(0, 0, slopes[own]);
    let rows = margin.row as i32;
    let cols = margin.col as i32;
    let mut offsets = Vec::new();
    for row in -rows..=rows {
        for col in -cols..=cols {
            for (other, &slope) in slopes.iter().enumerate() {
                if cross(own_ends, ends(row, col, slope)) {
                    let squares_apart = row * width as i32 + col;
                    offsets.push(squares_apart * SLOPES as i32 + other as i32 - own as i32);
                }
            }
        }
    }
    offsets
}
