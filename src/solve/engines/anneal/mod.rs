//! Best paths, by simulated annealing. A *walker* changes a path at random, and takes a change for
//! the worse ever more rarely as the temperature falls. One such cooling is a *round*.
//!
//! Every path is first made a cycle of a graph. A walker cuts one edge out of the cycle, and moves
//! one of the two loose ends about, one *step* at a time. Whenever the ends are a move apart there
//! is a cycle again, and the cheapest is kept. The *cost* of a cycle is the price of its crossings
//! or turns, less a reward for each square if a long path is sought.
//!
//! Read the files in this order:
//!
//! | File | Job |
//! |---|---|
//! | `graph` | Turns every question into one about cycles |
//! | `worm` | A cut cycle, its changes and its cost. `order` and `crossings` make those quick |
//! | `walker` | Picks each change at random, by the temperature and prices of a `climate` |
//! | `annealer` | Runs the rounds, on the whole board or on a `patch`, and keeps the best path |
//! | `schedule` | A round's length, temperatures and prices, and the `pattern` that it favours |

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
use annealer::Annealer;
use graph::AnnealGraph;

/// The best path that the walkers have met when their work is done, or the limits end it.
pub fn improve(input: &AnnealInput, limits: &Limits) -> Option<Vec<Square>> {
    let mut graphs = graphs(input, limits).ok()?;
    let is_closed = input.question.conditions.closed;
    // The walkers on a graph need one of the given paths to begin with.
    graphs.retain(|graph| input.paths.iter().any(|path| graph.cycle_of(path, is_closed).is_some()));

    let mut best = None;
    for (done, graph) in graphs.iter().enumerate() {
        // No change leads from one folding to another, so each has its own share of the time.
        let graphs_left = (graphs.len() - done) as u32;
        let time = limits.time_left().map(|left| left / graphs_left);
        let limits = limits.for_time(time);
        let progress_after = |graphs_done: usize| graphs_done as f64 / graphs.len() as f64;
        let progress = progress_after(done)..progress_after(done + 1);
        best = Annealer::new(input, graph, progress, best, &limits).run();
    }
    best.map(|best| best.path)
}

/// A graph for each way to fold the board by its symmetry, or the one graph of a question without
/// any.
fn graphs(input: &AnnealInput, limits: &Limits) -> Result<Vec<AnnealGraph>, Stop> {
    let question = &input.question;
    let board = &question.conditions.board;
    let Some(symmetry) = question.conditions.symmetry else {
        return Ok(vec![AnnealGraph::plain(question)]);
    };
    let mut graphs = Vec::new();
    for folding in Folding::every(board, symmetry) {
        let folded = Folded::new(board, folding, &mut limits.clone())?;
        graphs.push(AnnealGraph::folded(question, &folded));
    }
    Ok(graphs)
}
