//! The arguments that take the solver's machinery to find, though not to check.

use std::collections::{BTreeSet, HashMap};

use super::augment::Augmenter;
use super::cycles::Cycles;
use super::puzzle_graph::PuzzleGraph;
use crate::board::{Puzzle, Square};
use crate::solve::engines::graph::{Conflict, Decision, Edge, EdgeStatus, Rules, Vertex};
use crate::solve::engines::tiny;
use crate::solve::{Limits, Reason, proofs};

/// Vertices from which a crowded set is sought. More would seldom give a smaller one.
const ROOTS: usize = 12;

/// For a puzzle that [`proofs::at_a_glance`] does not settle.
pub fn explain(puzzle: &Puzzle, limits: &Limits) -> Option<Reason> {
    if puzzle.board().square_count() <= tiny::MOST_SQUARES {
        return None;
    }
    let limits = &mut limits.clone();
    let graph = PuzzleGraph::new(puzzle, true, limits).ok()?;
    let mut rules = Rules::new(&graph, false);
    let mut cycles = Cycles::new(&graph, &rules, None, limits).ok()?;
    let mut augmenter = Augmenter::new(&graph);
    while !cycles.is_complete() && augmenter.improve(&rules, &mut cycles, limits).ok()? {
        limits.report_now().ok()?;
    }
    let crowded = crowded(puzzle, &graph, &rules, &cycles, limits);
    let short_cycle = match rules.propagate() {
        Err(Conflict::ShortCycle(closing)) => Some(short_cycle(&graph, &rules, closing)),
        _ => None,
    };
    crowded.into_iter().chain(short_cycle).min_by_key(Reason::weight)
}

/// A vertex that still wants an edge competes for neighbours with all that a search from it reaches.
fn crowded(
    puzzle: &Puzzle,
    graph: &PuzzleGraph,
    rules: &Rules<'_>,
    cycles: &Cycles<'_>,
    limits: &mut Limits,
) -> Option<Reason> {
    let wanting = |side| {
        graph
            .vertices()
            .filter(move |&v| cycles.wants(v) && graph.is_on_hub_side(v) == side)
            .take(ROOTS)
    };
    let rivals = |root: Vertex| {
        let mut is_rival = vec![false; graph.vertex_count()];
        is_rival[root as usize] = true;
        let mut stack = vec![root];
        while let Some(vertex) = stack.pop() {
            limits.tick(1).ok()?;
            for link in
                graph.links(vertex).iter().filter(|link| cycles.is_spare(rules, vertex, link.edge))
            {
                let others = cycles.loose_links(rules, link.to).map(|loose| loose.to);
                stack.extend(
                    others.filter(|&other| !std::mem::replace(&mut is_rival[other as usize], true)),
                );
            }
        }
        let rivals = graph.vertices().filter(|&vertex| is_rival[vertex as usize]);
        Some(rivals.filter_map(|vertex| graph.square(vertex)).collect())
    };
    let mut sets: Vec<Vec<Square>> =
        wanting(false).chain(wanting(true)).map(rivals).collect::<Option<_>>()?;
    sets.sort_by_key(Vec::len);
    sets.into_iter().find_map(|squares| proofs::crowded(puzzle, squares))
}

fn short_cycle(graph: &PuzzleGraph, rules: &Rules<'_>, closing: Decision) -> Reason {
    let mut edges = vec![closing.edge];
    let [mut vertex, last] = graph.ends(closing.edge);
    let mut vertices = vec![last];
    while vertex != last {
        vertices.push(vertex);
        let is_onward =
            |edge| rules.status(edge) == EdgeStatus::Forced && Some(&edge) != edges.last();
        let Some(link) = graph.links(vertex).iter().find(|link| is_onward(link.edge)) else {
            break;
        };
        edges.push(link.edge);
        vertex = link.to;
    }

    let squares_of = |vertices: &mut dyn Iterator<Item = Vertex>| -> BTreeSet<Square> {
        vertices.filter_map(|vertex| graph.square(vertex)).collect()
    };
    let squares = squares_of(&mut vertices.iter().copied());
    let causes = squares_of(&mut causes(graph, rules, closing, &edges).into_iter());
    let to_move = |&edge: &Edge| {
        Some([graph.square(graph.ends(edge)[0])?, graph.square(graph.ends(edge)[1])?])
    };
    Reason::ShortCycle {
        causes: causes.difference(&squares).copied().collect(),
        moves: edges.iter().filter_map(to_move).collect(),
        through_ends: squares.len() < vertices.len(),
        squares: squares.into_iter().collect(),
    }
}

/// The vertices whose lack of choice led, one after another, to these edges.
fn causes(
    graph: &PuzzleGraph,
    rules: &Rules<'_>,
    closing: Decision,
    edges: &[Edge],
) -> Vec<Vertex> {
    let decisions = rules.trail().iter().chain([&closing]).enumerate();
    let mut history: HashMap<Edge, _> =
        decisions.map(|(time, decision)| (decision.edge, (time, decision.cause))).collect();
    let mut causes = Vec::new();
    let mut stack = edges.to_vec();
    while let Some(edge) = stack.pop() {
        let Some((time, Some(cause))) = history.remove(&edge) else { continue };
        causes.push(cause);
        // Bans force an edge, and forced edges ban one.
        let premise = if rules.status(edge) == EdgeStatus::Banned {
            EdgeStatus::Forced
        } else {
            EdgeStatus::Banned
        };
        let is_premise = |edge: &Edge| {
            rules.status(*edge) == premise && history.get(edge).is_some_and(|then| then.0 < time)
        };
        stack.extend(graph.links(cause).iter().map(|link| link.edge).filter(is_premise));
    }
    causes
}
