//! A graph in which a cycle through all vertices is wanted, stored as compressed sparse rows.
//!
//! Unlike a board's `MoveGraph` it names its edges, and it may have vertices that are no squares,
//! with any number of edges.

use crate::solve::{Limits, Stop};

/// 32 bits are enough for any board, and halve the memory of a large one.
pub type VertexIndex = u32;
pub type EdgeIndex = u32;

/// An edge as seen from one of its ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub to: VertexIndex,
    pub edge: EdgeIndex,
}

pub struct CompactGraph {
    /// Where each vertex's links begin in `links`, and then where the last vertex's end.
    offsets: Vec<u32>,
    links: Vec<Link>,
    ends: Vec<[VertexIndex; 2]>,
    /// The edges that every cycle uses.
    pub given: Vec<EdgeIndex>,
}

impl CompactGraph {
    /// Each edge is named by its index in `ends`. A vertex's links are in that order too.
    pub fn new(
        vertex_count: usize,
        ends: Vec<[VertexIndex; 2]>,
        given: Vec<EdgeIndex>,
        limits: &mut Limits,
    ) -> Result<Self, Stop> {
        // A counting sort: each offset begins at the end of its links, and moves down as they fill.
        let mut offsets = vec![0; vertex_count + 1];
        for &vertex in ends.as_flattened() {
            offsets[vertex as usize] += 1;
        }
        for vertex in 0..vertex_count {
            offsets[vertex + 1] += offsets[vertex];
        }
        let mut links = vec![Link { to: 0, edge: 0 }; 2 * ends.len()];
        for (edge, &[a, b]) in ends.iter().enumerate().rev() {
            limits.tick(1)?;
            for (from, to) in [(a, b), (b, a)] {
                offsets[from as usize] -= 1;
                links[offsets[from as usize] as usize] = Link { to, edge: edge as EdgeIndex };
            }
        }
        Ok(Self { offsets, links, ends, given })
    }

    pub fn vertex_count(&self) -> usize {
        self.offsets.len() - 1
    }

    pub fn edge_count(&self) -> usize {
        self.ends.len()
    }

    pub fn vertices(&self) -> std::ops::Range<VertexIndex> {
        0..self.vertex_count() as VertexIndex
    }

    pub fn links(&self, vertex: VertexIndex) -> &[Link] {
        let begin = self.offsets[vertex as usize] as usize;
        let end = self.offsets[vertex as usize + 1] as usize;
        &self.links[begin..end]
    }

    pub fn ends(&self, edge: EdgeIndex) -> [VertexIndex; 2] {
        self.ends[edge as usize]
    }

    /// Looks from the end with fewer links, so that a hub's many cost nothing.
    pub fn edge_between(&self, a: VertexIndex, b: VertexIndex) -> Option<EdgeIndex> {
        let (from, to) = if self.links(a).len() <= self.links(b).len() { (a, b) } else { (b, a) };
        self.links(from).iter().find(|link| link.to == to).map(|link| link.edge)
    }
}
