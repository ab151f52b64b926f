//! An estimate and its margin, from many independent runs of a [`Population`].

use fastrand::Rng;
use num_bigint::BigUint;
use rayon::prelude::*;

use super::population::Population;
use super::{Amount, Question};
use crate::solve::sweep::{Budget, Stop, SweepOrder};

/// On a board that spans more squares, no run would reach the end in any reasonable time.
pub const MOST_TO_ESTIMATE: u64 = 10_000;

const RUNS_PER_ROUND: usize = 32;
const FIRST_WALKERS: usize = 32;

/// All the cores together hold no more than this for their walkers.
const MOST_BYTES: usize = 200_000_000;

/// Runs that differ by more than this share of their mean have a tail too heavy for a margin: the
/// few large ones that would correct it have not been seen yet.
const WIDEST_SPREAD: f64 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    /// The natural logarithm, since the number itself may pass any `f64`.
    logarithm: f64,
    /// The 95% margin, as a share of the number.
    pub margin: f64,
    /// Whether the runs differ so much that the margin is likely to be too small.
    pub is_rough: bool,
}

/// Estimates the sequences of each question, until the budget stops it or every margin is within
/// `goal`. The first question gets every other round. `report` is told each question's place and
/// its latest answer, which is exact only where that is known at once.
pub fn estimate(
    questions: &[Question],
    seed: u64,
    goal: f64,
    budget: &Budget<'_>,
    mut report: impl FnMut(usize, Amount),
) -> Result<(), Stop> {
    let mut rng = Rng::with_seed(seed);
    let mut estimators = Vec::from_iter(questions.iter().map(|it| Estimator::new(it, rng.fork())));
    while estimators.iter().any(|estimator| !estimator.is_done) {
        let turns = (0..questions.len()).flat_map(|place| [0, place]).skip(1);
        for place in turns {
            let estimator = &mut estimators[place];
            if !estimator.is_done
                && let Some(amount) = estimator.improve(budget)?
            {
                estimator.is_done = amount.estimate().is_none_or(|it| it.margin <= goal);
                report(place, amount);
            }
        }
    }
    Ok(())
}

struct Estimator<'a> {
    question: &'a Question,
    walkers: usize,
    /// The logarithms of the runs that count.
    runs: Vec<f64>,
    /// Until the runs agree, each round doubles the walkers and replaces the last.
    is_settled: bool,
    is_done: bool,
    rng: Rng,
}

impl<'a> Estimator<'a> {
    fn new(question: &'a Question, rng: Rng) -> Self {
        let (walkers, runs) = (FIRST_WALKERS, Vec::new());
        Self { question, walkers, runs, is_settled: false, is_done: false, rng }
    }

    /// Makes one round of runs. `None` until one of them has met a tour.
    fn improve(&mut self, budget: &Budget<'_>) -> Result<Option<Amount>, Stop> {
        let (question, board) = (self.question, &self.question.conditions.board);
        if board.square_count() <= 2 {
            return question.count(budget).map(|count| Some(Amount::Exact(count)));
        }
        if self.runs.is_empty() && question.disproof(budget).is_some() {
            return Ok(Some(Amount::Exact(BigUint::ZERO)));
        }
        let population = Population::new(&SweepOrder::diagonal(board, question.ends()));
        let rngs = Vec::from_iter((0..RUNS_PER_ROUND).map(|_| self.rng.fork()));
        let runs =
            rngs.into_par_iter().map(|mut rng| population.run(self.walkers, &mut rng, budget));
        let runs: Vec<f64> = runs.collect::<Result<_, _>>()?;
        if !self.is_settled {
            self.runs.clear();
        }
        self.runs.extend(runs);

        let bytes = self.walkers * population.walker_bytes() * rayon::current_num_threads();
        let found = mean_and_spread(&self.runs);
        self.is_settled |=
            2 * bytes > MOST_BYTES || found.is_some_and(|(_, spread)| spread < WIDEST_SPREAD / 2.0);
        self.walkers *= if self.is_settled { 1 } else { 2 };
        Ok(found.map(|(logarithm, spread)| {
            let runs = self.runs.len() as f64;
            // Student's t for 95%, to within a hundredth.
            let margin = (1.96 + 2.5 / (runs - 1.0)) * spread / runs.sqrt();
            let loops = Estimate { logarithm, margin, is_rough: spread > WIDEST_SPREAD };
            Amount::About(loops.times(question.sequences_per_loop() as f64))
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

impl Estimate {
    pub fn log10(self) -> f64 {
        self.logarithm / std::f64::consts::LN_10
    }

    #[must_use]
    pub(super) fn times(self, factor: f64) -> Self {
        Self { logarithm: self.logarithm + factor.ln(), ..self }
    }
}
