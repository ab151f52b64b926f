//! The search through the choices that are left when nothing is certain.

use fastrand::Rng;

use super::{Candidates, Cell, DeadEnd, Number, Placement};
use crate::solve::{Limits, Stop};

pub fn knob(i: usize) -> f64 {
    static K: std::sync::LazyLock<Vec<f64>> = std::sync::LazyLock::new(|| {
        std::env::var("K")
            .unwrap_or("1,0.3,1,100,1.5,1,1,0,0.1".into())
            .split(',')
            .map(|it| it.parse().unwrap())
            .collect()
    });
    K[i]
}

pub struct Filler<'a, 'limits> {
    candidates: Candidates<'a>,
    rng: Rng,
    limits: &'limits mut Limits,
    /// How often each square and each number has been at a dead end. Those come first.
    cell_failures: Vec<f32>,
    number_failures: Vec<f32>,
    tries_left: u64,
}

/// Why a pass ended before it had tried everything.
enum Break {
    HasEnough,
    OutOfTries,
    Stopped(Stop),
}

type OnAnswer<'a> = &'a mut dyn FnMut(&Candidates<'_>) -> Result<(), Break>;

impl<'a, 'limits> Filler<'a, 'limits> {
    pub fn new(candidates: Candidates<'a>, seed: u64, limits: &'limits mut Limits) -> Self {
        let count = candidates.cells.count();
        Self {
            candidates,
            rng: Rng::with_seed(seed),
            limits,
            cell_failures: vec![0.0; count],
            number_failures: vec![0.0; count + 1],
            tries_left: u64::MAX,
        }
    }

    pub fn count(mut self) -> Result<u64, Stop> {
        let mut count = 0;
        match self.explore(&mut |_| Ok(count += 1)) {
            Err(Break::Stopped(stop)) => Err(stop),
            _ => Ok(count),
        }
    }

    /// So many different answers, or all if there are fewer.
    pub fn find(mut self, wanted: usize) -> Result<Vec<Vec<Cell>>, Stop> {
        let mut found = Vec::new();
        if self.candidates.place_the_certain().is_err() {
            return Ok(found);
        }
        let (beginning, mut tries) =
            (self.candidates.bookmark(), knob(3) + self.candidates.cells.count() as f64);
        loop {
            self.tries_left = tries as u64;
            let ending = self.explore(&mut |candidates| {
                found.extend(Some(candidates.path()).filter(|path| !found.contains(path)));
                if found.len() < wanted { Ok(()) } else { Err(Break::HasEnough) }
            });
            match ending {
                Ok(()) | Err(Break::HasEnough) => return Ok(found),
                Err(Break::Stopped(stop)) => return Err(stop),
                Err(Break::OutOfTries) => self.candidates.go_back(beginning),
            }
            tries *= knob(4);
            self.cell_failures
                .iter_mut()
                .chain(&mut self.number_failures)
                .for_each(|it| *it *= knob(7) as f32);
        }
    }

    fn explore(&mut self, on_answer: OnAnswer<'_>) -> Result<(), Break> {
        loop {
            if let Err(dead_end) = self.candidates.place_the_certain() {
                match dead_end {
                    DeadEnd::NoNumberFor(cell) => self.cell_failures[cell] += 1.0,
                    DeadEnd::NoSquareFor(number) => self.number_failures[number] += 1.0,
                }
                return Ok(());
            }
            let Some(choice) = self.choose() else { return on_answer(&self.candidates) };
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
    }

    fn choose(&mut self) -> Option<Placement> {
        let (candidates, cells) = (&self.candidates, self.candidates.cells);
        let mut best: Option<(f32, Number, Cell)> = None;
        let n = cells.count();
        let mut k = 1;
        while k <= n {
            if candidates.cell_of(k).is_some() {
                k += 1;
                continue;
            }
            let first = k;
            let mut fails = 0.0;
            while k <= n && candidates.cell_of(k).is_none() {
                fails += self.number_failures[k];
                k += 1;
            }
            let len = (k - first) as f32;
            for (number, side) in [(first, 0), (k - 1, 1)] {
                let Some(from) = cells.beside(number)[side].and_then(|it| candidates.cell_of(it))
                else {
                    continue;
                };
                let options = cells
                    .around(from)
                    .iter()
                    .filter(|&&cell| candidates.is_possible(Placement { number, cell }));
                let (count, cf) = options
                    .fold((0.0f32, 0.0), |(c, f), &cell| (c + 1.0, f + self.cell_failures[cell]));
                let is_tail =
                    cells.beside(if side == 0 { k - 1 } else { first })[1 - side].is_none();
                let score = knob(0) as f32 * count.ln()
                    + knob(1) as f32 * (len * if is_tail { 3.0 } else { 1.0 }).ln()
                    - knob(2) as f32 * (1.0 + fails / len + cf / count).ln()
                    + 0.01 * self.rng.f32();
                if best.is_none_or(|it| score < it.0) {
                    best = Some((score, number, from));
                }
            }
        }
        let Some((_, number, from)) = best else {
            return candidates.choices_for_number(candidates.missing().next()?).next();
        };
        let options = cells
            .around(from)
            .iter()
            .map(|&cell| Placement { number, cell })
            .filter(|&it| candidates.is_possible(it));
        let mut score = |it: &Placement| {
            let degree = cells
                .around(it.cell)
                .iter()
                .filter(|&&c| candidates.number_on(c).is_none())
                .count() as f32;
            let numbers = candidates.choices_for_cell(it.cell).count() as f32;
            degree.ln_1p() + knob(5) as f32 * numbers.ln()
                - knob(6) as f32 * self.cell_failures[it.cell].ln_1p()
                + knob(8) as f32 * self.rng.f32()
        };
        options.map(|it| (score(&it), it)).min_by(|a, b| a.0.total_cmp(&b.0)).map(|it| it.1)
    }
}
