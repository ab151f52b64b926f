//! Every tour of a puzzle, in the order in which backtracking would meet them.

mod walk;

use fastrand::Rng;
use num_bigint::BigUint;
use num_traits::Zero;

use walk::Walk;

use super::sweep::{Budget, Stop};
use super::{Outcome, PartialTour, Question};
use crate::board::{Leap, Puzzle};
use crate::tour::{Path, Tour};

/// Each step of the first tour costs a run of the solver, so the time grows with the square of this.
pub const MOST_TO_LIST: u64 = 10_000;

/// With no more squares left than this, a hopeless position is searched sooner than it is proved.
const FEW_SQUARES: usize = 32;

/// Fewer tours than this are passed sooner one by one than by counting.
const FEW_TOURS: u32 = 5000;

const MOVES_PER_REPORT: u32 = 1 << 14;

/// Squares of all the tours that one sweep draws.
const SQUARES_PER_DRAW: u64 = 1 << 22;

/// A depth-first search that enters no large position without a tour.
pub struct Tours {
    puzzle: Puzzle,
    walk: Walk,
    /// The last tour that the solver gave. Positions on it need no question.
    witness: Option<Tour>,
    /// The tours met or skipped so far.
    passed: BigUint,
    moves: u32,
}

impl Tours {
    /// For up to [`MOST_TO_LIST`] squares.
    pub fn new(puzzle: &Puzzle, order: &[Leap]) -> Self {
        let walk = Walk::new(puzzle, order);
        Self { puzzle: puzzle.clone(), walk, witness: None, passed: BigUint::ZERO, moves: 0 }
    }

    pub fn passed(&self) -> &BigUint {
        &self.passed
    }

    pub fn next(&mut self, budget: &Budget<'_>) -> Result<Option<Tour>, Stop> {
        self.nth(BigUint::ZERO, budget)
    }

    /// The next tour after skipping so many.
    pub fn nth(&mut self, mut skip: BigUint, budget: &Budget<'_>) -> Result<Option<Tour>, Stop> {
        while self.walk.advance() {
            self.moves += 1;
            if self.moves.is_multiple_of(MOVES_PER_REPORT) {
                budget.proceed()?;
            }
            if self.walk.squares_left() == 0 {
                self.passed += 1_u8;
                if skip.is_zero() {
                    return Ok(Some(self.walk.path().into()));
                }
                skip -= 1_u8;
            } else if !self.is_hopeful(budget)? {
                self.walk.give_up();
            } else if let Some(count) = self.count_to_skip(&skip, budget)? {
                self.walk.give_up();
                self.passed += &count;
                skip -= count;
            }
        }
        Ok(None)
    }

    fn is_hopeful(&mut self, mut budget: &Budget<'_>) -> Result<bool, Stop> {
        if self.walk.squares_left() <= FEW_SQUARES
            || self.witness.as_ref().is_some_and(|tour| self.walk.begins(tour))
        {
            return Ok(true);
        }
        match self.position().map(|position| position.finish(&mut budget).outcome) {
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
    fn count_to_skip(&self, skip: &BigUint, budget: &Budget<'_>) -> Result<Option<BigUint>, Stop> {
        let is_worth_it = self.walk.squares_left() > FEW_SQUARES / 2
            && self.walk.had_a_choice()
            && !self.passed.is_zero()
            && *skip >= FEW_TOURS.into();
        let Some(rest) = is_worth_it.then(|| self.position()?.into_rest()).flatten() else {
            return Ok(None);
        };
        let question = Question::from(rest);
        let fits = question.likely_memory().is_some_and(|memory| memory <= budget.memory);
        match fits.then(|| question.count(budget)) {
            Some(Ok(count)) => Ok(Some(count).filter(|count| count <= skip)),
            Some(Err(Stop::Cancelled)) => Err(Stop::Cancelled),
            // Its parts may be within reach.
            _ => Ok(None),
        }
    }

    fn position(&self) -> Option<PartialTour> {
        PartialTour::new(&self.puzzle, self.walk.path().into()).ok()
    }
}

/// Tours drawn independently, each equally likely.
pub struct Draws {
    puzzle: Puzzle,
    rng: Rng,
    /// How many are still to be drawn, beside those that wait.
    left: u64,
    waiting: Vec<Tour>,
}

impl Draws {
    /// For a puzzle that has a tour.
    pub fn new(puzzle: &Puzzle, count: u64, seed: u64) -> Self {
        Self { puzzle: puzzle.clone(), rng: Rng::with_seed(seed), left: count, waiting: Vec::new() }
    }

    pub fn next(&mut self, budget: &Budget<'_>) -> Result<Option<Tour>, Stop> {
        if self.waiting.is_empty() && self.left > 0 {
            let count = self.left.min(SQUARES_PER_DRAW / self.puzzle.board().square_count());
            self.waiting = self.draw(count as usize, budget)?;
            self.left -= count;
        }
        Ok(self.waiting.pop())
    }

    fn draw(&mut self, count: usize, budget: &Budget<'_>) -> Result<Vec<Tour>, Stop> {
        let (board, start) = (self.puzzle.board(), self.puzzle.start);
        if board.square_count() <= 2 {
            let only = Tours::new(&self.puzzle, &board.leaper().classic_leaps()).next(budget)?;
            return Ok(only.into_iter().cycle().take(count).collect());
        }
        let sweep = Question::from(self.puzzle.clone()).sweep(budget.memory)?;
        let tours = sweep.sample(start, count, &mut self.rng, budget)?;
        Ok(tours.into_iter().map(|it| Path::from_squares(board.size(), it).into()).collect())
    }
}
