//! A choice of two edges at every vertex, which splits the graph into cycles.

use fastrand::Rng;

use super::graph::{Edge, Graph, Link, Vertex};
use super::relay::relay;
use super::rules::{Rules, Status};

const NO_LINK: Link = Link { to: Vertex::MAX, edge: Edge::MAX };

/// Up to this many wanting vertices are served by a local search, and more by a pass over the board.
const FEW: usize = 12;

/// How a search for augmenting paths came to a vertex.
#[derive(Clone, Copy, Default)]
struct Visit {
    /// The number of that search, so that nothing needs clearing for the next.
    round: u32,
    root: Vertex,
    edge: Edge,
}

pub struct Cycles<'a> {
    graph: &'a Graph,
    /// Filled from the front.
    chosen: Vec<[Link; 2]>,
    /// The vertices on the hub's side that may lack an edge. Searching from that side meets the
    /// hub only through its chosen edges, and so hardly ever reads its many others.
    wanting: Vec<Vertex>,
    visits: Vec<Visit>,
    round: u32,
}

impl<'a> Cycles<'a> {
    /// A greedy first choice, which leaves some vertices wanting: fewest without dice, row by row.
    pub fn new(graph: &'a Graph, rules: &Rules<'_>, mut dice: Option<&mut Rng>) -> Self {
        let count = graph.vertex_count();
        let mut cycles = Self {
            graph,
            chosen: vec![[NO_LINK; 2]; count],
            wanting: Vec::new(),
            visits: vec![Visit::default(); count],
            round: 0,
        };
        cycles.obey(rules, 0);
        for vertex in graph.vertices().filter(|&vertex| graph.is_on_hub_side(vertex)) {
            let links = graph.links(vertex);
            let (later, sooner) =
                links.split_at(dice.as_mut().map_or(0, |dice| dice.usize(..=links.len())));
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
        cycles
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
                (Status::Banned, true) => self.give_up(edge),
                (Status::Forced, false) => {
                    for vertex in ends {
                        let unforced = |link: &Link| {
                            !self.wants(vertex) && rules.status(link.edge) != Status::Forced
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

    /// Takes a step towards a complete choice. Returns `false` if there is none to take.
    pub fn improve(&mut self, rules: &Rules<'_>) -> bool {
        if self.wanting.len() > FEW { relay(self.graph, rules, self) } else { self.augment(rules) }
    }

    pub fn take_wanting(&mut self) -> Vec<Vertex> {
        std::mem::take(&mut self.wanting)
    }

    pub fn note_wanting(&mut self, vertex: Vertex) {
        self.wanting.push(vertex);
    }

    /// Searches outwards from the wanting vertices, which costs little when a partner is near.
    fn augment(&mut self, rules: &Rules<'_>) -> bool {
        self.round += 1;
        let mut queue = Vec::new();
        for root in self.wanting.clone() {
            queue.extend(self.visit(root, root, NO_LINK.edge).then_some(root));
        }
        let mut any_served = false;
        let mut next = 0;
        while let Some(&vertex) = queue.get(next) {
            next += 1;
            let root = self.visits[vertex as usize].root;
            if self.visits[root as usize].edge != NO_LINK.edge {
                continue;
            }
            for link in self.graph.links(vertex) {
                if !self.is_spare(rules, vertex, link.edge) || !self.visit(link.to, root, link.edge)
                {
                    continue;
                }
                if self.wants(link.to) {
                    self.flip_path_to(link.to, root);
                    // Marks the root as served, which ends its search.
                    self.visits[root as usize].edge = link.edge;
                    any_served = true;
                    break;
                }
                for loose in self.loose_links(rules, link.to) {
                    queue.extend(self.visit(loose.to, root, loose.edge).then_some(loose.to));
                }
            }
        }
        any_served
    }

    /// Takes `taken` in place of `dropped`, which must meet at the same vertices.
    pub fn swap(&mut self, dropped: [Edge; 2], taken: [Edge; 2]) {
        dropped.into_iter().for_each(|edge| self.remove(edge));
        taken.into_iter().for_each(|edge| self.choose(edge));
    }

    fn visit(&mut self, vertex: Vertex, root: Vertex, edge: Edge) -> bool {
        let is_new = self.visits[vertex as usize].round != self.round;
        if is_new {
            self.visits[vertex as usize] = Visit { round: self.round, root, edge };
        }
        is_new
    }

    fn flip_path_to(&mut self, mut partner: Vertex, root: Vertex) {
        loop {
            let taken = self.visits[partner as usize].edge;
            let [vertex, _] = self.graph.ends(taken);
            if vertex == root {
                return self.choose(taken);
            }
            let dropped = self.visits[vertex as usize].edge;
            self.remove(dropped);
            self.choose(taken);
            partner = self.graph.ends(dropped)[1];
        }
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
