//! A finished tour: its length, the square at a step, and the step at a square.

mod path;

use std::ops::RangeInclusive;
use std::sync::Arc;

pub use path::Path;

use crate::board::{Leaper, Size, Square};

/// The squares of a board in the order visited. Steps count from 1. Cheap to clone.
//
// Inside the crate it also holds what there is of a tour so far, such as a search's longest path.
#[derive(Clone, Debug)]
pub struct Tour(Arc<Path>);

impl Tour {
    /// The number of steps.
    pub fn len(&self) -> u64 {
        self.0.len() as u64
    }

    /// Whether there are no steps, which is never so for a tour that was found.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The square visited at a step.
    pub fn square_at(&self, step: u64) -> Option<Square> {
        (1..=self.len()).contains(&step).then(|| self.0.square(step as usize - 1))
    }

    /// The step at which a square is visited.
    pub fn step_at(&self, square: Square) -> Option<u64> {
        let size = self.size();
        let step = size.contains(square).then(|| self.0.steps()[size.index_of(square)])?;
        (step > 0).then_some(step.into())
    }

    /// Every square in order.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        self.between(1..=self.len())
    }

    /// The squares of some steps, all of which must be in the tour.
    pub(crate) fn between(&self, steps: RangeInclusive<u64>) -> impl Iterator<Item = Square> {
        steps.map(|step| self.0.square(step as usize - 1))
    }

    /// Fills `steps` with the steps from `first` rightwards along its row; 0 where there is none.
    pub(crate) fn read_row(&self, first: Square, steps: &mut [u64]) {
        let stored = &self.0.steps()[self.size().index_of(first)..];
        for (step, &stored) in steps.iter_mut().zip(stored) {
            *step = stored.into();
        }
    }

    pub(crate) fn size(&self) -> Size {
        self.0.size()
    }

    /// Whether the last square is one move from the first.
    pub(crate) fn closes(&self, leaper: Leaper) -> bool {
        let ends = self.square_at(1).zip(self.square_at(self.len()));
        ends.is_some_and(|(first, last)| leaper.joins(first, last))
    }

    /// Whether the first few thousand steps are those of another tour.
    pub(crate) fn begins_like(&self, other: &Self) -> bool {
        self.squares().take(4096).eq(other.squares().take(4096))
    }

    /// The stored path, to change. Clones of the tour keep what they had.
    pub(crate) fn path_mut(&mut self) -> &mut Path {
        Arc::make_mut(&mut self.0)
    }
}

#[doc(hidden)]
impl From<Path> for Tour {
    fn from(path: Path) -> Self {
        Self(Arc::new(path))
    }
}
