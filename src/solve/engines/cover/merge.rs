//! Joins cycles by swapping two edges for two, as in a 2-opt move.

use super::cycles::Cycles;
use super::puzzle_graph::PuzzleGraph;
use crate::solve::engines::graph::{EdgeIndex, Link, Rules, VertexIndex};
use crate::solve::{Limits, SearchLog, Stop};

const UNLABELLED: VertexIndex = VertexIndex::MAX;

/// Which cycle each vertex is on, as a union-find forest. A cycle is named by the root of its tree.
struct Membership {
    parents: Vec<VertexIndex>,
    /// For each root, the number of vertices on its cycle.
    sizes: Vec<u32>,
    largest: VertexIndex,
}

impl Membership {
    fn new(
        graph: &PuzzleGraph,
        cycles: &Cycles<'_>,
        limits: &mut Limits,
        log: &SearchLog,
    ) -> Result<Self, Stop> {
        let mut parents = vec![UNLABELLED; graph.vertex_count()];
        let mut sizes = vec![0; graph.vertex_count()];
        let mut largest = 0;
        for first in graph.vertices() {
            if parents[first as usize] != UNLABELLED {
                continue;
            }
            for vertex in cycles.walk(first, cycles.links(first)[0].to) {
                limits.tick_search(1, log)?;
                parents[vertex as usize] = first;
                sizes[first as usize] += 1;
            }
            if sizes[first as usize] > sizes[largest as usize] {
                largest = first;
            }
        }
        Ok(Self { parents, sizes, largest })
    }

    /// Finds the root of `vertex`, and halves the path to it on the way.
    fn cycle_of(&mut self, mut vertex: VertexIndex) -> VertexIndex {
        while self.parents[vertex as usize] != vertex {
            let grandparent = self.parents[self.parents[vertex as usize] as usize];
            self.parents[vertex as usize] = grandparent;
            vertex = grandparent;
        }
        vertex
    }

    /// Notes that the cycle `absorbed` has become part of the cycle `grown`.
    fn unite(&mut self, absorbed: VertexIndex, grown: VertexIndex) {
        self.parents[absorbed as usize] = grown;
        self.sizes[grown as usize] += self.sizes[absorbed as usize];
        if self.sizes[grown as usize] > self.sizes[self.largest as usize] {
            self.largest = grown;
        }
    }
}

/// Merges cycles until no swap is left. For each cycle that remains beside the largest, it returns
/// the open edges that lead out of it.
pub fn merge(
    graph: &PuzzleGraph,
    rules: &Rules<'_>,
    cycles: &mut Cycles<'_>,
    limits: &mut Limits,
    log: &SearchLog,
) -> Result<Vec<Vec<EdgeIndex>>, Stop> {
    let mut membership = Membership::new(graph, cycles, limits, log)?;
    let mut stray_vertices = Vec::new();
    loop {
        // A swap shows from either cycle, so the vertices of the largest need no look.
        let largest = membership.largest;
        stray_vertices.clear();
        stray_vertices
            .extend(graph.vertices().filter(|&vertex| membership.cycle_of(vertex) != largest));

        let mut any_merged = false;
        for &vertex in &stray_vertices {
            limits.tick_search(1, log)?;
            for &link in graph.links(vertex) {
                let ours = membership.cycle_of(vertex);
                if ours == membership.largest {
                    break;
                }
                let theirs = membership.cycle_of(link.to);
                if ours != theirs
                    && rules.is_open(link.edge)
                    && swap_in(graph, rules, cycles, vertex, link)
                {
                    membership.unite(ours, theirs);
                    any_merged = true;
                }
            }
        }
        if !any_merged {
            return Ok(ways_out(graph, rules, &mut membership, &stray_vertices));
        }
    }
}

/// For each cycle that the `stray_vertices` make, the open edges that lead out of it.
fn ways_out(
    graph: &PuzzleGraph,
    rules: &Rules<'_>,
    membership: &mut Membership,
    stray_vertices: &[VertexIndex],
) -> Vec<Vec<EdgeIndex>> {
    let mut by_cycle: Vec<(VertexIndex, VertexIndex)> =
        stray_vertices.iter().map(|&vertex| (membership.cycle_of(vertex), vertex)).collect();
    by_cycle.sort_unstable();
    let mut ways_out = Vec::new();
    for members in by_cycle.chunk_by(|(cycle, _), (next_cycle, _)| cycle == next_cycle) {
        let mut edges = Vec::new();
        for &(cycle, vertex) in members {
            for link in graph.links(vertex) {
                if rules.is_open(link.edge) && membership.cycle_of(link.to) != cycle {
                    edges.push(link.edge);
                }
            }
        }
        ways_out.push(edges);
    }
    ways_out
}

/// Takes `link`, which leads from `vertex` to another cycle, if a second edge joins the two
/// neighbours that it displaces. Returns whether it did.
fn swap_in(
    graph: &PuzzleGraph,
    rules: &Rules<'_>,
    cycles: &mut Cycles<'_>,
    vertex: VertexIndex,
    link: Link,
) -> bool {
    for ours in cycles.droppable_links(rules, vertex) {
        for theirs in cycles.droppable_links(rules, link.to) {
            if let Some(second) = graph.edge_between(ours.to, theirs.to)
                && rules.is_open(second)
            {
                cycles.swap([ours.edge, theirs.edge], [link.edge, second]);
                return true;
            }
        }
    }
    false
}
