//! Tours from a sweep: walk back from the last state, and pick one way into each.

use std::ops::Range;
use std::sync::Arc;

use arrayvec::ArrayVec;
use fastrand::Rng;
use num_bigint::BigUint;

use super::layer::Layer;
use super::order::Ends;
use super::pairing::Pairing;
use super::pattern::{self, FIRST_ANCHOR, Pattern, bits};
use super::plan::Plan;
use super::viable::{self, Patterns};
use super::ways::{Ways, random_below};
use crate::board::{Question, Square};
use crate::solve::engines::tiny;
use crate::solve::machine::on_all_cores;
use crate::solve::{Limits, PortableRng, Stop};

/// The squares of the tours that are drawn together. Few come soon; but where the layers do not fit
/// into memory each batch takes a new sweep, and then many are better.
const SQUARES_IN_A_SMALL_BATCH: u64 = 1 << 16;
const SQUARES_IN_A_LARGE_BATCH: u64 = 1 << 22;

/// For a square of a tour that is being drawn, with its share of the rest of the trace.
const BYTES_PER_LINK: u64 = 16;

/// One walk back through the layers.
struct Trace {
    state: (Pattern, Pairing),
    /// The links taken at each stage, from the last. It stays empty if there is no tour.
    links: Vec<u64>,
    rng: Rng,
}

struct Tracer<'a> {
    plan: &'a Plan,
    viable: Vec<Arc<Patterns>>,
    limits: &'a Limits,
}

/// So many tours, or none if there is none. With [`Ways`] that count, each is equally likely.
/// Without a start, both ends must be free.
pub fn draw<W: Ways>(
    question: &Question,
    count: u64,
    seed: u64,
    limits: &Limits,
    emit: &mut dyn FnMut(Vec<Square>) -> Result<(), Stop>,
) -> Result<(), Stop> {
    let (board, mut rng) = (&question.conditions.board, Rng::with_seed(seed));
    let squares = board.square_count();
    if squares <= tiny::MOST_SQUARES {
        let puzzle = tiny::starts(question).find_map(|it| question.conditions.starting_at(it).ok());
        let Some(only) = puzzle.as_ref().and_then(tiny::tour) else { return Ok(()) };
        return (0..count).try_for_each(|_| limits.check().and_then(|()| emit(only.clone())));
    }
    let Some(ends) = Ends::of(question) else { return Ok(()) };
    let (plan, limits) = (&Plan::within_reach(board, ends, limits)?, &limits.in_parts(2 * squares));
    let tracer = Tracer { plan, viable: viable::all(plan, limits)?, limits };
    let batch_of = |most_squares: u64| (most_squares / squares).min(count).max(1);
    let claim = |batch| limits.claim((batch * squares * BYTES_PER_LINK) as usize);

    let mut batch = batch_of(SQUARES_IN_A_SMALL_BATCH);
    let mut _claim = claim(batch)?;
    let (first, stages) = (Arc::new(Layer::<W>::first(&plan.order, limits)?), 0..plan.stages.len());
    let layers = match tracer.layers(&first, stages.clone()) {
        Err(Stop::OutOfMemory) => {
            let an_eighth = limits.memory().megabytes * 125_000 / BYTES_PER_LINK;
            batch = batch_of(SQUARES_IN_A_LARGE_BATCH.min(an_eighth));
            _claim = claim(batch)?;
            None
        }
        layers => Some(layers?),
    };
    for drawn in (0..count).step_by(batch as usize) {
        let mut traces = Vec::from_iter((0..batch.min(count - drawn)).map(|_| Trace {
            state: (pattern::last(&plan.order), 0),
            links: Vec::with_capacity(stages.len()),
            rng: rng.fork(),
        }));
        match &layers {
            Some(layers) => tracer.walk_through(layers, stages.clone(), &mut traces)?,
            None => tracer.walk_back_by_halves(&first, stages.clone(), &mut traces)?,
        }
        for trace in traces {
            let Some(path) = trace.path(&plan.order.squares, question.start) else { return Ok(()) };
            emit(path)?;
        }
    }
    Ok(())
}

impl Trace {
    fn path(mut self, squares: &[Square], start: Option<Square>) -> Option<Vec<Square>> {
        let mut joined = vec![ArrayVec::<usize, 2>::new(); squares.len()];
        for (vertex, &links) in self.links.iter().rev().enumerate() {
            let slots = bits(links).map(|link| link.trailing_zeros() as usize / 2);
            for other in slots.filter(|&slot| slot < FIRST_ANCHOR).map(|slot| vertex + slot) {
                joined[vertex].push(other);
                joined[other].push(vertex);
            }
        }
        let first = match start {
            Some(start) => squares.iter().position(|&square| square == start)?,
            None => joined.iter().position(|others| others.len() == 1)?,
        };
        // A closed tour may go either way round.
        let mut path = vec![first, *self.rng.pick(&joined[first])?];
        while let [.., before, here] = path[..]
            && path.len() < squares.len()
        {
            path.push(*joined[here].iter().find(|&&next| next != before)?);
        }
        Some(path.into_iter().map(|vertex| squares[vertex]).collect())
    }
}

impl Tracer<'_> {
    /// Takes the traces back through these stages, the first of which begins with `first`. Their
    /// layers do not fit into memory together, so it keeps the middle one and does each half.
    fn walk_back_by_halves<W: Ways>(
        &self,
        first: &Arc<Layer<W>>,
        stages: Range<usize>,
        traces: &mut [Trace],
    ) -> Result<(), Stop> {
        let half = stages.start.midpoint(stages.end);
        let middle = (stages.start..half)
            .try_fold(Arc::clone(first), |layer, place| self.after(&layer, place))?;
        for (first, stages) in [(middle, half..stages.end), (Arc::clone(first), stages.start..half)]
        {
            match self.layers(&first, stages.clone()) {
                Err(Stop::OutOfMemory) => self.walk_back_by_halves(&first, stages, traces)?,
                layers => self.walk_through(&layers?, stages, traces)?,
            }
        }
        Ok(())
    }

    fn walk_through<W: Ways>(
        &self,
        layers: &[Arc<Layer<W>>],
        stages: Range<usize>,
        traces: &mut [Trace],
    ) -> Result<(), Stop> {
        let walk = |trace: &mut Trace| {
            self.limits.proceed()?;
            let mut steps = stages.clone().zip(layers).rev();
            steps.try_for_each(|(place, layer)| self.step_back(trace, place, layer))
        };
        on_all_cores(traces, walk).map(drop)
    }

    /// The layer before each of these stages.
    fn layers<W: Ways>(
        &self,
        first: &Arc<Layer<W>>,
        stages: Range<usize>,
    ) -> Result<Vec<Arc<Layer<W>>>, Stop> {
        let Plan { stages: all, period, .. } = self.plan;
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
            self.limits.advance()?;
        }
        Ok(layers)
    }

    fn after<W: Ways>(&self, layer: &Layer<W>, place: usize) -> Result<Arc<Layer<W>>, Stop> {
        layer.next(&self.plan.stages[place], &self.viable[place + 1], self.limits).map(Arc::new)
    }

    /// Each way in is as likely as the share of the tours that come by it.
    fn step_back<W: Ways>(
        &self,
        trace: &mut Trace,
        place: usize,
        layer: &Layer<W>,
    ) -> Result<(), Stop> {
        let is_lost = trace.links.len() + place + 1 < self.plan.stages.len();
        let arrivals = layer.arrivals(&self.plan.stages[place], trace.state)?;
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
