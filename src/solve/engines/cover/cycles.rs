//! A choice of two edges at every vertex, which splits the graph into cycles.

use fastrand::Rng;

use super::puzzle_graph::PuzzleGraph;
use crate::solve::engines::graph::{Edge, EdgeStatus, Link, Rules, Vertex};
use crate::solve::{Limits, PortableRng, Stop};

const NO_LINK: Link = Link { to: Vertex::MAX, edge: Edge::MAX };

pub struct Cycles<'a> {
    graph: &'a PuzzleGraph,
    /// Filled from the front.
    chosen: Vec<[Link; 2]>,
    /// The vertices on the hub's side that may lack an edge. Searching from that side meets the
    /// hub only through its chosen edges, and so hardly ever reads its many others.
    wanting: Vec<Vertex>,
}

impl<'a> Cycles<'a> {
    /// A greedy first choice, which leaves some vertices wanting: fewest without dice, row by row.
    pub fn new(
        graph: &'a PuzzleGraph,
        rules: &Rules<'_>,
        mut dice: Option<&mut Rng>,
        limits: &mut Limits,
    ) -> Result<Self, Stop> {
        let count = graph.vertex_count();
        let mut cycles = Self { graph, chosen: vec![[NO_LINK; 2]; count], wanting: Vec::new() };
        cycles.obey(rules, 0);
        for vertex in graph.vertices().filter(|&vertex| graph.is_on_hub_side(vertex)) {
            limits.tick(1)?;
            let links = graph.links(vertex);
            let (later, sooner) =
                links.split_at(dice.as_mut().map_or(0, |dice| dice.index_below(links.len() + 1)));
            for link in sooner.iter().chain(later) {
                if cycles.wants(vertex)
                    && cycles.wants(link.to)
                    && cycles.is_spare(rules, vertex, link.edge)
                {
                    cycles.choose(link.edge);
                }
            }
            if cycles.wants(vertex) {
                cycles.wanting.push(vertex);
            }
        }
        Ok(cycles)
    }

    pub fn links(&self, vertex: Vertex) -> [Link; 2] {
        self.chosen[vertex as usize]
    }

    pub fn wants(&self, vertex: Vertex) -> bool {
        self.links(vertex)[1] == NO_LINK
    }

    /// Whether an edge at this vertex could be chosen but is not.
    pub fn is_spare(&self, rules: &Rules<'_>, vertex: Vertex, edge: Edge) -> bool {
        !self.has(vertex, edge) && rules.is_open(edge)
    }

    /// The chosen edges at a vertex that could be given up.
    pub fn loose_links(
        &self,
        rules: &Rules<'_>,
        vertex: Vertex,
    ) -> impl Iterator<Item = Link> + use<> {
        self.links(vertex)
            .map(|link| (link != NO_LINK && rules.is_open(link.edge)).then_some(link))
            .into_iter()
            .flatten()
    }

    /// The vertices of one cycle in order, from `first` by way of `second`.
    pub fn walk(&self, first: Vertex, second: Vertex) -> impl Iterator<Item = Vertex> {
        let onward = move |&(here, next): &(Vertex, Vertex)| {
            let [a, b] = self.links(next).map(|link| link.to);
            (next != first).then_some((next, if a == here { b } else { a }))
        };
        std::iter::successors(Some((first, second)), onward).map(|(here, _)| here)
    }

    /// Follows the decisions made since a mark.
    pub fn obey(&mut self, rules: &Rules<'_>, mark: usize) {
        for decision in &rules.trail()[mark..] {
            let (edge, ends) = (decision.edge, self.graph.ends(decision.edge));
            match (rules.status(edge), self.has(ends[0], edge)) {
                (EdgeStatus::Banned, true) => self.give_up(edge),
                (EdgeStatus::Forced, false) => {
                    for vertex in ends {
                        let unforced = |link: &Link| {
                            !self.wants(vertex) && rules.status(link.edge) != EdgeStatus::Forced
                        };
                        if let Some(link) = self.links(vertex).into_iter().find(unforced) {
                            self.give_up(link.edge);
                        }
                    }
                    self.choose(edge);
                }
                _ => {}
            }
        }
    }

    /// Whether every vertex has its two edges.
    pub fn is_complete(&mut self) -> bool {
        self.wanting.retain(|&vertex| self.chosen[vertex as usize][1] == NO_LINK);
        self.wanting.sort_unstable();
        self.wanting.dedup();
        self.wanting.is_empty()
    }

    pub fn wanting(&self) -> &[Vertex] {
        &self.wanting
    }

    /// Takes `taken` in place of `dropped`, which must meet at the same vertices.
    pub fn swap(&mut self, dropped: [Edge; 2], taken: [Edge; 2]) {
        dropped.into_iter().for_each(|edge| self.remove(edge));
        taken.into_iter().for_each(|edge| self.choose(edge));
    }

    fn has(&self, vertex: Vertex, edge: Edge) -> bool {
        self.links(vertex).iter().any(|link| link.edge == edge)
    }

    pub fn choose(&mut self, edge: Edge) {
        let [a, b] = self.graph.ends(edge);
        for (from, to) in [(a, b), (b, a)] {
            let links = &mut self.chosen[from as usize];
            links[usize::from(links[0] != NO_LINK)] = Link { to, edge };
        }
    }

    pub fn remove(&mut self, edge: Edge) {
        for vertex in self.graph.ends(edge) {
            let links = &mut self.chosen[vertex as usize];
            *links = [links[usize::from(links[0].edge == edge)], NO_LINK];
        }
    }

    fn give_up(&mut self, edge: Edge) {
        self.remove(edge);
        self.wanting.push(self.graph.ends(edge)[0]);
    }
}
