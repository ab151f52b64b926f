//! Squares, boards and puzzles as every document stores them. A stored value that does not fit,
//! such as a hole off the board, is left out, and the rest is kept.

use serde::{Deserialize, Serialize};

use crate::board::{Board, Conditions, Leaper, Numbering, Puzzle, Size, Square, Symmetry};

const HOLE: char = '#';
const SQUARE: char = '.';

/// Row and column, from 0.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct StoredSquare(u32, u32);

/// Conditions without their given numbers. A document that can have given numbers stores them
/// beside this, as a [`StoredNumbering`].
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredConditions {
    rows: u32,
    cols: u32,
    /// Holes are drawn, a row to a string, since there may be half a million.
    holes: Vec<String>,
    leaper: [u32; 2],
    end: Option<StoredSquare>,
    closed: bool,
    symmetry: Option<Symmetry>,
}

#[derive(Serialize, Deserialize)]
pub struct StoredPuzzle {
    conditions: StoredConditions,
    start: StoredSquare,
}

/// The index of each square of a path, when the board's squares are counted row by row.
#[derive(Default, Serialize, Deserialize)]
pub struct StoredPath(Vec<u32>);

/// Each number with its row and column, from 0.
#[derive(Default, Serialize, Deserialize)]
pub struct StoredNumbering(Vec<(u64, u32, u32)>);

impl StoredSquare {
    pub fn of(square: Square) -> Self {
        Self(square.row, square.col)
    }

    pub fn restore(self) -> Square {
        Square::new(self.0, self.1)
    }
}

impl StoredConditions {
    pub fn of(conditions: &Conditions) -> Self {
        let Conditions { board, end, closed, symmetry, givens: _ } = conditions;
        let size = board.size();
        let leaper = board.leaper();
        let sign = |row, col| if board.is_hole(Square::new(row, col)) { HOLE } else { SQUARE };
        let rows_with_holes = board.holes().last().map_or(0, |hole| hole.row + 1);
        Self {
            rows: size.rows,
            cols: size.cols,
            holes: (0..rows_with_holes)
                .map(|row| (0..size.cols).map(|col| sign(row, col)).collect())
                .collect(),
            leaper: [leaper.short, leaper.long],
            end: end.map(StoredSquare::of),
            closed: *closed,
            symmetry: *symmetry,
        }
    }

    pub fn restore(&self) -> Conditions {
        // Every field is named, so that a new condition cannot go unread.
        let conditions = Conditions {
            board: self.board(),
            end: None,
            closed: self.closed,
            symmetry: None,
            givens: Numbering::default(),
        };
        let mut conditions = conditions.with_symmetry(self.symmetry);
        let end = self.end.map(StoredSquare::restore);
        conditions.end = end.filter(|&end| conditions.allow_end(end, None).is_ok());
        conditions
    }

    fn board(&self) -> Board {
        let size = Size::new(self.rows, self.cols).unwrap_or_default();
        let holes = self.holes.iter().zip(0..).flat_map(|(signs, row)| {
            signs.match_indices(HOLE).map(move |(col, _)| Square::new(row, col as u32))
        });
        let holes = holes.filter(|&hole| size.contains(hole));
        let board = Board::new(size).with_holes(holes).unwrap_or(Board::new(size));

        let [short, long] = self.leaper;
        let leaper = Leaper::new(short, long).unwrap_or_default();
        board.clone().with_leaper(leaper).unwrap_or(board)
    }
}

impl StoredPuzzle {
    pub fn of(puzzle: &Puzzle) -> Self {
        Self {
            conditions: StoredConditions::of(&puzzle.conditions),
            start: StoredSquare::of(puzzle.start),
        }
    }

    pub fn restore(&self) -> Option<Puzzle> {
        self.conditions.restore().starting_at(self.start.restore()).ok()
    }
}

impl StoredPath {
    /// The board must be small enough to be custom, as that of a game or a best path is.
    pub fn of(squares: impl Iterator<Item = Square>, size: Size) -> Self {
        debug_assert!(size.allow_custom().is_ok());
        Self(squares.map(|square| size.index_of(square) as u32).collect())
    }

    pub fn restore(&self, size: Size) -> impl Iterator<Item = Square> {
        self.0.iter().map(move |&index| size.square_at(index as usize))
    }
}

impl StoredNumbering {
    pub fn of(numbering: &Numbering) -> Self {
        Self(numbering.iter().map(|(number, square)| (number, square.row, square.col)).collect())
    }

    pub fn restore(&self) -> impl Iterator<Item = (u64, Square)> {
        self.0.iter().map(|&(number, row, col)| (number, Square::new(row, col)))
    }
}
