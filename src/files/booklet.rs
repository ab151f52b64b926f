//! New puzzles of one or more grades, in the order in which they are printed.

use std::ops::Range;

use super::NumberPuzzle;
use crate::board::Question;
use crate::solve::puzzles::{Grade, NotSet, Setter};
use crate::solve::{Limits, Refusal};

/// A fresh seed has six digits, so that it is easy to copy from paper.
const FRESH_SEEDS: Range<u64> = 100_000..1_000_000;

/// What is to be set. A seed gives each grade the same puzzles, whatever other grades there are.
#[derive(Clone, Debug)]
pub struct Booklet {
    pub question: Question,
    /// Each grade with its number of puzzles. No grade comes twice.
    pub sections: Vec<(Grade, usize)>,
    pub seed: u64,
}

impl Booklet {
    /// A seed that is another each time.
    pub fn fresh_seed() -> u64 {
        fastrand::u64(FRESH_SEEDS)
    }

    pub fn count(&self) -> usize {
        self.sections.iter().map(|&(_, count)| count).sum()
    }

    /// Fails if one of the grades cannot be set on the board.
    pub fn admits(&self) -> Result<(), Refusal> {
        self.wanted().try_for_each(|(grade, _)| Setter::admits(&self.question.conditions, grade))
    }

    /// Keeps only the first `most` puzzles.
    pub fn truncate(&mut self, mut most: usize) {
        for (_, count) in &mut self.sections {
            *count = most.min(*count);
            most -= *count;
        }
    }

    pub fn set(&self, limits: &Limits) -> Result<Vec<NumberPuzzle>, NotSet> {
        let limits = limits.in_parts(self.wanted().count() as u64);
        let mut puzzles = Vec::new();
        for (grade, count) in self.wanted() {
            let setter = Setter::new(&self.question, grade, &limits)?;
            let section = setter.set_many(count, self.seed, &limits)?;
            puzzles.extend(section.into_iter().map(NumberPuzzle::from));
        }
        Ok(puzzles)
    }

    /// The sections that are not empty.
    fn wanted(&self) -> impl Iterator<Item = (Grade, usize)> {
        self.sections.iter().copied().filter(|&(_, count)| count > 0)
    }
}
