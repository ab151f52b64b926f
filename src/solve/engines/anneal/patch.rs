//! The part of the board that walkers may change.
//!
//! Cooling a large board leaves a few flaws, far apart. Cooling it again would mend some and make
//! others, but a patch can be mended while all else is kept.

use fastrand::Rng;

use super::graph::{AnnealGraph, Cycle, HalfEdgeId};
use super::order::VertexId;
use crate::solve::PortableRng;

pub struct AnnealPatch {
    vertices: Vec<VertexId>,
    /// For each vertex of the graph, whether it is one of `vertices`.
    is_inside: Vec<bool>,
}

impl AnnealPatch {
    /// The patch that is the whole graph.
    pub fn whole(graph: &AnnealGraph) -> Self {
        let count = graph.vertices.len();
        Self { vertices: (0..count as VertexId).collect(), is_inside: vec![true; count] }
    }

    /// Picks a flaw at random, and returns the `size` vertices around the vertex of `cycle` that is
    /// nearest to it. A flaw is a vertex that the cycle leaves out or, if there is none, a turn.
    /// `None` if there is no flaw.
    pub fn at_a_flaw(
        graph: &AnnealGraph,
        cycle: &Cycle,
        size: usize,
        rng: &mut Rng,
    ) -> Option<Self> {
        let mut on_path = Vec::new();
        let mut left_out = Vec::new();
        let mut turns = Vec::new();
        for (&[a, b], vertex) in cycle.iter().zip(0..) {
            if a == HalfEdgeId::NONE {
                left_out.push(vertex);
            } else if Some(vertex) != graph.hub {
                on_path.push(vertex);
                let leaps = graph.half_edge(a).leaps ^ graph.half_edge(b).leaps;
                if graph.is_turn[usize::from(leaps)] {
                    turns.push(vertex);
                }
            }
        }
        let flaws = if left_out.is_empty() { turns } else { left_out };
        let flaw = *rng.pick(&flaws)?;
        let centre =
            on_path.into_iter().min_by_key(|&vertex| squared_distance(graph, flaw, vertex))?;

        let Self { mut vertices, mut is_inside } = Self::whole(graph);
        vertices.sort_by_cached_key(|&vertex| squared_distance(graph, centre, vertex));
        for vertex in vertices.drain(size..) {
            is_inside[usize::from(vertex)] = false;
        }
        Some(Self { vertices, is_inside })
    }

    #[inline]
    pub fn holds(&self, vertex: VertexId) -> bool {
        self.is_inside[usize::from(vertex)]
    }

    /// Whether a cycle may be cut at the edge `id`. Both ends of the worm must then be in the patch.
    #[inline]
    pub fn may_cut(&self, graph: &AnnealGraph, id: HalfEdgeId) -> bool {
        let half_edge = graph.half_edge(id);
        !half_edge.is_fixed && self.holds(half_edge.to) && self.holds(graph.origin(id))
    }

    #[inline]
    pub fn any_vertex(&self, rng: &mut Rng) -> VertexId {
        self.vertices[rng.index_below(self.vertices.len())]
    }
}

/// The squared distance from `from` to the nearest image of `to`. It is 0 if either is the hub.
fn squared_distance(graph: &AnnealGraph, from: VertexId, to: VertexId) -> u64 {
    let Some(here) = graph.vertex(from).squares.first() else { return 0 };
    let squared = |a: u32, b: u32| u64::from(a.abs_diff(b)).pow(2);
    let images = graph.vertex(to).squares.iter();
    let distances = images.map(|image| squared(image.row, here.row) + squared(image.col, here.col));
    distances.min().unwrap_or(0)
}
