//! A choice of two edges at every vertex, which splits the graph into cycles: a 2-factor. While it
//! is being built or mended, some vertices lack an edge.

use fastrand::Rng;

use super::puzzle_graph::PuzzleGraph;
use crate::solve::engines::graph::{EdgeIndex, EdgeStatus, Link, Rules, VertexIndex};
use crate::solve::{Limits, PortableRng, Stop};

/// Stands for a missing edge, in less room than an `Option` would take.
const NO_LINK: Link = Link { to: VertexIndex::MAX, edge: EdgeIndex::MAX };

pub struct Cycles<'a> {
    graph: &'a PuzzleGraph,
    /// The chosen edges of each vertex. If it has only one, that is the first.
    chosen: Vec<[Link; 2]>,
    /// The vertices on the hub's side that may lack an edge. Searching from that side meets the
    /// hub only through its chosen edges, and so hardly ever reads its many others.
    lacking: Vec<VertexIndex>,
}

impl<'a> Cycles<'a> {
    /// A greedy first choice, row by row, after which some vertices lack an edge. With an `rng` each
    /// vertex begins at a random one of its edges; without one, the fewest are left lacking.
    pub fn new(
        graph: &'a PuzzleGraph,
        rules: &Rules<'_>,
        mut rng: Option<&mut Rng>,
        limits: &mut Limits,
    ) -> Result<Self, Stop> {
        let chosen = vec![[NO_LINK; 2]; graph.vertex_count()];
        let mut cycles = Self { graph, chosen, lacking: Vec::new() };
        cycles.obey(rules, 0);
        for vertex in graph.vertices().filter(|&vertex| graph.is_on_hub_side(vertex)) {
            limits.tick(1)?;
            let links = graph.links(vertex);
            let first = match &mut rng {
                Some(rng) => rng.index_below(links.len() + 1),
                None => 0,
            };
            for link in links[first..].iter().chain(&links[..first]) {
                if cycles.lacks_edge(vertex)
                    && cycles.lacks_edge(link.to)
                    && cycles.is_spare(rules, vertex, link.edge)
                {
                    cycles.choose(link.edge);
                }
            }
            if cycles.lacks_edge(vertex) {
                cycles.lacking.push(vertex);
            }
        }
        Ok(cycles)
    }

    /// The two chosen edges of a vertex that lacks none.
    pub fn links(&self, vertex: VertexIndex) -> [Link; 2] {
        self.chosen[vertex as usize]
    }

    pub fn lacks_edge(&self, vertex: VertexIndex) -> bool {
        self.links(vertex)[1] == NO_LINK
    }

    /// Whether `edge`, which ends at `vertex`, could be chosen but is not.
    pub fn is_spare(&self, rules: &Rules<'_>, vertex: VertexIndex, edge: EdgeIndex) -> bool {
        !self.has(vertex, edge) && rules.is_open(edge)
    }

    /// The chosen edges at `vertex` that are not forced. The iterator borrows nothing, so the cover
    /// can be changed in a loop over it.
    pub fn droppable_links(
        &self,
        rules: &Rules<'_>,
        vertex: VertexIndex,
    ) -> impl Iterator<Item = Link> + use<> {
        let if_droppable = |link: Link| {
            if link != NO_LINK && rules.is_open(link.edge) { Some(link) } else { None }
        };
        self.links(vertex).map(if_droppable).into_iter().flatten()
    }

    /// The vertices of one cycle in order, from `first` by way of `second`.
    pub fn walk(
        &self,
        first: VertexIndex,
        second: VertexIndex,
    ) -> impl Iterator<Item = VertexIndex> {
        let onward = move |&(here, next): &(VertexIndex, VertexIndex)| {
            if next == first {
                return None;
            }
            let [one, other] = self.links(next);
            let after_next = if one.to == here { other.to } else { one.to };
            Some((next, after_next))
        };
        std::iter::successors(Some((first, second)), onward).map(|(here, _)| here)
    }

    /// Drops the edges that the `rules` have banned since `mark`, and takes those that they forced.
    pub fn obey(&mut self, rules: &Rules<'_>, mark: usize) {
        for decision in &rules.trail()[mark..] {
            let edge = decision.edge;
            let ends = self.graph.ends(edge);
            let is_chosen = self.has(ends[0], edge);
            match rules.status(edge) {
                EdgeStatus::Banned if is_chosen => self.give_up(edge),
                EdgeStatus::Forced if !is_chosen => {
                    for vertex in ends {
                        self.make_room(rules, vertex);
                    }
                    self.choose(edge);
                }
                _ => {}
            }
        }
    }

    /// Whether every vertex has its two edges. Asking also brings [`Self::lacking`] up to date.
    pub fn is_complete(&mut self) -> bool {
        self.lacking.retain(|&vertex| self.chosen[vertex as usize][1] == NO_LINK);
        self.lacking.sort_unstable();
        self.lacking.dedup();
        self.lacking.is_empty()
    }

    /// The vertices on the hub's side that lacked an edge at the last [`Self::is_complete`].
    pub fn lacking(&self) -> &[VertexIndex] {
        &self.lacking
    }

    /// Takes `taken` in place of `dropped`, which must meet at the same vertices.
    pub fn swap(&mut self, dropped: [EdgeIndex; 2], taken: [EdgeIndex; 2]) {
        for edge in dropped {
            self.remove(edge);
        }
        for edge in taken {
            self.choose(edge);
        }
    }

    /// Adds `edge` to the cover. Both its ends must lack an edge.
    pub fn choose(&mut self, edge: EdgeIndex) {
        let [a, b] = self.graph.ends(edge);
        for (from, to) in [(a, b), (b, a)] {
            let links = &mut self.chosen[from as usize];
            let free_place = if links[0] == NO_LINK { 0 } else { 1 };
            links[free_place] = Link { to, edge };
        }
    }

    /// Takes a chosen `edge` out of the cover. The caller must give its ends another.
    pub fn remove(&mut self, edge: EdgeIndex) {
        for vertex in self.graph.ends(edge) {
            let links = &mut self.chosen[vertex as usize];
            let kept = if links[0].edge == edge { links[1] } else { links[0] };
            *links = [kept, NO_LINK];
        }
    }

    fn has(&self, vertex: VertexIndex, edge: EdgeIndex) -> bool {
        self.links(vertex).iter().any(|link| link.edge == edge)
    }

    /// If `vertex` has both its edges, gives up one that is not forced.
    fn make_room(&mut self, rules: &Rules<'_>, vertex: VertexIndex) {
        if self.lacks_edge(vertex) {
            return;
        }
        let is_unforced = |link: &Link| rules.status(link.edge) != EdgeStatus::Forced;
        if let Some(link) = self.links(vertex).into_iter().find(is_unforced) {
            self.give_up(link.edge);
        }
    }

    /// Takes a chosen `edge` out of the cover, and leaves the gap to the augmenting paths.
    fn give_up(&mut self, edge: EdgeIndex) {
        self.remove(edge);
        let [on_hub_side, _] = self.graph.ends(edge);
        self.lacking.push(on_hub_side);
    }
}
