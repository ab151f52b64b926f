//! The board as a depth-first search keeps it: one array with a blocked margin, known in chess
//! programs as a mailbox.

use std::num::NonZeroU32;

use crate::board::{Board, Leap, Size, Square};

/// Names a cell of a [`PaddedGrid`].
pub type GridIndex = u32;

/// A set of directions: bit k stands for the k-th move of the order.
pub type Directions = u8;

/// Bit 0 says that a cell can be entered now, bit 1 that it counts as a way on.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub enum CellState {
    Blocked = 0,
    /// Kept for the tour's last move.
    Reserved = 2,
    Free = 3,
}

/// A board inside a blocked margin, so that a move is one addition and needs no edge test.
///
/// The `% 8` on a direction changes nothing, but spares the bounds check.
pub struct PaddedGrid {
    size: Size,
    /// The cell of the board's top left square, as a row and a column.
    margin: Square,
    /// The cells from one row to the next. The margin between two rows serves both. A divisor that
    /// cannot be zero needs no check.
    stride: NonZeroU32,
    states: Vec<CellState>,
    leaps: [Leap; 8],
    /// What a move in each direction adds to a cell.
    offsets: [i32; 8],
}

impl PaddedGrid {
    pub fn new(board: &Board, order: &[Leap]) -> Self {
        let size = board.size();
        let reach = board.leaper().long;
        let margin = Square::new(reach.min(size.rows), reach.min(size.cols));
        let stride = NonZeroU32::MIN.saturating_add(size.cols + margin.col - 1);
        let cells = (size.rows + 2 * margin.row) * stride.get() + margin.col;
        let mut grid = Self {
            size,
            margin,
            stride,
            states: vec![CellState::Blocked; cells as usize],
            leaps: [Leap::STAY; 8],
            offsets: [0; 8],
        };
        grid.set_order(order);
        for square in board.squares() {
            grid.set(grid.cell(square), CellState::Free);
        }
        grid
    }

    /// Numbers the directions as in `order`.
    ///
    /// Directions that the piece lacks, or that fit nowhere on the board, lead to the cell
    /// itself. That one is occupied, so they are never open.
    pub fn set_order(&mut self, order: &[Leap]) {
        for (direction, &leap) in order.iter().enumerate() {
            let from_corner = Square::new(leap.down.unsigned_abs(), leap.right.unsigned_abs());
            let fits = self.size.contains(from_corner);
            self.leaps[direction] = leap;
            self.offsets[direction] =
                if fits { leap.down * self.stride.get() as i32 + leap.right } else { 0 };
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn cell(&self, square: Square) -> GridIndex {
        (square.row + self.margin.row) * self.stride.get() + square.col + self.margin.col
    }

    pub fn square(&self, cell: GridIndex) -> Square {
        let cell = cell.wrapping_sub(self.margin.col);
        Square::new((cell / self.stride).wrapping_sub(self.margin.row), cell % self.stride)
    }

    pub fn leap(&self, direction: u32) -> Leap {
        self.leaps[direction as usize % 8]
    }

    pub fn neighbour(&self, cell: GridIndex, direction: u32) -> GridIndex {
        cell.wrapping_add_signed(self.offsets[direction as usize % 8])
    }

    pub fn set(&mut self, cell: GridIndex, state: CellState) {
        self.states[cell as usize] = state;
    }

    /// The directions in which a free cell lies.
    #[inline]
    pub fn open(&self, cell: GridIndex) -> Directions {
        let bit_if_free = |direction| (self.bits(cell, direction) & 1) << direction;
        (0..8).fold(0, |open, direction| open | bit_if_free(direction))
    }

    /// How many moves would lead on from a cell, one to a reserved cell included.
    #[inline]
    pub fn ways_on(&self, cell: GridIndex) -> u8 {
        (0..8).map(|direction| self.bits(cell, direction) >> 1).sum()
    }

    /// The [`CellState`] of the neighbour in this direction, as its two bits.
    #[inline]
    fn bits(&self, cell: GridIndex, direction: u32) -> u8 {
        self.states[self.neighbour(cell, direction) as usize] as u8
    }
}
