//! Constraint propagation for a Hamiltonian cycle: which edges are forced, and which are banned.
//!
//! Every vertex needs exactly two edges, and no cycle may close before it has all the vertices.
//! Each decision is kept on a *trail*, so that a search can undo it.

use std::collections::VecDeque;

use super::{CompactGraph, EdgeIndex, VertexIndex};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EdgeStatus {
    Open,
    Forced,
    Banned,
}

pub enum Conflict {
    /// A vertex would have fewer or more than two edges.
    Degree,
    /// This edge, forced by this vertex, would close a cycle that leaves vertices out.
    ShortCycle(EdgeDecision),
}

#[derive(Clone, Copy)]
pub struct EdgeDecision {
    pub edge: EdgeIndex,
    /// The vertex whose other edges left no choice, unless the decision was a guess.
    pub cause: Option<VertexIndex>,
}

/// A path of forced edges, as known at either of its ends.
#[derive(Clone, Copy)]
struct ForcedPath {
    far_end: VertexIndex,
    /// In vertices.
    length: u32,
}

pub struct Rules<'a> {
    graph: &'a CompactGraph,
    status: Vec<EdgeStatus>,
    /// The number of forced edges at each vertex.
    forced: Vec<u8>,
    /// The number of edges at each vertex that are forced or open.
    unbanned: Vec<u32>,
    /// For a vertex with fewer than two forced edges, the forced path that ends there.
    paths: Vec<ForcedPath>,
    trail: Vec<EdgeDecision>,
    /// The vertices whose edges have changed since conclusions were last drawn from them.
    unsettled: VecDeque<VertexIndex>,
    /// Whether to ban an edge that would close a short cycle. Explanations want to meet it instead.
    foresees_cycles: bool,
}

impl<'a> Rules<'a> {
    /// Forces the graph's given edges. [`Self::propagate`] draws the conclusions.
    pub fn new(graph: &'a CompactGraph, foresees_cycles: bool) -> Self {
        let mut rules = Self {
            graph,
            status: vec![EdgeStatus::Open; graph.edge_count()],
            forced: vec![0; graph.vertex_count()],
            unbanned: graph.vertices().map(|vertex| graph.links(vertex).len() as u32).collect(),
            paths: graph.vertices().map(|far_end| ForcedPath { far_end, length: 1 }).collect(),
            trail: Vec::new(),
            unsettled: graph.vertices().filter(|&vertex| graph.links(vertex).len() <= 2).collect(),
            foresees_cycles,
        };
        for &edge in &graph.given {
            rules.force(EdgeDecision { edge, cause: None });
        }
        rules
    }

    pub fn status(&self, edge: EdgeIndex) -> EdgeStatus {
        self.status[edge as usize]
    }

    pub fn is_open(&self, edge: EdgeIndex) -> bool {
        self.status(edge) == EdgeStatus::Open
    }

    pub fn open_edges(&self, vertex: VertexIndex) -> u32 {
        self.unbanned[vertex as usize] - u32::from(self.forced[vertex as usize])
    }

    /// Every decision in force, oldest first.
    pub fn trail(&self) -> &[EdgeDecision] {
        &self.trail
    }

    /// The length of the trail, which names this moment for [`Self::undo_to`].
    pub fn mark(&self) -> usize {
        self.trail.len()
    }

    pub fn forced_edges(&self) -> impl Iterator<Item = EdgeIndex> {
        let decided = self.trail.iter().map(|decision| decision.edge);
        decided.filter(|&edge| self.status(edge) == EdgeStatus::Forced)
    }

    /// Decides an open edge, and draws the conclusions.
    pub fn guess(&mut self, edge: EdgeIndex, status: EdgeStatus) -> Result<(), Conflict> {
        self.decide(EdgeDecision { edge, cause: None }, status)?;
        self.propagate()
    }

