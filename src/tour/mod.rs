//! A finished tour: its length, the square at a step, the step at a square, and checking.

pub mod block_tour;
mod check;
mod path;
mod symmetry;
mod tangle;

use std::ops::RangeInclusive;
use std::sync::Arc;

use block_tour::BlockTour;
pub use check::{Claim, Fault, TourProperties, Verdict};
pub use path::Path;
pub use symmetry::Strands;
pub use tangle::{MOST_TO_MEASURE, Tangle, cross, moves_cross, turns_on};

use crate::board::{Leaper, Size, Square};

/// Tours that differ at all nearly always do so within this many steps, and comparing them is quick
/// on a board of any size.
const STEPS_TO_COMPARE: usize = 4096;

/// The squares of a board in the order visited. Steps count from 1. Cheap to clone, and even a
/// trillion steps take a few kilobytes.
//
// Inside the crate it also holds what there is of a tour so far, such as a search's longest path.
#[derive(Clone, Debug)]
pub struct Tour(Storage);

#[derive(Clone, Debug)]
enum Storage {
    Stored(Arc<Path>),
    Computed(Arc<BlockTour>),
}

impl Tour {
    /// The number of steps.
    pub fn len(&self) -> u64 {
        match &self.0 {
            Storage::Stored(path) => path.len() as u64,
            Storage::Computed(blocks) => blocks.size.area(),
        }
    }

    /// Whether there are no steps, which is never so for a tour that was found.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The square visited at a step.
    pub fn square_at(&self, step: u64) -> Option<Square> {
        if step == 0 || step > self.len() {
            return None;
        }
        match &self.0 {
            Storage::Stored(path) => Some(path.square(step as usize - 1)),
            Storage::Computed(blocks) => blocks.run_from(step).next(),
        }
    }

    /// The step at which a square is visited.
    pub fn step_at(&self, square: Square) -> Option<u64> {
        if !self.size().contains(square) {
            return None;
        }
        let step = match &self.0 {
            Storage::Stored(path) => path.steps()[path.size().index_of(square)].into(),
            Storage::Computed(blocks) => blocks.step_at(square),
        };
        if step == 0 { None } else { Some(step) }
    }

    /// Every square in order.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        self.between(1..=self.len())
    }

    /// The squares of some steps, all of which must be in the tour.
    pub(crate) fn between(&self, steps: RangeInclusive<u64>) -> impl Iterator<Item = Square> {
        let (first, last) = steps.into_inner();
        let mut stored = None;
        let mut computed = None;
        match &self.0 {
            Storage::Stored(path) => {
                stored = Some((first..last + 1).map(|step| path.square(step as usize - 1)));
            }
            Storage::Computed(blocks) => computed = Some(blocks),
        }

        // A computed tour is walked in runs of squares that lie in one block.
        let mut next = first;
        let runs = std::iter::from_fn(move || {
            if next > last {
                return None;
            }
            let steps_left = usize::try_from(last + 1 - next).unwrap_or(usize::MAX);
            let run = computed?.run_from(next);
            next += run.len() as u64;
            Some(run.take(steps_left))
        });
        // One of the two is empty; chaining them gives both forms one type.
        runs.flatten().chain(stored.into_iter().flatten())
    }

    /// Fills `steps` with the steps from `first` rightwards along its row; 0 where there is none.
    #[doc(hidden)]
    pub fn read_row(&self, first: Square, steps: &mut [u64]) {
        match &self.0 {
            Storage::Stored(path) => {
                let stored = &path.steps()[path.size().index_of(first)..];
                for (step, &stored) in steps.iter_mut().zip(stored) {
                    *step = stored.into();
                }
            }
            Storage::Computed(blocks) => blocks.read_row(first, steps),
        }
    }

    pub(crate) fn size(&self) -> Size {
        match &self.0 {
            Storage::Stored(path) => path.size(),
            Storage::Computed(blocks) => blocks.size,
        }
    }

    pub(crate) fn last(&self) -> Option<Square> {
        self.square_at(self.len())
    }

    /// Whether the last square is one move from the first.
    pub(crate) fn closes(&self, leaper: Leaper) -> bool {
        let ends = self.square_at(1).zip(self.last());
        ends.is_some_and(|(first, last)| leaper.joins(first, last))
    }

    /// Whether the first few thousand steps are the same as in `other`.
    pub(crate) fn begins_like(&self, other: &Self) -> bool {
        self.squares().take(STEPS_TO_COMPARE).eq(other.squares().take(STEPS_TO_COMPARE))
    }

    /// The path to change, if the tour is stored. Clones of the tour keep what they had.
    pub(crate) fn path_mut(&mut self) -> Option<&mut Path> {
        if let Storage::Stored(path) = &mut self.0 { Some(Arc::make_mut(path)) } else { None }
    }
}

#[doc(hidden)]
impl From<Path> for Tour {
    fn from(path: Path) -> Self {
        Self(Storage::Stored(Arc::new(path)))
    }
}

#[doc(hidden)]
impl From<BlockTour> for Tour {
    fn from(blocks: BlockTour) -> Self {
        Self(Storage::Computed(Arc::new(blocks)))
    }
}
