//! A board's squares, counted row by row without the holes.

use arrayvec::ArrayVec;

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
    neighbours: Vec<ArrayVec<Cell, 8>>,
    /// Whether 1 follows the last number.
    pub is_loop: bool,
}

impl Cells {
    pub fn new(conditions: &Conditions) -> Self {
        let (board, leaps) = (&conditions.board, conditions.board.leaper().classic_leaps());
        let squares = Vec::from_iter(board.squares());
        let around = |&square: &Square| {
            board.reached(square, &leaps).filter_map(|it| squares.binary_search(&it).ok()).collect()
        };
        // Two squares a move apart count as a closed tour, though they make no loop.
        let is_loop = conditions.closed && squares.len() != 2;
        Self { neighbours: squares.iter().map(around).collect(), squares, is_loop }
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
        &self.neighbours[cell]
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
