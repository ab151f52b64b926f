//! Two arguments against a tour that take the solver's machinery to find, though not to check.
//!
//! - A *crowded* set of squares needs more moves than its neighbours can take. That is how Hall's
//!   condition fails where a graph has no cycle cover.
//! - A *short cycle* is closed by moves that are all forced, and leaves squares out.

use std::collections::{BTreeSet, HashMap};

use super::augment::Augmenter;
use super::cycles::Cycles;
use super::puzzle_graph::PuzzleGraph;
use crate::board::{Puzzle, Square};
use crate::solve::engines::graph::{
    Conflict, EdgeDecision, EdgeIndex, EdgeStatus, Rules, VertexIndex,
};
use crate::solve::engines::tiny;
use crate::solve::{Limits, Reason, SearchLog, Stop, proofs};

/// Vertices of each side from which a crowded set is sought. More would seldom give a smaller one.
const ROOTS: usize = 12;

/// The simpler of the two arguments, for a puzzle that [`proofs::at_a_glance`] does not settle.
/// Returns `None` if neither holds, or if the limits end the search for them.
pub fn explain(puzzle: &Puzzle, limits: &Limits) -> Option<Reason> {
    if puzzle.board().square_count() <= tiny::MOST_SQUARES {
        return None;
    }
    let limits = &mut limits.clone();
    let log = SearchLog::default();
    let graph = PuzzleGraph::new(puzzle, true, limits).ok()?;
    let mut rules = Rules::new(&graph, false);
    let mut cycles = Cycles::new(&graph, &rules, None, limits).ok()?;
    let mut augmenter = Augmenter::new(&graph);
    while !cycles.is_complete() && augmenter.augment(&rules, &mut cycles, limits, &log).ok()? {
        limits.report_search(&log).ok()?;
    }
    let crowded = smallest_crowded_set(puzzle, &graph, &rules, &cycles, limits);
    let short_cycle = match rules.propagate() {
        Err(Conflict::ShortCycle(closing)) => Some(short_cycle(&graph, &rules, closing)),
        Err(Conflict::Degree) | Ok(()) => None,
    };
    crowded.into_iter().chain(short_cycle).min_by_key(Reason::weight)
}

/// `cycles` must have no augmenting path left.
fn smallest_crowded_set(
    puzzle: &Puzzle,
    graph: &PuzzleGraph,
    rules: &Rules<'_>,
    cycles: &Cycles<'_>,
    limits: &mut Limits,
) -> Option<Reason> {
    let mut sets = Vec::new();
    for side in [false, true] {
        let roots = graph
            .vertices()
            .filter(|&vertex| cycles.lacks_edge(vertex) && graph.is_on_hub_side(vertex) == side);
        for root in roots.take(ROOTS) {
            sets.push(rivals(graph, rules, cycles, root, limits).ok()?);
        }
    }
    sets.sort_by_key(Vec::len);
    sets.into_iter().find_map(|squares| proofs::crowded(puzzle, squares))
}

/// The squares that compete for neighbours with `root`, which lacks an edge: all that an
/// alternating path from it reaches on its own side.
fn rivals(
    graph: &PuzzleGraph,
    rules: &Rules<'_>,
    cycles: &Cycles<'_>,
    root: VertexIndex,
    limits: &mut Limits,
) -> Result<Vec<Square>, Stop> {
    let mut is_rival = vec![false; graph.vertex_count()];
    is_rival[root as usize] = true;
    let mut stack = vec![root];
    while let Some(vertex) = stack.pop() {
        limits.tick(1)?;
        for link in graph.links(vertex) {
            if !cycles.is_spare(rules, vertex, link.edge) {
                continue;
            }
            for chosen in cycles.droppable_links(rules, link.to) {
                if !is_rival[chosen.to as usize] {
                    is_rival[chosen.to as usize] = true;
                    stack.push(chosen.to);
                }
            }
        }
    }
    let vertices = graph.vertices().filter(|&vertex| is_rival[vertex as usize]);
    Ok(vertices.filter_map(|vertex| graph.square(vertex)).collect())
}

/// Follows the forced path from one end of the `closing` edge round to the other.
fn short_cycle(graph: &PuzzleGraph, rules: &Rules<'_>, closing: EdgeDecision) -> Reason {
    let mut edges = vec![closing.edge];
    let [mut vertex, last] = graph.ends(closing.edge);
    let mut vertices = vec![last];
    while vertex != last {
        vertices.push(vertex);
        let is_onward =
            |edge| rules.status(edge) == EdgeStatus::Forced && Some(&edge) != edges.last();
        let onward = graph.links(vertex).iter().find(|link| is_onward(link.edge));
        debug_assert!(onward.is_some(), "a forced path joins the ends of the closing edge");
        let Some(link) = onward else { break };
        edges.push(link.edge);
        vertex = link.to;
    }

    let squares_of = |vertices: &[VertexIndex]| -> BTreeSet<Square> {
        vertices.iter().filter_map(|&vertex| graph.square(vertex)).collect()
    };
    // An edge to an added vertex is no move.
    let as_move = |&edge: &EdgeIndex| {
        let [from, to] = graph.ends(edge);
        Some([graph.square(from)?, graph.square(to)?])
    };
    let squares = squares_of(&vertices);
    let causes = squares_of(&causes(graph, rules, closing, &edges));
    Reason::ShortCycle {
        causes: causes.difference(&squares).copied().collect(),
        moves: edges.iter().filter_map(as_move).collect(),
        through_ends: squares.len() < vertices.len(),
        squares: squares.into_iter().collect(),
    }
}

/// The vertices whose lack of choice led, one after another, to the forcing of these `edges`.
fn causes(
    graph: &PuzzleGraph,
    rules: &Rules<'_>,
    closing: EdgeDecision,
    edges: &[EdgeIndex],
) -> Vec<VertexIndex> {
    // When each edge was decided, and by which vertex. An edge leaves once it has been explained.
    let mut unexplained = HashMap::new();
    for (time, decision) in rules.trail().iter().chain([&closing]).enumerate() {
        unexplained.insert(decision.edge, (time, decision.cause));
    }
    let mut causes = Vec::new();
    let mut stack = edges.to_vec();
    while let Some(edge) = stack.pop() {
        let Some((time, Some(cause))) = unexplained.remove(&edge) else { continue };
        causes.push(cause);
        // Bans force an edge, and forced edges ban one.
        let premise = if rules.status(edge) == EdgeStatus::Banned {
            EdgeStatus::Forced
        } else {
            EdgeStatus::Banned
        };
        for link in graph.links(cause) {
            let came_before = unexplained.get(&link.edge).is_some_and(|&(then, _)| then < time);
            if came_before && rules.status(link.edge) == premise {
                stack.push(link.edge);
            }
        }
    }
    causes
}
