//! What follows from decisions about edges: which others are forced, and which are banned.

use std::collections::VecDeque;

use super::{Edge, Graph, Vertex};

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
    ShortCycle(Decision),
}

#[derive(Clone, Copy)]
pub struct Decision {
    pub edge: Edge,
    /// The vertex whose other edges left no choice, unless the decision was a guess.
    pub cause: Option<Vertex>,
}

/// A path of forced edges, as known at either of its ends.
#[derive(Clone, Copy)]
struct Chain {
    far_end: Vertex,
    length: u32,
}

pub struct Rules<'a> {
    graph: &'a Graph,
    status: Vec<EdgeStatus>,
    forced: Vec<u8>,
    unbanned: Vec<u32>,
    chains: Vec<Chain>,
    trail: Vec<Decision>,
    unsettled: VecDeque<Vertex>,
    /// Whether to ban an edge that would close a short cycle. Explanations want to meet it instead.
    foresees_cycles: bool,
}

impl<'a> Rules<'a> {
    /// With the given edges forced, and nothing concluded yet.
    pub fn new(graph: &'a Graph, foresees_cycles: bool) -> Self {
        let mut rules = Self {
            graph,
            status: vec![EdgeStatus::Open; graph.edge_count()],
            forced: vec![0; graph.vertex_count()],
            unbanned: graph.vertices().map(|vertex| graph.links(vertex).len() as u32).collect(),
            chains: graph.vertices().map(|far_end| Chain { far_end, length: 1 }).collect(),
            trail: Vec::new(),
            unsettled: graph.vertices().filter(|&vertex| graph.links(vertex).len() <= 2).collect(),
            foresees_cycles,
        };
        graph.given.iter().for_each(|&edge| rules.join(Decision { edge, cause: None }));
        rules
    }

    pub fn status(&self, edge: Edge) -> EdgeStatus {
        self.status[edge as usize]
    }

    pub fn is_open(&self, edge: Edge) -> bool {
        self.status(edge) == EdgeStatus::Open
    }

    pub fn open_edges(&self, vertex: Vertex) -> u32 {
        self.unbanned[vertex as usize] - u32::from(self.forced[vertex as usize])
    }

    /// Every decision in force, oldest first. Its length is a mark to undo to.
    pub fn trail(&self) -> &[Decision] {
        &self.trail
    }

    pub fn forced_edges(&self) -> impl Iterator<Item = Edge> {
        let decided = self.trail.iter().map(|decision| decision.edge);
        decided.filter(|&edge| self.status(edge) == EdgeStatus::Forced)
    }

    /// Decides an open edge, and draws the conclusions.
    pub fn guess(&mut self, edge: Edge, status: EdgeStatus) -> Result<(), Conflict> {
        self.decide(Decision { edge, cause: None }, status)?;
        self.propagate()
    }

    /// A vertex with two edges left must use both, and one with two forced loses the rest.
    pub fn propagate(&mut self) -> Result<(), Conflict> {
        while let Some(vertex) = self.unsettled.pop_front() {
            let status = match (self.forced[vertex as usize], self.unbanned[vertex as usize]) {
                (_, 0 | 1) => return Err(Conflict::Degree),
                (0 | 1, 2) => EdgeStatus::Forced,
                (2, 3..) => EdgeStatus::Banned,
                _ => continue,
            };
            for link in self.graph.links(vertex) {
                if self.is_open(link.edge) {
                    self.decide(Decision { edge: link.edge, cause: Some(vertex) }, status)?;
                }
            }
        }
        Ok(())
    }

    pub fn undo_to(&mut self, mark: usize) {
        self.unsettled.clear();
        for Decision { edge, .. } in self.trail.split_off(mark).into_iter().rev() {
            let status = std::mem::replace(&mut self.status[edge as usize], EdgeStatus::Open);
            for vertex in self.graph.ends(edge) {
                let at = vertex as usize;
                if status == EdgeStatus::Banned {
                    self.unbanned[at] += 1;
                    continue;
                }
                self.forced[at] -= 1;
                // Inside a chain a vertex's record is left alone, so it still names its old far end.
                let old = if self.forced[at] == 0 {
                    Chain { far_end: vertex, length: 1 }
                } else {
                    self.chains[at]
                };
                self.chains[old.far_end as usize] = Chain { far_end: vertex, ..old };
            }
        }
    }

    fn decide(&mut self, decision: Decision, status: EdgeStatus) -> Result<(), Conflict> {
        let [a, b] = self.graph.ends(decision.edge);
        if status == EdgeStatus::Banned {
            self.ban(decision);
        } else if self.forced[a as usize] == 2 || self.forced[b as usize] == 2 {
            return Err(Conflict::Degree);
        } else if self.chains[a as usize].far_end == b
            && self.is_short(self.chains[a as usize].length)
        {
            return Err(Conflict::ShortCycle(decision));
        } else {
            self.join(decision);
        }
        Ok(())
    }

    fn ban(&mut self, decision: Decision) {
        for vertex in self.record(decision, EdgeStatus::Banned) {
            self.unbanned[vertex as usize] -= 1;
        }
    }

    fn join(&mut self, decision: Decision) {
        let ends = self.record(decision, EdgeStatus::Forced);
        ends.iter().for_each(|&vertex| self.forced[vertex as usize] += 1);
        let [left, right] = ends.map(|vertex| self.chains[vertex as usize]);
        if left.far_end == ends[1] {
            return;
        }
        let length = left.length + right.length;
        self.chains[left.far_end as usize] = Chain { far_end: right.far_end, length };
        self.chains[right.far_end as usize] = Chain { far_end: left.far_end, length };
        if self.foresees_cycles
            && self.is_short(length)
            && let Some(edge) = self.graph.edge_between(left.far_end, right.far_end)
            && self.is_open(edge)
        {
            self.ban(Decision { edge, cause: None });
        }
    }

    fn record(&mut self, decision: Decision, status: EdgeStatus) -> [Vertex; 2] {
        self.status[decision.edge as usize] = status;
        self.trail.push(decision);
        let ends = self.graph.ends(decision.edge);
        self.unsettled.extend(ends);
        ends
    }

    fn is_short(&self, length: u32) -> bool {
        (length as usize) < self.graph.vertex_count()
    }
}
