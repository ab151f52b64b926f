//! Tours from a sweep: walk back from the last state, and pick one way into each.

use std::ops::Range;
use std::sync::Arc;

use arrayvec::ArrayVec;
use fastrand::Rng;
use num_bigint::BigUint;

use super::layer::{Layer, SweepState};
use super::order::Ends;
use super::pattern::{self, FIRST_ANCHOR, bits};
use super::plan::SweepPlan;
use super::viable::{self, Patterns};
use super::ways::{Ways, random_below};
use crate::board::{Question, Square};
use crate::solve::engines::tiny;
use crate::solve::machine::on_all_cores;
use crate::solve::{Limits, PortableRng, Stop};

/// The squares of all the tours that are drawn together. With few, the first tours come soon.
const SQUARES_IN_A_SMALL_BATCH: u64 = 1 << 16;

/// Where the layers do not fit into memory, each batch takes a new sweep, so large ones are better.
const SQUARES_IN_A_LARGE_BATCH: u64 = 1 << 22;

/// The bytes for a square of a tour that is being drawn, with its share of the rest of the trace.
const BYTES_PER_LINK: u64 = 16;

/// One walk back through the layers.
struct Trace {
    state: SweepState,
    /// The links taken at each stage, from the last. It stays empty if there is no tour.
    links: Vec<u64>,
    rng: Rng,
}

struct Tracer<'a> {
    plan: &'a SweepPlan,
    viable: Vec<Arc<Patterns>>,
    limits: &'a Limits,
}

