//! A graph in which a cycle through all vertices is wanted.

use crate::solve::{Limits, Stop};

pub type Vertex = u32;
pub type Edge = u32;

/// An edge as seen from one of its ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub to: Vertex,
    pub edge: Edge,
}

pub struct Graph {
    /// Each vertex's links begin at `first[vertex]` in `links`.
    first: Vec<u32>,
    links: Vec<Link>,
    ends: Vec<[Vertex; 2]>,
    /// The edges that every cycle uses.
    pub given: Vec<Edge>,
}

impl Graph {
    /// Each edge is named by its place in `ends`.
    pub fn new(
        vertex_count: usize,
        ends: Vec<[Vertex; 2]>,
        given: Vec<Edge>,
        limits: &mut Limits,
    ) -> Result<Self, Stop> {
        let mut first = vec![0; vertex_count + 1];
        for &vertex in ends.as_flattened() {
            first[vertex as usize] += 1;
        }
        for vertex in 0..vertex_count {
            first[vertex + 1] += first[vertex];
        }
        let mut links = vec![Link { to: 0, edge: 0 }; 2 * ends.len()];
        for (edge, &[a, b]) in ends.iter().enumerate().rev() {
            limits.tick(1)?;
            for (from, to) in [(a, b), (b, a)] {
                first[from as usize] -= 1;
                links[first[from as usize] as usize] = Link { to, edge: edge as Edge };
            }
        }
        Ok(Self { first, links, ends, given })
    }

    pub fn vertex_count(&self) -> usize {
        self.first.len() - 1
    }

    pub fn edge_count(&self) -> usize {
        self.ends.len()
    }

    pub fn vertices(&self) -> std::ops::Range<Vertex> {
        0..self.vertex_count() as Vertex
    }

    pub fn links(&self, vertex: Vertex) -> &[Link] {
        &self.links[self.first[vertex as usize] as usize..self.first[vertex as usize + 1] as usize]
    }

    pub fn ends(&self, edge: Edge) -> [Vertex; 2] {
        self.ends[edge as usize]
    }

    /// Looks from the end with fewer links, so that a hub's many cost nothing.
    pub fn edge_between(&self, a: Vertex, b: Vertex) -> Option<Edge> {
        let (from, to) = if self.links(a).len() <= self.links(b).len() { (a, b) } else { (b, a) };
        self.links(from).iter().find(|link| link.to == to).map(|link| link.edge)
    }
}
