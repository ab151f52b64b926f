//! Completes a cycle cover by augmenting paths, as in bipartite matching.
//!
//! An augmenting path joins two vertices that lack an edge, and alternates between spare edges and
//! chosen ones. Swapping the two kinds along it gives each of its ends one more edge. A search grows
//! a tree of alternating paths from each *root*, which is a vertex on the hub's side that lacks one.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::cycles::Cycles;
use super::puzzle_graph::PuzzleGraph;
use crate::solve::engines::graph::{EdgeIndex, Rules, VertexIndex};
use crate::solve::{Limits, SearchLog, Stop};

/// A search that meets more vertices than this is no longer local.
const MOST_FOR_A_LOCAL_SEARCH: usize = 2000;

/// A directed search aims at the nearest of this many targets, since a look at all would take long.
const TARGETS_COMPARED: usize = 2000;

/// Directed searches between two clear-outs of the targets that have got their edges.
const SEARCHES_PER_CLEAR_OUT: u32 = 256;

/// How a search came to a vertex.
#[derive(Clone, Copy, Default)]
struct TreeEntry {
    /// The number of that search, so that nothing needs clearing for the next.
    search: u32,
    root: VertexIndex,
    /// The edge by which it came. A root has `None`, until its augmenting path is found.
    edge: Option<EdgeIndex>,
}

pub struct Augmenter<'a> {
    graph: &'a PuzzleGraph,
    entries: Vec<TreeEntry>,
    /// The number of the present search.
    search: u32,
}

impl<'a> Augmenter<'a> {
    pub fn new(graph: &'a PuzzleGraph) -> Self {
        Self { graph, entries: vec![TreeEntry::default(); graph.vertex_count()], search: 0 }
    }

    /// Searches breadth first from all roots at once, and gives some of them an edge. Returns `false`
    /// if there is no augmenting path, which proves that the cover cannot be completed.
    pub fn augment(
        &mut self,
        rules: &Rules<'_>,
        cycles: &mut Cycles<'_>,
        limits: &mut Limits,
        log: &SearchLog,
    ) -> Result<bool, Stop> {
        let roots = cycles.lacking().to_vec();
        self.search += 1;
        let mut queue = Vec::new();
        for &root in &roots {
            if self.visit(root, root, None) {
                queue.push(root);
            }
        }
        let mut searched = 0;
        let mut paths_found = 0;
        while let Some(&vertex) = queue.get(searched) {
            limits.tick_search(1, log)?;
            searched += 1;
            let root = self.entries[vertex as usize].root;
            let root_has_path = self.entries[root as usize].edge.is_some();
            if !root_has_path && self.expand(rules, cycles, vertex, |onward| queue.push(onward)) {
                paths_found += 1;
            }
        }
        if paths_found == 0 {
            return Ok(false);
        }
        // Over long distances, trees that spread side by side shut each other out.
        let most_roots_failed = 3 * paths_found < roots.len();
        if most_roots_failed && searched > MOST_FOR_A_LOCAL_SEARCH {
            self.augment_by_directed_search(rules, cycles, &roots, limits, log)?;
        }
        Ok(true)
    }

    /// Searches best first from one root after another. Each search heads for the nearest *target*:
    /// a vertex of the other side that lacks an edge.
    fn augment_by_directed_search(
        &mut self,
        rules: &Rules<'_>,
        cycles: &mut Cycles<'_>,
        roots: &[VertexIndex],
        limits: &mut Limits,
        log: &SearchLog,
    ) -> Result<(), Stop> {
        let graph = self.graph;
        let mut targets: Vec<VertexIndex> = graph
            .vertices()
            .filter(|&vertex| !graph.is_on_hub_side(vertex) && cycles.lacks_edge(vertex))
            .collect();
        // About one pass over the board, so that a hopeless root costs no more.
        let mut budget = graph.vertex_count();
        for &root in roots {
            limits.report_search(log)?;
            if !cycles.lacks_edge(root) {
                continue;
            }
            let nearest = targets
                .iter()
                .copied()
                .filter(|&target| cycles.lacks_edge(target))
                .take(TARGETS_COMPARED)
                .min_by_key(|&target| squared_distance(graph, root, target));
            let Some(target) = nearest else { continue };

            self.search += 1;
            self.visit(root, root, None);
            let mut heap = BinaryHeap::from([Reverse((0, root))]);
            while let Some(Reverse((_, vertex))) = heap.pop() {
                if budget == 0 {
                    return Ok(());
                }
                budget -= 1;
                limits.tick_search(1, log)?;
                let enqueue = |onward| {
                    heap.push(Reverse((squared_distance(graph, onward, target), onward)));
                };
                if self.expand(rules, cycles, vertex, enqueue) {
                    break;
                }
            }
            if self.search.is_multiple_of(SEARCHES_PER_CLEAR_OUT) {
                targets.retain(|&target| cycles.lacks_edge(target));
            }
        }
        Ok(())
    }

    /// Grows the tree from `vertex` by a spare edge and a chosen one, and hands each vertex that it
    /// so reaches to `enqueue`. Returns `true` if it found an augmenting path and applied it.
    fn expand(
        &mut self,
        rules: &Rules<'_>,
        cycles: &mut Cycles<'_>,
        vertex: VertexIndex,
        mut enqueue: impl FnMut(VertexIndex),
    ) -> bool {
        let root = self.entries[vertex as usize].root;
        for link in self.graph.links(vertex) {
            if !cycles.is_spare(rules, vertex, link.edge) {
                continue;
            }
            let is_new = self.visit(link.to, root, Some(link.edge));
            if !is_new {
                continue;
            }
            if cycles.lacks_edge(link.to) {
                self.apply_path(cycles, link.edge);
                self.entries[root as usize].edge = Some(link.edge);
                return true;
            }
            for chosen in cycles.droppable_links(rules, link.to) {
                if self.visit(chosen.to, root, Some(chosen.edge)) {
                    enqueue(chosen.to);
                }
            }
        }
        false
    }

    /// Adds `vertex` to the tree of `root`, by `edge`. Returns `false` if a tree has it already.
    fn visit(&mut self, vertex: VertexIndex, root: VertexIndex, edge: Option<EdgeIndex>) -> bool {
        let is_new = self.entries[vertex as usize].search != self.search;
        if is_new {
            self.entries[vertex as usize] = TreeEntry { search: self.search, root, edge };
        }
        is_new
    }

    /// Swaps spare and chosen edges on the way back from the path's `last` edge to its root.
    fn apply_path(&self, cycles: &mut Cycles<'_>, last: EdgeIndex) {
        let edge_into = |vertex: VertexIndex| self.entries[vertex as usize].edge;
        let mut next = Some(last);
        while let Some(taken) = next {
            // The path takes spare edges away from the hub's side, and chosen ones back to it.
            let [on_hub_side, _] = self.graph.ends(taken);
            next = None;
            if let Some(dropped) = edge_into(on_hub_side) {
                cycles.remove(dropped);
                let [_, on_other_side] = self.graph.ends(dropped);
                next = edge_into(on_other_side);
            }
            cycles.choose(taken);
        }
    }
}

/// An added vertex has no square, and counts as furthest from everything.
fn squared_distance(graph: &PuzzleGraph, from: VertexIndex, to: VertexIndex) -> u64 {
    let (Some(from), Some(to)) = (graph.square(from), graph.square(to)) else { return u64::MAX };
    u64::from(from.row.abs_diff(to.row)).pow(2) + u64::from(from.col.abs_diff(to.col)).pow(2)
}
