//! Whether the path of a paused search can still become a tour, and if not, since when.

use std::task::Waker;

use super::{Coach, Judgement};
use crate::board::{Puzzle, Square};
use crate::tour::Tour;

/// Judges the paths of one search, one after another.
#[derive(Default)]
pub struct PathCheck {
    judged: Option<Tour>,
    coach: Coach,
}

impl PathCheck {
    /// A path that begins like a lost one is lost at the same step, and needs no new judgement.
    #[must_use]
    pub fn considering(self, puzzle: &Puzzle, walk: &Tour, waker: &Waker) -> Self {
        if let (Some((step, _)), Some(judged)) = (self.lost_since(), &self.judged)
            && walk.squares().take(step as usize).eq(judged.squares().take(step as usize))
        {
            return self;
        }
        // A closed tour may be walked from another square than the start.
        let Some(start) = walk.square_at(1) else { return Self::default() };
        let puzzle = Puzzle { start, ..puzzle.clone() };
        Self { coach: self.coach.considering(&puzzle, walk, waker), judged: Some(walk.clone()) }
    }

    pub fn receive(&mut self) {
        self.coach.receive();
    }

    /// The first step that no tour begins with, and its square.
    pub fn lost_since(&self) -> Option<(u64, Square)> {
        let Judgement::Lost { rescue, .. } = self.coach.judgement() else { return None };
        let step = (*rescue)? + 1;
        Some((step, self.judged.as_ref()?.square_at(step)?))
    }

    pub fn is_hopeful(&self) -> bool {
        matches!(self.coach.judgement(), Judgement::Winnable(_))
    }
}
