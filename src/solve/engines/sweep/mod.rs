//! The sweep: take the squares one by one along the board, and choose for each its moves to later
//! squares. This is dynamic programming over a frontier, or the transfer-matrix method.
//!
//! Taking one square is a *stage*. What the later squares need to know of the choices so far is a
//! *state*. It has two parts: a [`DegreePattern`], which says how many moves each square has been
//! given, and a [`Pairing`], which says which loose ends belong to the same piece of path. Choices
//! that lead to the same state are counted together, so the work grows with the board's width, and
//! only in step with its length.
//!
//! [`DegreePattern`]: pattern::DegreePattern
//! [`Pairing`]: pairing::Pairing

mod layer;
mod order;
mod pairing;
mod pattern;
mod plan;
mod trace;
mod viable;
mod ways;
mod width;

use num_bigint::BigUint;

use layer::Layer;
pub use order::{Ends, MOST_LINKS, SweepOrder};
use plan::SweepPlan;
pub use plan::likely_memory;
use trace::draw;
pub use ways::random_below;

use super::{Emit, Method, SearchResult, tiny};
use crate::board::{Conditions, Puzzle, Question, Square};
use crate::solve::{Counters, Limits, Stop};
use crate::tour::Path;

pub fn count(question: &Question, limits: &Limits) -> Result<BigUint, Stop> {
    if question.conditions.board.square_count() <= tiny::MOST_SQUARES {
        return Ok(tiny::starts(question).count().into());
    }
    let Some(ends) = Ends::of(question) else { return Ok(BigUint::ZERO) };
    let plan = SweepPlan::within_reach(&question.conditions.board, ends, limits)?;
    Ok(count_loops(&plan, limits)? * ends.sequences_per_loop(question))
}

/// Counts in 64 bits for as long as they are enough, and from there on in numbers of any length.
fn count_loops(plan: &SweepPlan, limits: &Limits) -> Result<BigUint, Stop> {
    // Each stage is passed twice: backwards for its viable patterns, and forwards for the count.
    let limits = &limits.in_parts(2 * plan.stages.len() as u64);
    // The patterns are moved out as they are used, which frees their memory.
    let patterns_after = viable::all(plan, limits)?.into_iter().skip(1);
    let mut stages = plan.stages.iter().zip(patterns_after).peekable();

    let mut layer = Layer::<u64>::first(&plan.order, limits)?;
    while let Some((stage, patterns)) = stages.peek() {
        layer = match layer.next(stage, patterns, limits) {
            Err(Stop::Overflow) => break,
            next => next?,
        };
        stages.next();
        limits.advance()?;
    }
    if stages.peek().is_none() {
        return Ok(layer.total());
    }

    let mut layer = layer.widened(limits)?;
    for (stage, patterns) in stages {
        layer = layer.next(stage, &patterns, limits)?;
        limits.advance()?;
    }
    Ok(layer.total())
}

pub fn search(puzzle: &Puzzle, method: &Method, limits: &Limits) -> SearchResult {
    let found = any_tour(&puzzle.clone().into(), method.seed, limits);
    SearchResult::of(found, puzzle.board().size(), Counters::default())
}

pub fn find_start(conditions: &Conditions, limits: &Limits) -> Result<Option<Square>, Stop> {
    let found = any_tour(&conditions.clone().into(), 0, limits)?;
    Ok(found.map(|squares| squares[0]))
}

fn any_tour(question: &Question, seed: u64, limits: &Limits) -> Result<Option<Vec<Square>>, Stop> {
    let mut found = None;
    // Any tour will do, so the ways into a state need no counting.
    draw::<()>(question, 1, seed, limits, &mut |squares| {
        found = Some(squares);
        Ok(())
    })?;
    Ok(found)
}

/// Hands `count` tours to `emit`, drawn independently and each equally likely.
pub fn sample(
    puzzle: &Puzzle,
    count: u64,
    seed: u64,
    limits: &Limits,
    emit: Emit<'_>,
) -> Result<(), Stop> {
    let question = &puzzle.clone().into();
    let emit = &mut |squares| emit(Path::from_squares(puzzle.board().size(), squares).into());
    // The numbers outgrow 64 bits before the first tour is drawn, or never.
    match draw::<u64>(question, count, seed, limits, emit) {
        Err(Stop::Overflow) => draw::<BigUint>(question, count, seed, limits, emit),
        drawn => drawn,
    }
}
