//! A board's move graph, with its neighbours also in the forms that striking out reads fastest.
//!
//! A *cell* is a vertex of that graph: a square, counted row by row without the holes.

use crate::board::{Board, Conditions, MoveGraph, Question, Square, Vertex};

/// The bits in one word of a set of cells or of numbers.
pub const BITS: usize = u64::BITS as usize;

/// A step of the tour, from 1.
pub type Number = usize;

/// A number on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Placement {
    pub number: Number,
    pub cell: Vertex,
}

pub struct Cells {
    board: Board,
    graph: MoveGraph,
    /// The neighbours of each cell, filled up to eight with the cell after the last.
    padded_neighbours: Vec<[Vertex; 8]>,
    /// The neighbours of each cell in turn, as a set of bits in `words_per_cell` words.
    neighbour_bits: Vec<u64>,
    words_per_cell: usize,
    /// Whether 1 follows the last number.
    pub is_loop: bool,
}

impl Cells {
    pub fn new(conditions: &Conditions) -> Self {
        let board = conditions.board.clone();
        let graph = MoveGraph::new(&board);
        let count = graph.vertex_count();
        let words_per_cell = count.div_ceil(BITS);
        let mut padded_neighbours = vec![[count; 8]; count];
        let mut neighbour_bits = vec![0; count * words_per_cell];
        for cell in graph.vertices() {
            for (index, &neighbour) in graph.neighbours(cell).iter().enumerate() {
                padded_neighbours[cell][index] = neighbour;
                neighbour_bits[cell * words_per_cell + neighbour / BITS] |= 1 << (neighbour % BITS);
            }
        }
        // Two squares a move apart count as a closed tour, though they make no loop.
        let is_loop = conditions.closed && count != 2;
        Self { board, graph, padded_neighbours, neighbour_bits, words_per_cell, is_loop }
    }

    /// The number of cells, which is also the last number of a tour.
    pub fn count(&self) -> usize {
        self.padded_neighbours.len()
    }

    pub fn square(&self, cell: Vertex) -> Square {
        self.graph.square(cell)
    }

    /// The cell of `square`, or `None` for a hole or a square off the board.
    pub fn cell(&self, square: Square) -> Option<Vertex> {
        if self.board.contains(square) { Some(self.graph.vertex(square)) } else { None }
    }

    /// The cells that are one move from `cell`.
    #[inline]
    pub fn around(&self, cell: Vertex) -> &[Vertex] {
        self.graph.neighbours(cell)
    }

    /// The neighbours of `cell`, filled up with the cell after the last. A loop over eight takes
    /// the same time for every cell, and so is never mispredicted.
    #[inline]
    pub(super) fn eight_around(&self, cell: Vertex) -> &[Vertex; 8] {
        &self.padded_neighbours[cell]
    }

    /// The neighbours of `cell`, as a set of bits.
    #[inline]
    pub(super) fn bits_around(&self, cell: Vertex) -> &[u64] {
        &self.neighbour_bits[cell * self.words_per_cell..][..self.words_per_cell]
    }

    /// The number before `number` and the number after it, where there is one.
    #[inline]
    pub fn beside(&self, number: Number) -> [Option<Number>; 2] {
        let last = self.count();
        let round_the_loop = |other_end| if self.is_loop { Some(other_end) } else { None };
        let before = if number > 1 { Some(number - 1) } else { round_the_loop(last) };
        let after = if number < last { Some(number + 1) } else { round_the_loop(1) };
        [before, after]
    }

    /// The numbers that `question` fixes, its start and its end included.
    pub fn givens_of(&self, question: &Question) -> Vec<Placement> {
        let placement = |(number, square)| {
            Some(Placement { number: number as Number, cell: self.cell(square)? })
        };
        question.fixed_steps().filter_map(placement).collect()
    }
}
