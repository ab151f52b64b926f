//! The search through the choices that are left when nothing is certain.
//!
//! It fills the gaps from their ends, the short ones first. An early mistake can hide behind a huge
//! search, so it begins anew from time to time, with other luck and more patience.

use fastrand::Rng;

use super::{Candidates, Cell, Number, Placement};
use crate::solve::{Limits, Stop};

/// The first pass may try so many choices, and one for each square. Each later one half as many again.
const FIRST_TRIES: u64 = 100;

/// A puzzle with one answer is searched to its end, which a new beginning would only delay.
const TRIES_AFTER_AN_ANSWER: u64 = 100_000;

/// A gap with a free end is filled as late as one that is so many times as long.
const WEIGHT_OF_A_TAIL: usize = 3;

pub struct Filler<'a, 'limits> {
    candidates: Candidates<'a>,
    rng: Rng,
    limits: &'limits mut Limits,
    tries_left: u64,
}

/// Why a pass ended before it had tried everything.
enum Break {
    HasEnough,
    OutOfTries,
    Stopped(Stop),
}

/// A missing number that has a placed one beside it.
struct Opening {
    number: Number,
    beside: Cell,
    gap: usize,
}

type OnAnswer<'a> = &'a mut dyn FnMut(&Candidates<'_>) -> Result<(), Break>;

impl<'a, 'limits> Filler<'a, 'limits> {
    pub fn new(candidates: Candidates<'a>, seed: u64, limits: &'limits mut Limits) -> Self {
        Self { candidates, rng: Rng::with_seed(seed), limits, tries_left: u64::MAX }
    }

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

    /// So many different answers, or all if there are fewer.
    pub fn find(mut self, wanted: usize) -> Result<Vec<Vec<Cell>>, Stop> {
        let mut found = Vec::new();
        if self.candidates.look_ahead(self.limits)?.is_some() {
            return Ok(found);
        }
        let beginning = self.candidates.bookmark();
        let mut tries = FIRST_TRIES + self.candidates.cells.count() as u64;
        loop {
            self.tries_left = tries;
            let ending = self.explore(&mut |candidates| {
                found.extend(Some(candidates.path()).filter(|path| !found.contains(path)));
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

    fn explore(&mut self, on_answer: OnAnswer<'_>) -> Result<(), Break> {
        while self.candidates.place_the_certain(self.limits).map_err(Break::Stopped)?.is_none() {
            let Some(choice) = self.choose() else {
                self.tries_left = self.tries_left.max(TRIES_AFTER_AN_ANSWER);
                return on_answer(&self.candidates);
            };
            self.tries_left = self.tries_left.checked_sub(1).ok_or(Break::OutOfTries)?;
            self.limits.counters.placements += 1;
            self.limits.tick(self.candidates.cells.count()).map_err(Break::Stopped)?;

            let before = self.candidates.bookmark();
            if self.candidates.place(choice).is_ok() {
                self.explore(on_answer)?;
            }
            self.candidates.go_back(before);
            self.candidates.rule_out(choice);
            self.limits.counters.backtracks += 1;
        }
        Ok(())
    }

    /// `None` once the board is full. Of a number's squares it takes the hardest to fill otherwise,
    /// as Warnsdorff's rule does.
    fn choose(&mut self) -> Option<Placement> {
        let Self { candidates, rng, .. } = self;
        let choices = |&Opening { number, beside, .. }: &Opening| {
            let around = candidates.cells.around(beside).iter();
            around
                .map(move |&cell| Placement { number, cell })
                .filter(|&it| candidates.is_possible(it))
        };
        let opening =
            openings(candidates).min_by_key(|it| (choices(it).count() * it.gap, rng.u8(..)));
        let Some(opening) = opening else {
            return candidates.choices_for_number(candidates.missing().next()?).next();
        };
        choices(&opening).min_by_key(|it| {
            let around = candidates.cells.around(it.cell).iter();
            let ways = 1 + around.filter(|&&cell| candidates.number_on(cell).is_none()).count();
            ways * candidates.count_for_cell(it.cell) * usize::from(rng.u8(100..135))
        })
    }
}

fn openings(candidates: &Candidates<'_>) -> impl Iterator<Item = Opening> {
    let mut missing = candidates.missing().peekable();
    let gaps = std::iter::from_fn(move || {
        let first = missing.next()?;
        let last = (first..).find(|&it| missing.next_if_eq(&(it + 1)).is_none())?;
        Some([first, last])
    });
    gaps.flat_map(move |[first, last]| {
        let outside = [candidates.cells.beside(first)[0], candidates.cells.beside(last)[1]];
        let gap = (last + 1 - first) * if outside.contains(&None) { WEIGHT_OF_A_TAIL } else { 1 };
        [first, last].into_iter().zip(outside).filter_map(move |(number, outside)| {
            Some(Opening { number, beside: candidates.cell_of(outside?)?, gap })
        })
    })
}
