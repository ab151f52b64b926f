//! Every tour of a puzzle in the order in which backtracking would meet them, or some at random.

use num_bigint::BigUint;
use num_traits::Zero;

use super::{Outcome, PartialTour, Unanswered, count};
use crate::board::{Conditions, Leap, Puzzle, Question};
use crate::solve::engines::{Emit, Enumeration, choose, likely_memory};
use crate::solve::{Asker, Limits, Refusal, Stop};
use crate::tour::Tour;

/// With no more squares left than this, a hopeless position is searched sooner than it is proved.
const FEW_SQUARES: usize = 32;

/// With no more squares left than this, a position's tours are passed sooner than they are counted.
const TOO_FEW_SQUARES_TO_COUNT: usize = FEW_SQUARES / 2;

/// Fewer tours than this are passed sooner one by one than by counting.
const FEW_TOURS: u32 = 5000;

/// The search reports its progress, and looks at its limits, once in this many moves.
const MOVES_PER_REPORT: u32 = 1 << 14;

/// The tours of a puzzle, one after another.
///
/// This is a depth-first search that asks the solver before it enters a position with many squares
/// left, and so is never lost in one without a tour. To skip far ahead, it counts the tours of whole
/// positions.
pub struct OrderedTours {
    puzzle: Puzzle,
    walk: Enumeration,
    /// The last tour that the solver gave. A position on the way to it is known to have a tour.
    witness: Option<Tour>,
    /// The tours met or skipped so far.
    passed: BigUint,
    /// The moves made so far, which only time the reports.
    moves: u32,
}

impl OrderedTours {
    /// The search tries the moves from each square in `order`.
    pub fn new(puzzle: &Puzzle, order: &[Leap]) -> Result<Self, Refusal> {
        let (_, enumerate) = choose(Asker::List, &puzzle.conditions, |row| row.list)?;
        let walk = enumerate(puzzle, order);
        Ok(Self { puzzle: puzzle.clone(), walk, witness: None, passed: BigUint::ZERO, moves: 0 })
    }

    /// Checks that tours with these `conditions` can be listed.
    pub fn admits(conditions: &Conditions) -> Result<(), Refusal> {
        choose(Asker::List, conditions, |row| row.list).map(drop)
    }

    /// How many tours have been met or skipped so far.
    pub fn passed(&self) -> &BigUint {
        &self.passed
    }

    pub fn next(&mut self, limits: &Limits) -> Result<Option<Tour>, Stop> {
        self.nth(BigUint::ZERO, limits)
    }

    /// Skips `skip` tours, and returns the next. `None` if there are no more.
    pub fn nth(&mut self, mut skip: BigUint, limits: &Limits) -> Result<Option<Tour>, Stop> {
        while self.walk.advance() {
            self.moves = self.moves.wrapping_add(1);
            if self.moves.is_multiple_of(MOVES_PER_REPORT) {
                limits.proceed()?;
            }
            if self.walk.squares_left() == 0 {
                let Some(tour) = self.walk.tour() else { continue };
                self.passed += 1_u8;
                if skip.is_zero() {
                    return Ok(Some(tour));
                }
                skip -= 1_u8;
            } else if !self.is_hopeful(limits)? {
                self.walk.give_up();
            } else if let Some(count) = self.count_to_skip(&skip, limits)? {
                self.walk.give_up();
                self.passed += &count;
                skip -= count;
            }
        }
        Ok(None)
    }

    /// Whether the search should enter the present position: it has a tour, or is too small to ask.
    fn is_hopeful(&mut self, limits: &Limits) -> Result<bool, Stop> {
        if self.walk.squares_left() <= FEW_SQUARES
            || self.witness.as_ref().is_some_and(|tour| self.walk.begins(tour))
        {
            return Ok(true);
        }
        // A plain argument can settle a position without a look at the limits.
        limits.check_interruption()?;
        match self.position().finish(limits).outcome {
            Outcome::Found(tour) => {
                self.witness = Some(tour);
                Ok(true)
            }
            Outcome::Impossible(_) => Ok(false),
            Outcome::Undecided => Err(Outcome::why_undecided(limits)),
        }
    }

    /// The number of tours from the present position, if it is no more than `skip` and can be
    /// counted.
    ///
    /// Nothing is counted on the way down to the first tour. So counting begins with the smallest
    /// positions, and never meets one with many more tours than are to be skipped.
    fn count_to_skip(&self, skip: &BigUint, limits: &Limits) -> Result<Option<BigUint>, Stop> {
        let is_worth_it = self.walk.squares_left() > TOO_FEW_SQUARES_TO_COUNT
            && self.walk.had_a_choice()
            && !self.passed.is_zero()
            && *skip >= FEW_TOURS.into();
        if !is_worth_it {
            return Ok(None);
        }
        let Some(rest) = self.position().into_rest() else { return Ok(None) };
        let question = Question::from(rest);
        let fits = likely_memory(&question, limits).is_some_and(|memory| memory <= limits.memory());
        if !fits {
            return Ok(None);
        }
        match count(&question, limits) {
            Ok((count, _)) if count <= *skip => Ok(Some(count)),
            // The tour that is wanted is one of this position's.
            Ok(_) => Ok(None),
            Err(Unanswered::Stopped(stop @ (Stop::Cancelled | Stop::OutOfWork))) => Err(stop),
            // The positions that follow from this one may be small enough to count.
            Err(_) => Ok(None),
        }
    }

    fn position(&self) -> PartialTour {
        let Ok(position) = PartialTour::new(&self.puzzle, self.walk.path()) else {
            unreachable!("a board that is small enough to list may have holes")
        };
        position
    }
}

/// Draws `count` tours, independently and each equally likely, and hands each to `emit`. It draws
/// none if the puzzle has none.
pub fn sample(
    puzzle: &Puzzle,
    count: u64,
    seed: u64,
    limits: &Limits,
    emit: Emit<'_>,
) -> Result<(), Unanswered> {
    let (_, sample) = choose(Asker::Sample, &puzzle.conditions, |row| row.sample)?;
    Ok(sample(puzzle, count, seed, limits, emit)?)
}
