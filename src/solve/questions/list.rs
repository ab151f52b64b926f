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

/// Fewer tours than this are passed sooner one by one than by counting.
const FEW_TOURS: u32 = 5000;

const MOVES_PER_REPORT: u32 = 1 << 14;

/// A depth-first search that enters no large position without a tour.
pub struct OrderedTours {
    puzzle: Puzzle,
    walk: Enumeration,
    /// The last tour that the solver gave. Positions on it need no question.
    witness: Option<Tour>,
    /// The tours met or skipped so far.
    passed: BigUint,
    moves: u32,
}

impl OrderedTours {
    pub fn new(puzzle: &Puzzle, order: &[Leap]) -> Result<Self, Refusal> {
        let (_, enumerate) = choose(Asker::List, &puzzle.conditions, |it| it.list)?;
        let walk = enumerate(puzzle, order);
        Ok(Self { puzzle: puzzle.clone(), walk, witness: None, passed: BigUint::ZERO, moves: 0 })
    }

    pub fn admits(conditions: &Conditions) -> Result<(), Refusal> {
        choose(Asker::List, conditions, |it| it.list).map(drop)
    }

    pub fn passed(&self) -> &BigUint {
        &self.passed
    }

    pub fn next(&mut self, limits: &Limits) -> Result<Option<Tour>, Stop> {
        self.nth(BigUint::ZERO, limits)
    }

    /// The next tour after skipping so many.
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

    fn is_hopeful(&mut self, limits: &Limits) -> Result<bool, Stop> {
        if self.walk.squares_left() <= FEW_SQUARES
            || self.witness.as_ref().is_some_and(|tour| self.walk.begins(tour))
        {
            return Ok(true);
        }
        // A plain argument can settle a position without a look at the limits.
        limits.check_interruption()?;
        match self.position().map(|position| position.finish(limits).outcome) {
            Some(Outcome::Found(tour)) => self.witness = Some(tour),
            Some(Outcome::Undecided) => return Err(Stop::Cancelled),
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// The tours from this position, if all of them are to be skipped.
    ///
    /// Nothing is counted on the way down to the first tour. So counting begins with the smallest
    /// positions, and never meets one with many more tours than are to be skipped.
    fn count_to_skip(&self, skip: &BigUint, limits: &Limits) -> Result<Option<BigUint>, Stop> {
        let is_worth_it = self.walk.squares_left() > FEW_SQUARES / 2
            && self.walk.had_a_choice()
            && !self.passed.is_zero()
            && *skip >= FEW_TOURS.into();
        let Some(rest) = is_worth_it.then(|| self.position()?.into_rest()).flatten() else {
            return Ok(None);
        };
        let question = Question::from(rest);
        let fits = likely_memory(&question, limits).is_some_and(|memory| memory <= limits.memory());
        match fits.then(|| count(&question, limits)) {
            Some(Ok((count, _))) => Ok(Some(count).filter(|count| count <= skip)),
            Some(Err(Unanswered::Stopped(stop @ (Stop::Cancelled | Stop::OutOfWork)))) => Err(stop),
            // Its parts may be within reach.
            _ => Ok(None),
        }
    }

    fn position(&self) -> Option<PartialTour> {
        PartialTour::new(&self.puzzle, self.walk.path()).ok()
    }
}

/// So many tours, drawn independently and each equally likely; or none, if there is none.
pub fn sample(
    puzzle: &Puzzle,
    count: u64,
    seed: u64,
    limits: &Limits,
    emit: Emit<'_>,
) -> Result<(), Unanswered> {
    let (_, sample) = choose(Asker::Sample, &puzzle.conditions, |it| it.sample)?;
    Ok(sample(puzzle, count, seed, limits, emit)?)
}
