//! Exact counts. They are of *sequences*: orders in which the squares can be visited.

use num_bigint::BigUint;
use rayon::prelude::*;

use super::Question;
use crate::board::{Conditions, Square};
use crate::solve::Tours;
use crate::solve::sweep::{Budget, Memory, Stop, Sweep};

/// A sweep is refused only if the guess at its memory is so many times too much.
const BENEFIT_OF_THE_DOUBT: u64 = 5;

/// Sweeps of this size share the cores by running side by side.
const SMALL_SWEEP: Memory = Memory::megabytes(150);

impl Question {
    pub fn count(&self, budget: &Budget<'_>) -> Result<BigUint, Stop> {
        budget.expect(Sweep::steps(&self.conditions.board));
        self.count_within(budget)
    }

    /// `None` if no amount of it would do.
    pub fn likely_memory(&self) -> Option<Memory> {
        Sweep::plan(&self.conditions.board, self.ends()).map(|sweep| sweep.likely_memory)
    }

    /// Unless it is plainly out of reach.
    pub(in crate::solve) fn sweep(&self, memory: Memory) -> Result<Sweep, Stop> {
        let most = memory.max(Memory::USUAL).megabytes.saturating_mul(BENEFIT_OF_THE_DOUBT);
        let board = &self.conditions.board;
        let sweep = board.size().allow_custom().ok().and_then(|()| Sweep::plan(board, self.ends()));
        sweep.filter(|sweep| sweep.likely_memory.megabytes <= most).ok_or(Stop::TooWide)
    }

    fn count_within(&self, budget: &Budget<'_>) -> Result<BigUint, Stop> {
        if self.conditions.board.square_count() <= 2 {
            return self.enumerate(budget);
        }
        // The sweep takes two fixed ends for an open tour's, and so cannot see this.
        let Conditions { board, end, closed, .. } = &self.conditions;
        if *closed
            && self.start.zip(*end).is_some_and(|(start, end)| !board.leaper().joins(end, start))
        {
            return Ok(BigUint::ZERO);
        }
        Ok(self.sweep(budget.memory)?.count(budget)? * self.sequences_per_loop())
    }

    /// One or two squares make no loop for the sweep to count.
    fn enumerate(&self, budget: &Budget<'_>) -> Result<BigUint, Stop> {
        let starts = self.conditions.board.squares().filter(|&it| self.start.unwrap_or(it) == it);
        let mut count = BigUint::ZERO;
        for puzzle in starts.filter_map(|start| self.conditions.starting_at(start).ok()) {
            let mut tours = Tours::new(&puzzle, &puzzle.board().leaper().classic_leaps());
            count += u8::from(tours.next(budget)?.is_some());
        }
        Ok(count)
    }
}

/// `report` is told of each set of [alike starts](Question::alike_starts) as its count is known.
/// Returns the count from all starts together.
pub fn count_by_start(
    conditions: &Conditions,
    budget: &Budget<'_>,
    report: impl Fn(&[Square], &BigUint) + Sync,
) -> Result<BigUint, Stop> {
    let sets = Question::alike_starts(conditions);
    let steps = Sweep::steps(&conditions.board);
    budget.expect(steps * sets.len() as u64);
    let count = |starts: &Vec<Square>| {
        let question = Question::from_start(conditions, starts[0]);
        let count = match question.disproof(budget) {
            Some(_) => budget.advance_by(steps).map(|()| BigUint::ZERO)?,
            None => question.count_within(budget)?,
        };
        report(starts, &count);
        Ok(count * starts.len())
    };
    let memory = Question::from_start(conditions, conditions.first_start()).likely_memory();
    if memory.is_some_and(|memory| memory <= SMALL_SWEEP) {
        sets.par_iter().map(count).sum()
    } else {
        sets.iter().map(count).sum()
    }
}
