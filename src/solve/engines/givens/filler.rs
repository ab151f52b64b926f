//! The backtracking search through the choices that are left when nothing is certain.
//!
//! A *gap* is a run of missing numbers. The search fills the gaps from their ends, the short ones
//! first. An early mistake can hide behind a huge search, so it restarts from time to time, with
//! other random choices and a larger budget.

use std::ops::RangeInclusive;

use fastrand::Rng;

use super::{Candidates, Number, Placement};
use crate::board::Vertex;
use crate::solve::{Counters, Limits, SearchLog, Stop};

/// The first pass may try this many choices, and one more for each square. Each later pass may try
/// half as many again.
const FIRST_TRIES: u64 = 100;

/// A puzzle with one answer is searched to its end, which a restart would only delay.
const TRIES_AFTER_AN_ANSWER: u64 = 100_000;

/// A gap with a free end is filled as late as another gap of this many times its length.
const WEIGHT_OF_A_TAIL: usize = 3;

/// A random factor on the rank of each square, so that each pass takes another way.
const NOISE_PERCENT: std::ops::Range<u8> = 100..135;

pub struct Filler<'a, 'limits> {
    candidates: Candidates<'a>,
    rng: Rng,
    limits: &'limits mut Limits,
    log: SearchLog,
    tries_left: u64,
}

/// Why a pass ended before it had tried everything.
enum Break {
    HasEnough,
    OutOfTries,
    Stopped(Stop),
}

/// A missing number at the end of a gap, next to a number that is placed.
struct Opening {
    number: Number,
    /// The cell of that placed number.
    beside: Vertex,
    /// The length of the gap, weighted by [`WEIGHT_OF_A_TAIL`].
    gap_weight: usize,
}

type OnAnswer<'a> = &'a mut dyn FnMut(&Candidates<'_>) -> Result<(), Break>;

impl<'a, 'limits> Filler<'a, 'limits> {
    pub fn new(candidates: Candidates<'a>, seed: u64, limits: &'limits mut Limits) -> Self {
        let rng = Rng::with_seed(seed);
        Self { candidates, rng, limits, log: SearchLog::default(), tries_left: u64::MAX }
    }

    /// Counts the answers, in one pass without restarts.
    pub fn count(mut self) -> Result<u64, Stop> {
        if self.candidates.look_ahead(self.limits)?.is_some() {
            return Ok(0);
        }
        let mut count = 0;
        let mut tally = |_: &Candidates<'_>| {
            count += 1;
            Ok(())
        };
        match self.explore(&mut tally) {
            Err(Break::Stopped(stop)) => Err(stop),
            _ => Ok(count),
        }
    }

    /// Finds `wanted` different answers, or all if there are fewer.
    pub fn find(mut self, wanted: usize) -> Result<Vec<Vec<Vertex>>, Stop> {
        self.find_with_restarts(wanted)
    }

    pub(super) fn counters(&self) -> Counters {
        self.log.counters
    }

    /// Like [`Self::find`], but keeps the filler, so that its counters can be read.
    pub(super) fn find_with_restarts(&mut self, wanted: usize) -> Result<Vec<Vec<Vertex>>, Stop> {
        let mut found = Vec::new();
        if self.candidates.look_ahead(self.limits)?.is_some() {
            return Ok(found);
        }
        let beginning = self.candidates.bookmark();
        let mut tries = FIRST_TRIES + self.candidates.cells.count() as u64;
        loop {
            self.tries_left = tries;
            let ending = self.explore(&mut |candidates| {
                // An earlier pass may have met the same answer.
                let path = candidates.path();
                if !found.contains(&path) {
                    found.push(path);
                }
                if found.len() < wanted { Ok(()) } else { Err(Break::HasEnough) }
            });
            match ending {
                Ok(()) | Err(Break::HasEnough) => return Ok(found),
                Err(Break::Stopped(stop)) => return Err(stop),
                Err(Break::OutOfTries) => self.candidates.go_back(beginning),
            }
            tries = tries.saturating_add(tries / 2);
        }
    }

    /// Hands every answer from this position to `on_answer`. Each choice is first made, and then
    /// ruled out.
    fn explore(&mut self, on_answer: OnAnswer<'_>) -> Result<(), Break> {
        loop {
            let dead_end = self.candidates.place_the_certain(self.limits)?;
            if dead_end.is_some() {
                return Ok(());
            }
            let Some(choice) = self.choose() else {
                self.tries_left = self.tries_left.max(TRIES_AFTER_AN_ANSWER);
                return on_answer(&self.candidates);
            };
            if self.tries_left == 0 {
                return Err(Break::OutOfTries);
            }
            self.tries_left -= 1;
            self.log.counters.placements += 1;
            self.limits.tick_search(self.candidates.cells.count(), &self.log)?;

            let before = self.candidates.bookmark();
            if self.candidates.place(choice).is_ok() {
                self.explore(on_answer)?;
            }
            self.candidates.go_back(before);
            self.candidates.rule_out(choice);
            self.log.counters.backtracks += 1;
        }
    }

    /// The placement to try next, or `None` once the board is full. Of a number's squares it takes
    /// the hardest to fill otherwise, as Warnsdorff's rule does.
    fn choose(&mut self) -> Option<Placement> {
        let Self { candidates, rng, .. } = self;
        let tightest = openings(candidates).min_by_key(|opening| {
            (opening.choices(candidates).count() * opening.gap_weight, rng.u8(..))
        });
        let Some(opening) = tightest else {
            // The board is full, or has no number at all.
            let number = candidates.missing().next()?;
            return candidates.choices_for_number(number).next();
        };
        opening.choices(candidates).min_by_key(|choice| {
            let around = candidates.cells.around(choice.cell).iter();
            let empty_around = around.filter(|&&cell| candidates.number_on(cell).is_none()).count();
            let noise = usize::from(rng.u8(NOISE_PERCENT));
            (1 + empty_around) * candidates.count_for_cell(choice.cell) * noise
        })
    }
}

impl From<Stop> for Break {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

impl Opening {
    /// The cells on which the number is still possible.
    fn choices(&self, candidates: &Candidates<'_>) -> impl Iterator<Item = Placement> {
        let around = candidates.cells.around(self.beside).iter();
        let placements = around.map(|&cell| Placement { number: self.number, cell });
        placements.filter(|&placement| candidates.is_possible(placement))
    }
}

/// The runs of missing numbers, from the lowest.
fn gaps(candidates: &Candidates<'_>) -> impl Iterator<Item = RangeInclusive<Number>> {
    let mut missing = candidates.missing().peekable();
    std::iter::from_fn(move || {
        let first = missing.next()?;
        let mut last = first;
        while missing.next_if_eq(&(last + 1)).is_some() {
            last += 1;
        }
        Some(first..=last)
    })
}

fn openings(candidates: &Candidates<'_>) -> impl Iterator<Item = Opening> {
    gaps(candidates).flat_map(move |gap| {
        let (first, last) = gap.into_inner();
        let [before, _] = candidates.cells.beside(first);
        let [_, after] = candidates.cells.beside(last);
        let length = last + 1 - first;
        let is_tail = before.is_none() || after.is_none();
        let gap_weight = if is_tail { length * WEIGHT_OF_A_TAIL } else { length };
        [(first, before), (last, after)].into_iter().filter_map(move |(number, outside)| {
            let beside = candidates.cell_of(outside?)?;
            Some(Opening { number, beside, gap_weight })
        })
    })
}
