use std::num::NonZeroU32;

use crate::board::{Board, Leap, Size, Square};

/// An index into a [`Grid`].
pub type Cell = u32;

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
pub struct Grid {
    size: Size,
    margin: Square,
    stride: NonZeroU32,
    states: Vec<CellState>,
    leaps: [Leap; 8],
    offsets: [i32; 8],
}

impl Grid {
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

    /// Directions that the piece lacks, or that fit nowhere on the board, lead to the cell
    /// itself. That one is occupied, so they are never open.
    pub fn set_order(&mut self, order: &[Leap]) {
        for (direction, &leap) in order.iter().enumerate() {
            let fits = self
                .size
                .contains(Square::new(leap.down.unsigned_abs(), leap.right.unsigned_abs()));
            self.leaps[direction] = leap;
            self.offsets[direction] =
                if fits { leap.down * self.stride.get() as i32 + leap.right } else { 0 };
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn cell(&self, square: Square) -> Cell {
        (square.row + self.margin.row) * self.stride.get() + square.col + self.margin.col
    }

    pub fn square(&self, cell: Cell) -> Square {
        let cell = cell.wrapping_sub(self.margin.col);
        Square::new((cell / self.stride).wrapping_sub(self.margin.row), cell % self.stride)
    }

    pub fn leap(&self, direction: u32) -> Leap {
        self.leaps[direction as usize % 8]
    }

    pub fn neighbour(&self, cell: Cell, direction: u32) -> Cell {
        cell.wrapping_add_signed(self.offsets[direction as usize % 8])
    }

    pub fn set(&mut self, cell: Cell, state: CellState) {
        self.states[cell as usize] = state;
    }

    /// The directions in which a free cell lies.
    #[inline]
    pub fn open(&self, cell: Cell) -> Directions {
        (0..8).fold(0, |open, direction| open | (self.bits(cell, direction) & 1) << direction)
    }

    /// How many moves would lead on from a cell, one to a reserved cell included.
    #[inline]
    pub fn ways_on(&self, cell: Cell) -> u8 {
        (0..8).map(|direction| self.bits(cell, direction) >> 1).sum()
    }

    #[inline]
    fn bits(&self, cell: Cell, direction: u32) -> u8 {
        self.states[self.neighbour(cell, direction) as usize] as u8
    }
}