    /// A vertex with two edges left must use both, and one with two forced loses the rest.
    pub fn propagate(&mut self) -> Result<(), Conflict> {
        while let Some(vertex) = self.unsettled.pop_front() {
            let forced = self.forced[vertex as usize];
            let unbanned = self.unbanned[vertex as usize];
            if unbanned < 2 {
                return Err(Conflict::Degree);
            }
            let status = if forced < 2 && unbanned == 2 {
                EdgeStatus::Forced
            } else if forced == 2 && unbanned > 2 {
                EdgeStatus::Banned
            } else {
                continue;
            };
            for link in self.graph.links(vertex) {
                if self.is_open(link.edge) {
                    self.decide(EdgeDecision { edge: link.edge, cause: Some(vertex) }, status)?;
                }
            }
        }
        Ok(())
    }

    /// Takes back every decision since `mark`, the latest first.
    pub fn undo_to(&mut self, mark: usize) {
        self.unsettled.clear();
        for EdgeDecision { edge, .. } in self.trail.split_off(mark).into_iter().rev() {
            let status = std::mem::replace(&mut self.status[edge as usize], EdgeStatus::Open);
            for vertex in self.graph.ends(edge) {
                if status == EdgeStatus::Banned {
                    self.unbanned[vertex as usize] += 1;
                } else {
                    self.unforce_at(vertex);
                }
            }
        }
    }

    /// Makes `vertex` the end of a forced path again, as it was before its latest forced edge.
    fn unforce_at(&mut self, vertex: VertexIndex) {
        self.forced[vertex as usize] -= 1;
        // Inside a path a vertex's record is left alone, so it still names its old far end.
        let old = if self.forced[vertex as usize] == 0 {
            ForcedPath { far_end: vertex, length: 1 }
        } else {
            self.paths[vertex as usize]
        };
        self.paths[old.far_end as usize] = ForcedPath { far_end: vertex, ..old };
    }

    fn decide(&mut self, decision: EdgeDecision, status: EdgeStatus) -> Result<(), Conflict> {
        if status == EdgeStatus::Banned {
            self.ban(decision);
            return Ok(());
        }
        let [a, b] = self.graph.ends(decision.edge);
        if self.forced[a as usize] == 2 || self.forced[b as usize] == 2 {
            return Err(Conflict::Degree);
        }
        let path = self.paths[a as usize];
        if path.far_end == b && self.is_short(path.length) {
            return Err(Conflict::ShortCycle(decision));
        }
        self.force(decision);
        Ok(())
    }

    fn ban(&mut self, decision: EdgeDecision) {
        for vertex in self.record(decision, EdgeStatus::Banned) {
            self.unbanned[vertex as usize] -= 1;
        }
    }

    /// Forces an edge, which joins the forced paths at its two ends.
    fn force(&mut self, decision: EdgeDecision) {
        let [a, b] = self.record(decision, EdgeStatus::Forced);
        self.forced[a as usize] += 1;
        self.forced[b as usize] += 1;
        let left = self.paths[a as usize];
        let right = self.paths[b as usize];
        let closes_cycle = left.far_end == b;
        if closes_cycle {
            return;
        }
        let length = left.length + right.length;
        self.paths[left.far_end as usize] = ForcedPath { far_end: right.far_end, length };
        self.paths[right.far_end as usize] = ForcedPath { far_end: left.far_end, length };
        if self.foresees_cycles
            && self.is_short(length)
            && let Some(edge) = self.graph.edge_between(left.far_end, right.far_end)
            && self.is_open(edge)
        {
            self.ban(EdgeDecision { edge, cause: None });
        }
    }

    /// Puts a decision on the trail, and returns the ends of its edge.
    fn record(&mut self, decision: EdgeDecision, status: EdgeStatus) -> [VertexIndex; 2] {
        self.status[decision.edge as usize] = status;
        self.trail.push(decision);
        let ends = self.graph.ends(decision.edge);
        self.unsettled.extend(ends);
        ends
    }

    /// Whether a cycle of `length` vertices would leave some out.
    fn is_short(&self, length: u32) -> bool {
        (length as usize) < self.graph.vertex_count()
    }
}
