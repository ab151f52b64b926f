//! A tour that a person makes, move by move.

use crate::board::{Puzzle, Square};
use crate::tour::{Path, Tour};

#[derive(Clone)]
pub struct Game {
    puzzle: Puzzle,
    walk: Tour,
    /// The moves that were undone, the latest last.
    undone: Vec<Square>,
}

impl Game {
    /// With the piece on the start.
    pub fn new(puzzle: Puzzle) -> Self {
        let walk = Path::from_squares(puzzle.board().size(), [puzzle.start]).into();
        Self { puzzle, walk, undone: Vec::new() }
    }

    /// `None` if a move is illegal, or the board too large to play on.
    pub fn resume(puzzle: Puzzle, moves: impl IntoIterator<Item = Square>) -> Option<Self> {
        puzzle.board().size().allow_custom().ok()?;
        let mut game = Self::new(puzzle);
        moves.into_iter().all(|square| game.play(square)).then_some(game)
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn walk(&self) -> &Tour {
        &self.walk
    }

    pub fn head(&self) -> Square {
        self.walk.last().unwrap_or(self.puzzle.start)
    }

    /// The end square is kept for the last move.
    pub fn legal_moves(&self) -> Vec<Square> {
        let is_last = self.walk.len() + 1 == self.puzzle.board().square_count();
        let mut moves = self.free_around(self.head());
        moves.retain(|&square| is_last || Some(square) != self.puzzle.end());
        moves
    }

    pub fn free_around(&self, square: Square) -> Vec<Square> {
        let board = self.puzzle.board();
        board
            .reached(square, &board.leaper().classic_leaps())
            .filter(|&next| self.walk.step_at(next).is_none())
            .collect()
    }

    pub fn is_won(&self) -> bool {
        let board = self.puzzle.board();
        self.walk.len() == board.square_count()
            && (!self.puzzle.must_close() || self.walk.closes(board.leaper()))
    }

    /// Returns whether the move was legal. Making the move that was undone keeps the rest to redo.
    pub fn play(&mut self, square: Square) -> bool {
        let is_legal = self.legal_moves().contains(&square);
        if let Some(path) = self.walk.path_mut().filter(|_| is_legal) {
            path.push(square);
            if self.undone.pop() != Some(square) {
                self.undone.clear();
            }
        }
        is_legal
    }

    /// Undoes moves until so many steps are left. The start stays.
    pub fn go_back_to(&mut self, steps: u64) {
        while self.walk.len() > steps.max(1) {
            self.undone.push(self.head());
            self.walk.path_mut().into_iter().for_each(Path::pop);
        }
    }

    pub fn next_redo(&self) -> Option<Square> {
        self.undone.last().copied()
    }
}
