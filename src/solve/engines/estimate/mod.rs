//! An estimate and its margin, from many independent runs of a [`Population`].

mod amount;
mod edge_odds;
mod population;

use fastrand::Rng;

pub use amount::{Amount, Estimate};
use population::Population;

use super::sweep::{Ends, SweepOrder};
use super::tiny;
use crate::board::Question;
use crate::solve::machine::{on_all_cores, threads};
use crate::solve::{Limits, Stop};

const RUNS_PER_ROUND: usize = 32;
const FIRST_WALKERS: usize = 32;

/// All the cores together hold no more than this for their walkers.
const MOST_BYTES: usize = 200_000_000;

/// What a population takes beside its walkers.
const BYTES_PER_SQUARE: usize = 1000;

/// Runs that differ by more than this share of their mean have a tail too heavy for a margin: the
/// few large ones that would correct it have not been seen yet.
const WIDEST_SPREAD: f64 = 0.6;

pub struct Estimator {
    question: Question,
    walkers: usize,
    /// The logarithms of the runs that count.
    runs: Vec<f64>,
    /// Until the runs agree, each round doubles the walkers and replaces the last.
    is_settled: bool,
    rng: Rng,
}

impl Estimator {
    pub(super) fn new(question: &Question, rng: Rng) -> Self {
        Self {
            question: question.clone(),
            walkers: FIRST_WALKERS,
            runs: Vec::new(),
            is_settled: false,
            rng,
        }
    }

    /// Makes one round of runs. `None` until one of them has met a tour. The number is exact only
    /// where that is known at once.
    pub fn improve(&mut self, limits: &Limits) -> Result<Option<Amount>, Stop> {
        let (question, board) = (&self.question, &self.question.conditions.board);
        if board.square_count() <= tiny::MOST_SQUARES {
            return Ok(Some(Amount::Exact(tiny::starts(question).count().into())));
        }
        let Some(ends) = Ends::of(question) else { return Ok(Some(Amount::NONE)) };
        let _claim = limits.claim(BYTES_PER_SQUARE * board.square_count() as usize)?;
        let population = Population::new(&SweepOrder::diagonal(board, ends));
        let rngs = (0..RUNS_PER_ROUND).map(|_| self.rng.fork());
        let runs = on_all_cores(rngs, |mut rng| population.run(self.walkers, &mut rng, limits))?;
        if !self.is_settled {
            self.runs.clear();
        }
        self.runs.extend(runs);

        let doubled = 2 * self.walkers * population.walker_bytes() * threads();
        let is_full = doubled > MOST_BYTES || limits.claim(doubled).is_err();
        let found = mean_and_spread(&self.runs);
        self.is_settled |= is_full || found.is_some_and(|(_, spread)| spread < WIDEST_SPREAD / 2.0);
        self.walkers *= if self.is_settled { 1 } else { 2 };
        Ok(found.map(|(logarithm, spread)| {
            let runs = self.runs.len() as f64;
            // Student's t for 95%, to within a hundredth.
            let margin = (1.96 + 2.5 / (runs - 1.0)) * spread / runs.sqrt();
            let loops = Estimate { logarithm, margin, is_rough: spread > WIDEST_SPREAD };
            Amount::About(loops.times(ends.sequences_per_loop(question) as f64))
        }))
    }
}

/// From logarithms: that of the mean, and the standard deviation as a share of the mean.
fn mean_and_spread(logarithms: &[f64]) -> Option<(f64, f64)> {
    let largest = logarithms.iter().copied().reduce(f64::max).filter(|it| it.is_finite())?;
    let (values, count) =
        (logarithms.iter().map(|it| (it - largest).exp()), logarithms.len() as f64);
    let mean = values.clone().sum::<f64>() / count;
    let variance = values.map(|value| (value / mean - 1.0).powi(2)).sum::<f64>() / (count - 1.0);
    Some((largest + mean.ln(), variance.sqrt()))
}
