//! A board's squares, counted row by row without the holes.

use crate::board::{Conditions, Question, Square};

pub type Cell = usize;

/// From 1.
pub type Number = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Placement {
    pub number: Number,
    pub cell: Cell,
}

pub struct Cells {
    squares: Vec<Square>,
    /// How many each cell has, and then the list of them, filled up with the cell after the last.
    neighbours: Vec<(usize, [Cell; 8])>,
    /// The same as bits, in so many words for each cell in turn.
    neighbour_bits: Vec<u64>,
    width: usize,
    /// Whether 1 follows the last number.
    pub is_loop: bool,
}

impl Cells {
    pub fn new(conditions: &Conditions) -> Self {
        let (board, leaps) = (&conditions.board, conditions.board.leaper().classic_leaps());
        let squares = Vec::from_iter(board.squares());
        let width = squares.len().div_ceil(u64::BITS as usize);
        let mut neighbours = vec![(0, [squares.len(); 8]); squares.len()];
        let mut neighbour_bits = vec![0; squares.len() * width];
        for (cell, (count, around)) in neighbours.iter_mut().enumerate() {
            for other in board
                .reached(squares[cell], &leaps)
                .filter_map(|it| squares.binary_search(&it).ok())
            {
                around[*count] = other;
                *count += 1;
                neighbour_bits[cell * width + other / 64] |= 1 << (other % 64);
            }
        }
        // Two squares a move apart count as a closed tour, though they make no loop.
        let is_loop = conditions.closed && squares.len() != 2;
        Self { squares, neighbours, neighbour_bits, width, is_loop }
    }

    /// It is also the last number.
    pub fn count(&self) -> usize {
        self.squares.len()
    }

    pub fn square(&self, cell: Cell) -> Square {
        self.squares[cell]
    }

    pub fn cell(&self, square: Square) -> Option<Cell> {
        self.squares.binary_search(&square).ok()
    }

    #[inline]
    pub fn around(&self, cell: Cell) -> &[Cell] {
        let (count, around) = &self.neighbours[cell];
        &around[..*count]
    }

    /// A loop over these takes the same time for every cell, and so is never mispredicted.
    #[inline]
    pub(super) fn eight_around(&self, cell: Cell) -> &[Cell; 8] {
        &self.neighbours[cell].1
    }

    #[inline]
    pub(super) fn bits_around(&self, cell: Cell) -> &[u64] {
        &self.neighbour_bits[cell * self.width..][..self.width]
    }

    /// The number before and the number after, where there is one.
    #[inline]
    pub fn beside(&self, number: Number) -> [Option<Number>; 2] {
        let last = self.count();
        [
            if number > 1 { Some(number - 1) } else { self.is_loop.then_some(last) },
            if number < last { Some(number + 1) } else { self.is_loop.then_some(1) },
        ]
    }

    pub fn givens_of(&self, question: &Question) -> Vec<Placement> {
        let placement = |(number, square)| {
            Some(Placement { number: number as Number, cell: self.cell(square)? })
        };
        question.fixed_steps().filter_map(placement).collect()
    }
}
