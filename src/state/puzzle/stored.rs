//! The puzzle as it is stored.

use serde::{Deserialize, Serialize};

use super::{Attempt, BestTimes, Effort, Origin, PuzzleDocument};
use crate::board::MAX_SQUARES_WITH_GIVENS;
use crate::files::{NumberPuzzle, Workings};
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
    #[serde(flatten)]
    workings: StoredWorkings,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    before_try: Option<StoredWorkings>,
    #[serde(default)]
    effort: Effort,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredWorkings {
    written: StoredNumbering,
    links: Vec<[StoredSquare; 2]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pencil_marks: Vec<(u64, StoredSquare)>,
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
        let NumberPuzzle { workings, before_try, .. } = attempt.to_save();
        Self {
            conditions: StoredConditions::of(&attempt.conditions),
            origin: attempt.origin.clone(),
            givens: StoredNumbering::of(&attempt.conditions.givens),
            workings: StoredWorkings::of(&workings),
            before_try: before_try.as_ref().map(StoredWorkings::of),
            effort: attempt.effort,
        }
    }

    pub fn restore(&self) -> Option<Attempt> {
        let conditions = self.conditions.restore().with_givens(self.givens.restore()).ok()?;
        if conditions.board.size().area() > MAX_SQUARES_WITH_GIVENS {
            return None;
        }
        let mut attempt = Attempt::new(NumberPuzzle {
            workings: self.workings.restore(),
            before_try: self.before_try.as_ref().map(StoredWorkings::restore),
            ..conditions.into()
        });
        attempt.origin = self.origin.clone();
        attempt.effort = self.effort;
        Some(attempt)
    }
}

impl StoredWorkings {
    fn of(Workings { written, links, pencil_marks }: &Workings) -> Self {
        let marks = pencil_marks.iter().map(|&(number, at)| (number, StoredSquare::of(at)));
        Self {
            written: StoredNumbering::of(written),
            links: links.iter().map(|link| link.map(StoredSquare::of)).collect(),
            pencil_marks: marks.collect(),
        }
    }

    fn restore(&self) -> Workings {
        let marks = self.pencil_marks.iter().map(|&(number, at)| (number, at.restore()));
        Workings {
            written: self.written.restore().collect(),
            links: self.links.iter().map(|link| link.map(StoredSquare::restore)).collect(),
            pencil_marks: marks.collect(),
        }
    }
}
