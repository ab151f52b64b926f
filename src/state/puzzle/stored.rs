//! The puzzle as it is stored.

use serde::{Deserialize, Serialize};

use super::{Attempt, BestTimes, Effort, Origin, PuzzleDocument};
use crate::board::MAX_SQUARES_WITH_GIVENS;
use crate::files::NumberPuzzle;
use crate::state::stored_board::{StoredConditions, StoredNumbering, StoredSquare};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredPuzzleDocument {
    attempt: Option<StoredAttempt>,
    best_times: BestTimes,
}

#[derive(Serialize, Deserialize)]
pub struct StoredAttempt {
    conditions: StoredConditions,
    #[serde(default)]
    origin: Origin,
    #[serde(default)]
    givens: StoredNumbering,
    #[serde(default)]
    written: StoredNumbering,
    #[serde(default)]
    links: Vec<[StoredSquare; 2]>,
    #[serde(default)]
    effort: Effort,
}

impl StoredPuzzleDocument {
    pub fn of(puzzle: &PuzzleDocument) -> Self {
        Self {
            attempt: puzzle.attempt().map(StoredAttempt::of),
            best_times: puzzle.best_times().clone(),
        }
    }

    pub fn restore(&self) -> PuzzleDocument {
        let attempt = self.attempt.as_ref().and_then(StoredAttempt::restore);
        PuzzleDocument::new(attempt, self.best_times.clone())
    }
}

impl StoredAttempt {
    pub fn of(attempt: &Attempt) -> Self {
        Self {
            conditions: StoredConditions::of(&attempt.conditions),
            origin: attempt.origin.clone(),
            givens: StoredNumbering::of(&attempt.conditions.givens),
            written: StoredNumbering::of(attempt.written()),
            links: attempt.links().iter().map(|link| link.map(StoredSquare::of)).collect(),
            effort: attempt.effort,
        }
    }

    pub fn restore(&self) -> Option<Attempt> {
        let conditions = self.conditions.restore().with_givens(self.givens.restore()).ok()?;
        if conditions.board.size().area() > MAX_SQUARES_WITH_GIVENS {
            return None;
        }
        let mut attempt = Attempt::new(NumberPuzzle {
            written: self.written.restore().collect(),
            links: self.links.iter().map(|link| link.map(StoredSquare::restore)).collect(),
            ..conditions.into()
        });
        attempt.origin = self.origin.clone();
        attempt.effort = self.effort;
        Some(attempt)
    }
}
