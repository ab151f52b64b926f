//! Which puzzle is to be set.

use serde::{Deserialize, Serialize};

use crate::board::{Board, Conditions, Size};
use crate::solve::puzzles::Grade;

/// The sides of the square boards on offer.
pub const PUZZLE_SIDES: [u32; 10] = [5, 6, 7, 8, 9, 10, 12, 14, 16, 20];

/// The side and the grade for each day, from Monday on.
const WEEK: [(u32, Grade); 7] = [
    (6, Grade::Easy),
    (8, Grade::Easy),
    (7, Grade::Medium),
    (8, Grade::Medium),
    (8, Grade::Hard),
    (8, Grade::Expert),
    (8, Grade::Fiendish),
];

/// A puzzle that is to be set.
#[derive(Clone, Debug, PartialEq)]
pub struct PuzzleRequest {
    pub conditions: Conditions,
    pub grade: Grade,
    pub seed: u64,
    pub date: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PuzzlePreferences {
    /// `None` stands for the board of the other views.
    pub side: Option<u32>,
    pub grade: Grade,
    pub shows_clock: bool,
}

impl Default for PuzzlePreferences {
    fn default() -> Self {
        Self { side: Some(6), grade: Grade::Easy, shows_clock: false }
    }
}

impl PuzzleRequest {
    /// `day` counts from a Monday, and `date` is that day in writing.
    pub fn of_day(day: u64, date: String) -> Self {
        let (side, grade) = WEEK[(day % 7) as usize];
        Self { conditions: square_board(side), grade, seed: day, date: Some(date) }
    }
}

pub fn square_board(side: u32) -> Conditions {
    Board::new(Size::new(side, side).unwrap_or_default()).into()
}
