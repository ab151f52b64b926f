//! The sweep: take the squares one by one along the board, and choose for each its moves to later
//! squares.
//!
//! What the later squares need to know of the choices so far is a *state*. It has two parts: a
//! [`Pattern`], which says how many moves each square has been given, and a [`Pairing`], which says
//! which loose ends belong to the same piece of path. Choices that lead to the same state are
//! counted together, so the work grows with the board's width, and only in step with its length.
//!
//! [`Pairing`]: pairing::Pairing

mod budget;
mod layer;
mod order;
mod pairing;
mod pattern;
mod trace;
mod viable;
mod ways;
mod width;

use num_bigint::BigUint;

pub use budget::{Budget, Memory, Stop};
use layer::Layer;
pub use order::{End, Ends, SweepOrder};
use pattern::Stage;
use viable::Patterns;
use ways::Ways;
pub use ways::random_below;
use width::Width;

use crate::board::Board;

/// Work that is handed to one core at a time, in patterns. Its results fit the cache.
const CHUNK: usize = 2048;

/// Fitted to knights' boards from 5×20 to 8×8: the bytes for each pattern that the widest stage
/// could have, and how each free end multiplies them.
const BYTES_PER_PATTERN: f64 = 180.0;
const FREE_END_FACTOR: f64 = 2.5;

/// A sweep that might meet more loose ends than a pairing holds is tried only if it is this cheap.
const WORTH_A_TRY: Memory = Memory::megabytes(1000);

/// A board of three squares or more, in the order that suits it best.
pub struct Sweep {
    order: SweepOrder,
    stages: Vec<Stage>,
    /// Stages after which the same ones come again, on a long board without holes.
    period: usize,
    /// Roughly the most that it will hold. Short boards take a few times less.
    pub likely_memory: Memory,
}

impl Sweep {
    /// `None` if it is too wide in every order.
    pub fn plan(board: &Board, ends: Ends) -> Option<Self> {
        let size = board.size();
        let plans = SweepOrder::narrow_ones(board, ends).filter_map(|order| {
            let stages = Stage::all(&order)?;
            let Width { patterns, loose_ends } = Width::of(&order);
            let bytes = BYTES_PER_PATTERN * patterns * FREE_END_FACTOR.powi(order.free_ends());
            let likely_memory = Memory::megabytes((bytes / 1e6).ceil() as u64);
            let period = 4 * size.rows.min(size.cols) as usize;
            (loose_ends <= pairing::MOST_ENDS || likely_memory <= WORTH_A_TRY)
                .then_some((patterns, Self { order, stages, period, likely_memory }))
        });
        plans.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, sweep)| sweep)
    }

    /// How often [`Self::count`] advances its budget.
    pub fn steps(board: &Board) -> u64 {
        2 * board.square_count()
    }

    /// The closed tours as diagrams, or the open ones from the first end to the last.
    pub fn count(&self, budget: &Budget<'_>) -> Result<BigUint, Stop> {
        let mut targets = viable::all(self, budget)?.into_iter().skip(1);
        let mut layer = Layer::<u64>::first(&self.order, budget)?;
        let mut stages = self.stages.iter().zip(&mut targets);
        while let Some((stage, patterns)) = stages.next() {
            match layer.next(stage, &patterns, budget) {
                Err(Stop::Overflow) => {
                    let mut layer = layer.widened(budget)?;
                    for (stage, patterns) in std::iter::once((stage, patterns)).chain(stages) {
                        layer = layer.next(stage, &patterns, budget)?;
                        budget.advance()?;
                    }
                    return Ok(layer.total());
                }
                next => layer = next?,
            }
            budget.advance()?;
        }
        Ok(layer.total())
    }
}