/// Hands `count` tours to `emit`, or none if there is none. With [`Ways`] that count, each is
/// equally likely. Without a start, the question must leave both ends free.
pub fn draw<W: Ways>(
    question: &Question,
    count: u64,
    seed: u64,
    limits: &Limits,
    emit: &mut dyn FnMut(Vec<Square>) -> Result<(), Stop>,
) -> Result<(), Stop> {
    let board = &question.conditions.board;
    let squares = board.square_count();
    if squares <= tiny::MOST_SQUARES {
        return draw_on_tiny_board(question, count, limits, emit);
    }
    let Some(ends) = Ends::of(question) else { return Ok(()) };
    let plan = &SweepPlan::within_reach(board, ends, limits)?;
    let limits = &limits.in_parts(2 * squares);
    let tracer = Tracer { plan, viable: viable::all(plan, limits)?, limits };
    let tours_in = |batch_squares: u64| (batch_squares / squares).min(count).max(1);
    let claim_for = |tours| limits.claim((tours * squares * BYTES_PER_LINK) as usize);

    let mut batch = tours_in(SQUARES_IN_A_SMALL_BATCH);
    let mut _claim = claim_for(batch)?;
    let first = Arc::new(Layer::<W>::first(&plan.order, limits)?);
    let stages = 0..plan.stages.len();
    let all_layers = match tracer.layers(&first, stages.clone()) {
        Ok(layers) => Some(layers),
        Err(Stop::OutOfMemory) => {
            // The traces may take an eighth of the memory. The layers need the rest.
            let squares_that_fit = limits.memory().bytes() / 8 / BYTES_PER_LINK;
            batch = tours_in(SQUARES_IN_A_LARGE_BATCH.min(squares_that_fit));
            _claim = claim_for(batch)?;
            None
        }
        Err(stop) => return Err(stop),
    };

    let mut rng = Rng::with_seed(seed);
    for drawn in (0..count).step_by(batch as usize) {
        let tours = batch.min(count - drawn);
        let mut traces: Vec<Trace> = (0..tours).map(|_| Trace::new(plan, rng.fork())).collect();
        match &all_layers {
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

/// Hands the first tour of a board of one or two squares to `emit`, `count` times.
fn draw_on_tiny_board(
    question: &Question,
    count: u64,
    limits: &Limits,
    emit: &mut dyn FnMut(Vec<Square>) -> Result<(), Stop>,
) -> Result<(), Stop> {
    let puzzle =
        tiny::starts(question).find_map(|start| question.conditions.starting_at(start).ok());
    let Some(tour) = puzzle.as_ref().and_then(tiny::tour) else { return Ok(()) };
    for _ in 0..count {
        limits.check()?;
        emit(tour.clone())?;
    }
    Ok(())
}

impl Trace {
    /// Begins at the state after the last stage, which has no loose ends.
    fn new(plan: &SweepPlan, rng: Rng) -> Self {
        let state = SweepState { pattern: pattern::last(&plan.order), pairing: 0 };
        Self { state, links: Vec::with_capacity(plan.stages.len()), rng }
    }

    /// The tour that the links make, or `None` if there is no tour. `squares` are those of the
    /// sweep's order.
    fn path(mut self, squares: &[Square], start: Option<Square>) -> Option<Vec<Square>> {
        let mut joined = vec![ArrayVec::<usize, 2>::new(); squares.len()];
        for (vertex, &links) in self.links.iter().rev().enumerate() {
            for link in bits(links) {
                let slot = link.trailing_zeros() as usize / 2;
                if slot < FIRST_ANCHOR {
                    joined[vertex].push(vertex + slot);
                    joined[vertex + slot].push(vertex);
                }
            }
        }
        let first = match start {
            Some(start) => squares.iter().position(|&square| square == start)?,
            None => joined.iter().position(|others| others.len() == 1)?,
        };
        // A closed tour may go either way round.
        let second = *self.rng.pick(&joined[first])?;
        let mut path = vec![first, second];
        while let [.., before, here] = path[..]
            && path.len() < squares.len()
        {
            let next = *joined[here].iter().find(|&&next| next != before)?;
            path.push(next);
        }
        Some(path.into_iter().map(|vertex| squares[vertex]).collect())
    }
}

impl Tracer<'_> {
    /// Takes the `traces` back through the `stages`, before which the layer is `first`. Their layers
    /// do not fit into memory together, so it keeps the middle one as a checkpoint, and does the
    /// later half and then the earlier.
    fn walk_back_by_halves<W: Ways>(
        &self,
        first: &Arc<Layer<W>>,
        stages: Range<usize>,
        traces: &mut [Trace],
    ) -> Result<(), Stop> {
        let half = stages.start.midpoint(stages.end);
        let mut middle = Arc::clone(first);
        for stage in stages.start..half {
            middle = self.layer_after(&middle, stage)?;
        }
        let halves = [(middle, half..stages.end), (Arc::clone(first), stages.start..half)];
        for (first, stages) in halves {
            match self.layers(&first, stages.clone()) {
                Ok(layers) => self.walk_through(&layers, stages, traces)?,
                Err(Stop::OutOfMemory) => self.walk_back_by_halves(&first, stages, traces)?,
                Err(stop) => return Err(stop),
            }
        }
        Ok(())
    }

    /// Takes the `traces` back through the `stages`. `layers` has the layer before each stage.
    fn walk_through<W: Ways>(
        &self,
        layers: &[Arc<Layer<W>>],
        stages: Range<usize>,
        traces: &mut [Trace],
    ) -> Result<(), Stop> {
        on_all_cores(traces, |trace| -> Result<(), Stop> {
            self.limits.proceed()?;
            for (stage, layer) in stages.clone().zip(layers).rev() {
                self.step_back(trace, stage, layer)?;
            }
            Ok(())
        })?;
        Ok(())
    }

    /// The layer before each of the `stages`, beginning with `first`.
    fn layers<W: Ways>(
        &self,
        first: &Arc<Layer<W>>,
        stages: Range<usize>,
    ) -> Result<Vec<Arc<Layer<W>>>, Stop> {
        let period = self.plan.period;
        let mut layers = vec![Arc::clone(first)];
        for (newest, stage) in (stages.start..stages.end - 1).enumerate() {
            // If all was the same a period ago, the layer that came next then is shared.
            let next = if W::REPEATS
                && let Some(earlier) = newest.checked_sub(period)
                && self.plan.stages[stage - period] == self.plan.stages[stage]
                && self.viable[stage + 1 - period] == self.viable[stage + 1]
                && layers[earlier] == layers[newest]
            {
                Arc::clone(&layers[earlier + 1])
            } else {
                self.layer_after(&layers[newest], stage)?
            };
            layers.push(next);
            self.limits.advance()?;
        }
        Ok(layers)
    }

    fn layer_after<W: Ways>(&self, layer: &Layer<W>, stage: usize) -> Result<Arc<Layer<W>>, Stop> {
        layer.next(&self.plan.stages[stage], &self.viable[stage + 1], self.limits).map(Arc::new)
    }

    /// Takes `trace` back over `stage`, to a state of `layer`. Each predecessor is as likely as the
    /// share of the tours that come by it.
    fn step_back<W: Ways>(
        &self,
        trace: &mut Trace,
        stage: usize,
        layer: &Layer<W>,
    ) -> Result<(), Stop> {
        // Where there is no tour, the last stage gave the trace no link.
        let later_stages = self.plan.stages.len() - stage - 1;
        let is_lost = trace.links.len() < later_stages;
        let predecessors = layer.predecessors(&self.plan.stages[stage], trace.state)?;
        if is_lost || predecessors.is_empty() {
            return Ok(());
        }
        let total = predecessors.iter().map(|predecessor| predecessor.ways.number()).sum();
        let draw = random_below(&total, &mut trace.rng);
        let mut passed = BigUint::ZERO;
        for predecessor in predecessors {
            passed += predecessor.ways.number();
            if draw < passed {
                trace.state = predecessor.state;
                trace.links.push(predecessor.choice.links);
                break;
            }
        }
        Ok(())
    }
}
