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

/// Enough runs that their spread says something of the error of their mean.
const RUNS_PER_ROUND: usize = 32;

/// The walkers of each run in the first round.
const FIRST_WALKERS: usize = 32;

/// All the cores together hold no more than this for their walkers.
const MOST_BYTES: usize = 200_000_000;

/// What a population takes beside its walkers.
const BYTES_PER_SQUARE: usize = 1000;

/// Runs that differ by more than this share of their mean have a tail too heavy for a margin: the
/// few large ones that would correct it have not been seen yet.
const WIDEST_SPREAD: f64 = 0.6;

/// The walkers stop doubling at a spread that is safely below the widest.
const SETTLED_SPREAD: f64 = WIDEST_SPREAD / 2.0;

/// An estimate of the number of tours, which each round makes better.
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

    /// Makes one round of runs, and returns the estimate so far: `None` until a run has met a tour.
    /// The amount is exact only where that is known at once.
    pub fn improve(&mut self, limits: &Limits) -> Result<Option<Amount>, Stop> {
        let question = &self.question;
        let board = &question.conditions.board;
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

        let bytes_if_doubled = 2 * self.walkers * population.walker_bytes() * threads();
        let is_full = bytes_if_doubled > MOST_BYTES || limits.claim(bytes_if_doubled).is_err();
        let summary = RunSummary::of(&self.runs);
        if is_full || summary.is_some_and(|summary| summary.spread < SETTLED_SPREAD) {
            self.is_settled = true;
        }
        if !self.is_settled {
            self.walkers *= 2;
        }
        let Some(summary) = summary else { return Ok(None) };
        let tours = summary.estimate().times(ends.sequences_per_loop(question) as f64);
        Ok(Some(Amount::About(tours)))
    }
}

#[derive(Clone, Copy)]
struct RunSummary {
    count: f64,
    logarithm_of_mean: f64,
    /// The standard deviation, as a share of the mean.
    spread: f64,
}

impl RunSummary {
    /// Sums up runs from their `logarithms`. Returns `None` if no run has met a tour.
    fn of(logarithms: &[f64]) -> Option<Self> {
        let largest = logarithms.iter().copied().reduce(f64::max)?;
        if !largest.is_finite() {
            return None;
        }
        // As shares of the largest, since the runs themselves may pass any `f64`.
        let shares = logarithms.iter().map(|logarithm| (logarithm - largest).exp());
        let count = logarithms.len() as f64;
        let mean = shares.clone().sum::<f64>() / count;
        let squared_deviations = shares.map(|share| (share / mean - 1.0).powi(2));
        let variance = squared_deviations.sum::<f64>() / (count - 1.0);
        Some(Self { count, logarithm_of_mean: largest + mean.ln(), spread: variance.sqrt() })
    }

    fn estimate(self) -> Estimate {
        // Student's t for 95%, to within a hundredth.
        let students_t = 1.96 + 2.5 / (self.count - 1.0);
        Estimate {
            logarithm: self.logarithm_of_mean,
            margin: students_t * self.spread / self.count.sqrt(),
            is_rough: self.spread > WIDEST_SPREAD,
        }
    }
}
