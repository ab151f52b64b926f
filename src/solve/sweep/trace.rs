//! Tours from a sweep: walk back from the last state, and pick one way into each.

use std::ops::Range;
use std::sync::Arc;

use arrayvec::ArrayVec;
use fastrand::Rng;
use num_bigint::BigUint;
use rayon::prelude::*;

use super::pairing::Pairing;
use super::pattern::{self, FIRST_ANCHOR, Pattern, bits};
use super::ways::random_below;
use super::{Budget, Layer, Patterns, Stop, Sweep, Ways, viable};
use crate::board::Square;

/// One walk back through the layers.
struct Trace {
    state: (Pattern, Pairing),
    /// The links taken at each stage, from the last. It stays empty if there is no tour.
    links: Vec<u64>,
    rng: Rng,
}

struct Tracer<'a, 'o> {
    sweep: &'a Sweep,
    viable: Vec<Arc<Patterns>>,
    budget: &'a Budget<'o>,
}

impl Sweep {
    /// Some tour from `start`, which must be the first end unless the ends are joined.
    pub fn find(
        &self,
        start: Square,
        rng: &mut Rng,
        budget: &Budget<'_>,
    ) -> Result<Option<Vec<Square>>, Stop> {
        Ok(self.tours::<()>(start, 1, rng, budget)?.pop())
    }

    /// So many such tours, drawn independently and each equally likely; or none, if there is none.
    pub fn sample(
        &self,
        start: Square,
        count: usize,
        rng: &mut Rng,
        budget: &Budget<'_>,
    ) -> Result<Vec<Vec<Square>>, Stop> {
        match self.tours::<u64>(start, count, rng, budget) {
            Err(Stop::Overflow) => self.tours::<BigUint>(start, count, rng, budget),
            tours => tours,
        }
    }

    fn tours<W: Ways>(
        &self,
        start: Square,
        count: usize,
        rng: &mut Rng,
        budget: &Budget<'_>,
    ) -> Result<Vec<Vec<Square>>, Stop> {
        budget.expect(2 * self.stages.len() as u64);
        let tracer = Tracer { sweep: self, viable: viable::all(self, budget)?, budget };
        let state = (pattern::last(&self.order), 0);
        let mut traces =
            Vec::from_iter((0..count).map(|_| Trace { state, links: Vec::new(), rng: rng.fork() }));
        let first = Arc::new(Layer::<W>::first(&self.order, budget)?);
        tracer.walk_back(&first, 0..self.stages.len(), &mut traces)?;
        Ok(traces.into_iter().filter_map(|trace| self.path(trace, start)).collect())
    }

    fn path(&self, Trace { links, mut rng, .. }: Trace, start: Square) -> Option<Vec<Square>> {
        let squares = &self.order.squares;
        let mut joined = vec![ArrayVec::<usize, 2>::new(); squares.len()];
        for (vertex, &links) in links.iter().rev().enumerate() {
            let slots = bits(links).map(|link| link.trailing_zeros() as usize / 2);
            for other in slots.filter(|&slot| slot < FIRST_ANCHOR).map(|slot| vertex + slot) {
                joined[vertex].push(other);
                joined[other].push(vertex);
            }
        }
        let first = squares.iter().position(|&square| square == start)?;
        // A closed tour may go either way round.
        let mut path = vec![first, *rng.choice(&joined[first])?];
        while let [.., before, here] = path[..]
            && path.len() < squares.len()
        {
            path.push(*joined[here].iter().find(|&&next| next != before)?);
        }
        Some(path.into_iter().map(|vertex| squares[vertex]).collect())
    }
}

impl Tracer<'_, '_> {
    /// Takes the traces back through these stages, the first of which begins with `first`. If
    /// their layers do not fit into memory together, it keeps the middle one and does each half.
    fn walk_back<W: Ways>(
        &self,
        first: &Arc<Layer<W>>,
        stages: Range<usize>,
        traces: &mut [Trace],
    ) -> Result<(), Stop> {
        match self.layers(first, stages.clone()) {
            Ok(layers) => traces.par_iter_mut().try_for_each(|trace| {
                self.budget.proceed()?;
                let mut steps = stages.clone().zip(&layers).rev();
                steps.try_for_each(|(place, layer)| self.step_back(trace, place, layer))
            }),
            Err(Stop::OutOfMemory) => {
                let half = stages.start.midpoint(stages.end);
                let middle = (stages.start..half)
                    .try_fold(Arc::clone(first), |layer, place| self.after(&layer, place))?;
                self.walk_back(&middle, half..stages.end, traces)?;
                drop(middle);
                self.walk_back(first, stages.start..half, traces)
            }
            Err(stop) => Err(stop),
        }
    }

    /// The layer before each of these stages.
    fn layers<W: Ways>(
        &self,
        first: &Arc<Layer<W>>,
        stages: Range<usize>,
    ) -> Result<Vec<Arc<Layer<W>>>, Stop> {
        let Sweep { stages: all, period, .. } = self.sweep;
        let mut layers = vec![Arc::clone(first)];
        for (newest, place) in (stages.start..stages.end - 1).enumerate() {
            let echo = newest.checked_sub(*period).filter(|&earlier| {
                W::REPEATS
                    && all[place - period] == all[place]
                    && self.viable[place + 1 - period] == self.viable[place + 1]
                    && layers[earlier] == layers[newest]
            });
            layers.push(match echo {
                Some(earlier) => Arc::clone(&layers[earlier + 1]),
                None => self.after(&layers[newest], place)?,
            });
            self.budget.advance()?;
        }
        Ok(layers)
    }

    fn after<W: Ways>(&self, layer: &Layer<W>, place: usize) -> Result<Arc<Layer<W>>, Stop> {
        layer.next(&self.sweep.stages[place], &self.viable[place + 1], self.budget).map(Arc::new)
    }

    /// Each way in is as likely as the share of the tours that come by it.
    fn step_back<W: Ways>(
        &self,
        trace: &mut Trace,
        place: usize,
        layer: &Layer<W>,
    ) -> Result<(), Stop> {
        let is_lost = trace.links.len() + place + 1 < self.sweep.stages.len();
        let arrivals = layer.arrivals(&self.sweep.stages[place], trace.state)?;
        if is_lost || arrivals.is_empty() {
            return Ok(());
        }
        let total = arrivals.iter().map(|arrival| arrival.ways.number()).sum();
        let (draw, mut passed) = (random_below(&total, &mut trace.rng), BigUint::ZERO);
        for arrival in arrivals {
            passed += arrival.ways.number();
            if draw < passed {
                trace.state = arrival.from;
                trace.links.push(arrival.choice.links);
                break;
            }
        }
        Ok(())
    }
}
