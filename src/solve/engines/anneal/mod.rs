//! Best paths, by simulated annealing: walkers change a path by chance, and grow choosier as they
//! cool.
//!
//! `graph` turns every question into one about cycles, `worm` holds the changes to a cycle, `walker`
//! draws them, and `annealer` runs the rounds of cooling by the figures in `schedule`.

mod annealer;
mod climate;
mod crossings;
mod graph;
mod order;
mod patch;
mod pattern;
mod schedule;
mod walker;
mod worm;

use super::AnnealInput;
use super::symmetric::{Folded, Folding};
use crate::board::Square;
use crate::solve::{Limits, Stop};
use annealer::{Annealer, Best};
use graph::Graph;

/// The best path that the walkers have met when their work is done, or the limits end it.
pub fn improve(input: &AnnealInput, limits: &Limits) -> Option<Vec<Square>> {
    let mut graphs = graphs(input, limits).ok()?;
    let is_closed = input.question.conditions.closed;
    graphs.retain(|graph| input.paths.iter().any(|path| graph.cycle_of(path, is_closed).is_some()));

    let mut best = None::<Best>;
    for (done, graph) in graphs.iter().enumerate() {
        // No change leads from one folding to another, so each has its own turn.
        let time = limits.time_left().map(|left| left / (graphs.len() - done) as u32);
        let limits = limits.for_time(time);
        let part = done as f64 / graphs.len() as f64..(done + 1) as f64 / graphs.len() as f64;
        best = Annealer::new(input, graph, part, best, &limits).run();
    }
    best.map(|best| best.path)
}

/// One for each way to fold the board, or the one graph of a question without a symmetry.
fn graphs(input: &AnnealInput, limits: &Limits) -> Result<Vec<Graph>, Stop> {
    let question = &input.question;
    let board = &question.conditions.board;
    let Some(symmetry) = question.conditions.symmetry else {
        return Ok(vec![Graph::plain(question)]);
    };
    let mut graphs = Vec::new();
    for folding in Folding::every(board, symmetry) {
        let folded = Folded::new(board, folding, &mut limits.clone())?;
        graphs.push(Graph::folded(question, &folded));
    }
    Ok(graphs)
}
