//! Serves the vertices that want an edge, along paths that alternate between spare and chosen ones.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::cycles::Cycles;
use super::puzzle_graph::PuzzleGraph;
use crate::solve::engines::graph::{Edge, Rules, Vertex};
use crate::solve::{Limits, Stop};

/// A search of this many vertices is no longer local.
const FAR: usize = 2000;

/// Free places among which a homing search picks the nearest to aim at.
const TARGETS: usize = 2000;

/// How a search came to a vertex.
#[derive(Clone, Copy, Default)]
struct Visit {
    /// The number of that search, so that nothing needs clearing for the next.
    round: u32,
    root: Vertex,
    /// At a root: `None` until it is served.
    edge: Option<Edge>,
}

pub struct Augmenter<'a> {
    graph: &'a PuzzleGraph,
    visits: Vec<Visit>,
    round: u32,
}

impl<'a> Augmenter<'a> {
    pub fn new(graph: &'a PuzzleGraph) -> Self {
        Self { graph, visits: vec![Visit::default(); graph.vertex_count()], round: 0 }
    }

    /// Serves some wanting vertices. Returns `false` if none can be, ever.
    pub fn improve(
        &mut self,
        rules: &Rules<'_>,
        cycles: &mut Cycles<'_>,
        limits: &mut Limits,
    ) -> Result<bool, Stop> {
        let roots = cycles.wanting().to_vec();
        self.round += 1;
        let mut queue: Vec<_> =
            roots.iter().copied().filter(|&root| self.visit(root, root, None)).collect();
        let (mut next, mut served) = (0, 0);
        while let Some(&vertex) = queue.get(next) {
            limits.tick(1)?;
            next += 1;
            let root = self.visits[vertex as usize].root;
            if self.visits[root as usize].edge.is_none() {
                served +=
                    usize::from(self.expand(rules, cycles, vertex, |onward| queue.push(onward)));
            }
        }
        // Over long distances, searches that spread side by side shut each other out.
        if served > 0 && 3 * served < roots.len() && next > FAR {
            self.home_in(rules, cycles, &roots, limits)?;
        }
        Ok(served > 0)
    }

    /// Searches from one root after another, each heading for the nearest free place.
    fn home_in(
        &mut self,
        rules: &Rules<'_>,
        cycles: &mut Cycles<'_>,
        roots: &[Vertex],
        limits: &mut Limits,
    ) -> Result<(), Stop> {
        let graph = self.graph;
        let distance = |from: Vertex, to: Vertex| {
            let ends = graph.square(from).zip(graph.square(to));
            ends.map_or(u64::MAX, |(a, b)| {
                u64::from(a.row.abs_diff(b.row)).pow(2) + u64::from(a.col.abs_diff(b.col)).pow(2)
            })
        };
        let mut places: Vec<_> =
            graph.vertices().filter(|&at| !graph.is_on_hub_side(at) && cycles.wants(at)).collect();
        // About one pass over the board, so that a hopeless root costs no more.
        let mut budget = graph.vertex_count();
        for &root in roots {
            limits.report_now()?;
            let free = places.iter().copied().filter(|&place| cycles.wants(place)).take(TARGETS);
            let Some(target) =
                free.min_by_key(|&place| distance(root, place)).filter(|_| cycles.wants(root))
            else {
                continue;
            };
            self.round += 1;
            self.visit(root, root, None);
            let mut heap = BinaryHeap::from([Reverse((0, root))]);
            while let Some(Reverse((_, vertex))) = heap.pop() {
                let Some(rest) = budget.checked_sub(1) else { return Ok(()) };
                budget = rest;
                limits.tick(1)?;
                if self.expand(rules, cycles, vertex, |onward| {
                    heap.push(Reverse((distance(onward, target), onward)))
                }) {
                    break;
                }
            }
            if self.round.is_multiple_of(256) {
                places.retain(|&place| cycles.wants(place));
            }
        }
        Ok(())
    }

    /// Looks one spare edge and one chosen edge further. Returns whether that served the root.
    fn expand(
        &mut self,
        rules: &Rules<'_>,
        cycles: &mut Cycles<'_>,
        vertex: Vertex,
        mut onward: impl FnMut(Vertex),
    ) -> bool {
        let root = self.visits[vertex as usize].root;
        for link in self.graph.links(vertex) {
            if !cycles.is_spare(rules, vertex, link.edge)
                || !self.visit(link.to, root, Some(link.edge))
            {
                continue;
            }
            if cycles.wants(link.to) {
                self.flip(cycles, link.edge);
                self.visits[root as usize].edge = Some(link.edge);
                return true;
            }
            for loose in cycles.loose_links(rules, link.to) {
                if self.visit(loose.to, root, Some(loose.edge)) {
                    onward(loose.to);
                }
            }
        }
        false
    }

    fn visit(&mut self, vertex: Vertex, root: Vertex, edge: Option<Edge>) -> bool {
        let is_new = self.visits[vertex as usize].round != self.round;
        if is_new {
            self.visits[vertex as usize] = Visit { round: self.round, root, edge };
        }
        is_new
    }

    /// Swaps spare and chosen edges on the way back from the path's last edge to its root.
    fn flip(&self, cycles: &mut Cycles<'_>, last: Edge) {
        let way_to = |edge, end: usize| self.visits[self.graph.ends(edge)[end] as usize].edge;
        let mut next = Some(last);
        while let Some(taken) = next {
            let dropped = way_to(taken, 0);
            if let Some(edge) = dropped {
                cycles.remove(edge);
            }
            cycles.choose(taken);
            next = dropped.and_then(|edge| way_to(edge, 1));
        }
    }
}
