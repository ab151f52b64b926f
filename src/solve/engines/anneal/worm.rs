//! A cycle with one edge cut out, the changes that can be made at its loose ends, and their costs.
//!
//! Physicists call this a *worm*, and sampling with it the worm algorithm. Its *tail* is the end that
//! moves, and its *head* the other. The edges that it has are *held*.

use super::crossings::Crossings;
use super::graph::{AnnealGraph, Cycle, HalfEdgeId};
use super::order::{PathOrder, VertexId};

/// What the goal charges for a crossing and a turn, and what it pays for a square.
#[derive(Clone, Copy, Default)]
pub struct Prices {
    pub crossing: i32,
    pub turn: i32,
    pub square: i32,
}

/// One change to a worm. Each half-edge that is added, or drawn back along, leaves the tail.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WormChange {
    /// The tail goes on to a vertex that is not on the path.
    Grow(HalfEdgeId),
    /// The tail draws back along its one edge.
    Shrink(HalfEdgeId),
    /// The tail is joined to a vertex on the path. That vertex drops its edge towards the tail, and
    /// so the rest of the path is reversed. This is Pósa's rotation.
    Rotate { added: HalfEdgeId, dropped: HalfEdgeId },
    /// The tail is joined to the head, and the cycle is cut at another edge.
    Recut { added: HalfEdgeId, dropped: HalfEdgeId },
    /// The head becomes the tail.
    SwapEnds,
}

#[derive(Clone)]
pub struct Worm<'a> {
    graph: &'a AnnealGraph,
    prices: Prices,
    order: PathOrder,
    pub head: VertexId,
    pub tail: VertexId,
    /// Each vertex's half-edges along the path. An end has only the first.
    held: Vec<[HalfEdgeId; 2]>,
    /// For each vertex, the leaps of its held half-edges, as bits. Kept only if turns have a price.
    leaps: Vec<u8>,
    crossings: Crossings,
    crossing_count: i32,
    turn_cost: i32,
    square_count: i32,
    /// Whether an odd number of the held edges are twisted.
    is_twisted: bool,
}

impl<'a> Worm<'a> {
    /// The `cycle` without the edge `cut`, which then leads from the tail to the head.
    pub fn new(
        graph: &'a AnnealGraph,
        prices: Prices,
        cycle: &[HalfEdgeId],
        cut: HalfEdgeId,
    ) -> Self {
        let vertex_count = graph.vertices.len();
        let head = graph.half_edge(cut).to;
        let mut worm = Self {
            graph,
            prices,
            order: PathOrder::new(&[head], vertex_count),
            head,
            tail: graph.origin(cut),
            held: vec![[HalfEdgeId::NONE; 2]; vertex_count],
            leaps: vec![0; vertex_count],
            crossings: graph.crossings.clone(),
            crossing_count: 0,
            turn_cost: 0,
            square_count: 0,
            is_twisted: false,
        };
        for &id in cycle.iter().filter(|&&id| id != cut) {
            worm.add(id);
        }
        let path = worm.vertices_after(cut);
        debug_assert_eq!(path.len(), cycle.len(), "the edges make more than one cycle");
        worm.square_count = path.iter().map(|&id| graph.vertex(id).squares.len() as i32).sum();
        worm.order = PathOrder::new(&path, vertex_count);
        worm
    }

    /// The vertices from the head to the tail, by the held edges. `cut` leads into the head.
    fn vertices_after(&self, cut: HalfEdgeId) -> Vec<VertexId> {
        let mut path = vec![self.head];
        let mut here = self.head;
        let mut way_in = cut;
        while here != self.tail {
            let [first, second] = self.held(here);
            way_in = if first == way_in.reversed() { second } else { first };
            here = self.graph.half_edge(way_in).to;
            path.push(here);
        }
        path
    }

    pub fn set_crossing_price(&mut self, price: i32) {
        debug_assert_eq!(price > 0, self.prices.crossing > 0, "free crossings are not counted");
        self.prices.crossing = price;
    }

    /// Whether the goal is a long path. That may leave squares out, and must not cross itself if
    /// crossings have a price.
    #[inline]
    pub fn seeks_length(&self) -> bool {
        self.prices.square > 0
    }

    /// The half-edges that leave `vertex` along the path, filled up with [`HalfEdgeId::NONE`].
    #[inline]
    pub fn held(&self, vertex: VertexId) -> [HalfEdgeId; 2] {
        self.held[usize::from(vertex)]
    }

    #[inline]
    pub fn cost(&self) -> i32 {
        self.prices.crossing * self.crossing_count + self.turn_cost
            - self.prices.square * self.square_count
    }

    #[inline]
    pub fn square_price(&self) -> i32 {
        self.prices.square
    }

    /// The price of the crossings on an edge, whether it is held or not. Under a symmetry this leaves
    /// out how the edge crosses its own images, and so is only a guide.
    #[inline]
    pub fn crossing_cost(&self, id: HalfEdgeId) -> i32 {
        let half_edge = self.graph.half_edge(id);
        let crossings = self.crossings.of(half_edge.first_move);
        self.prices.crossing * crossings * i32::from(half_edge.move_count)
    }

    /// The rise in the cost of the turn on `vertex` if the `toggled_leaps` from it come or go.
    #[inline]
    fn turn_rise(&self, vertex: VertexId, toggled_leaps: u8) -> i32 {
        if self.prices.turn == 0 {
            return 0;
        }
        let leaps = self.leaps[usize::from(vertex)];
        let turns = |leaps: u8| i32::from(self.graph.is_turn[usize::from(leaps)]);
        let squares = self.graph.vertex(vertex).squares.len() as i32;
        (turns(leaps ^ toggled_leaps) - turns(leaps)) * self.prices.turn * squares
    }

    /// The rise in the cost of the turns at both ends of an edge, if it comes or goes.
    #[inline]
    pub fn turn_rise_at_ends(&self, id: HalfEdgeId) -> i32 {
        let out = self.graph.half_edge(id);
        let back = self.graph.half_edge(id.reversed());
        self.turn_rise(back.to, out.leaps) + self.turn_rise(out.to, back.leaps)
    }

    /// The rise in the cost of turns that a [`WormChange::Rotate`] would bring.
    #[inline]
    pub fn turn_rise_of_rotation(&self, added: HalfEdgeId, dropped: HalfEdgeId) -> i32 {
        if self.prices.turn == 0 {
            return 0;
        }
        let leaps = |id| self.graph.half_edge(id).leaps;
        let pivot = self.graph.origin(dropped);
        let new_tail = self.graph.half_edge(dropped).to;
        self.turn_rise(self.tail, leaps(added))
            + self.turn_rise(pivot, leaps(added.reversed()) ^ leaps(dropped))
            + self.turn_rise(new_tail, leaps(dropped.reversed()))
    }

    /// The cycle that `closing` completes and its cost, if it answers the question and costs less
    /// than `to_beat`.
    #[inline]
    pub fn cycle_cheaper_than(
        &mut self,
        closing: HalfEdgeId,
        to_beat: i32,
    ) -> Option<(Cycle, i32)> {
        let least_cost =
            self.cost() + self.turn_rise_at_ends(closing) + self.crossing_cost(closing);
        if least_cost >= to_beat || self.has_forbidden_crossing() {
            return None;
        }
        // The exact cost is only known once the edge is added.
        self.add(closing);
        let is_answer = self.is_twisted == self.graph.needs_twist && !self.has_forbidden_crossing();
        let mut found = None;
        if is_answer && self.cost() < to_beat {
            found = Some((self.held.clone(), self.cost()));
        }
        self.remove(closing);
        found
    }

    /// Whether an uncrossed path is sought, and this one crosses itself. Crossings that have no price
    /// are not counted.
    #[inline]
    fn has_forbidden_crossing(&self) -> bool {
        self.seeks_length() && self.crossing_count > 0
    }

    /// Makes a change, and returns the change that takes it back. `None` for a rotation that drops
    /// the edge towards the head, which would leave a separate loop; nothing has changed then.
    #[inline]
    pub fn apply(&mut self, change: WormChange) -> Option<WormChange> {
        let graph = self.graph;
        match change {
            WormChange::Grow(id) => {
                self.add(id);
                self.tail = graph.half_edge(id).to;
                self.order.push(self.tail);
                self.square_count += 1;
                Some(WormChange::Shrink(id.reversed()))
            }
            WormChange::Shrink(id) => {
                self.remove(id);
                self.tail = graph.half_edge(id).to;
                self.order.pop();
                self.square_count -= 1;
                Some(WormChange::Grow(id.reversed()))
            }
            WormChange::Rotate { added, dropped } => {
                let pivot = graph.half_edge(added).to;
                let (next, segment) = self.order.after(pivot);
                if next != graph.half_edge(dropped).to {
                    return None;
                }
                self.remove(dropped);
                self.add(added);
                self.order.reverse_after(pivot, segment);
                self.tail = next;
                Some(WormChange::Rotate { added: dropped.reversed(), dropped: added.reversed() })
            }
            WormChange::Recut { added, dropped } => {
                // The cut is the half of `dropped` that points towards the tail. It leaves the new
                // tail, and leads to the new head.
                let from = graph.origin(dropped);
                let to = graph.half_edge(dropped).to;
                let is_forwards = from != self.tail && self.order.after(from).0 == to;
                let cut = if is_forwards { dropped } else { dropped.reversed() };
                let new_tail = graph.origin(cut);
                let (new_head, segment) = self.order.after(new_tail);
                self.remove(cut);
                self.add(added);
                self.order.rotate_after(new_tail, segment);
                self.head = new_head;
                self.tail = new_tail;
                Some(WormChange::Recut { added: cut, dropped: added })
            }
            WormChange::SwapEnds => {
                self.order.reverse();
                std::mem::swap(&mut self.head, &mut self.tail);
                Some(WormChange::SwapEnds)
            }
        }
    }

    #[inline]
    fn add(&mut self, id: HalfEdgeId) {
        self.account_for(id, 1);
        for id in [id, id.reversed()] {
            let held = &mut self.held[usize::from(self.graph.origin(id))];
            debug_assert_eq!(held[1], HalfEdgeId::NONE, "a third edge at one vertex");
            // The vertex had one half-edge at most, which moves to the second place.
            *held = [id, held[0]];
        }
    }

    #[inline]
    fn remove(&mut self, id: HalfEdgeId) {
        self.account_for(id, -1);
        for id in [id, id.reversed()] {
            let held = &mut self.held[usize::from(self.graph.origin(id))];
            debug_assert!(held.contains(&id));
            let kept = if held[0] == id { held[1] } else { held[0] };
            *held = [kept, HalfEdgeId::NONE];
        }
    }

    /// Keeps the turns, the crossings and the twist true as the edge `id` comes (`sign` 1) or goes
    /// (-1).
    #[inline]
    fn account_for(&mut self, id: HalfEdgeId, sign: i16) {
        let graph = self.graph;
        if self.prices.turn > 0 {
            self.turn_cost += self.turn_rise_at_ends(id);
            for id in [id, id.reversed()] {
                self.leaps[usize::from(graph.origin(id))] ^= graph.half_edge(id).leaps;
            }
        }
        if self.prices.crossing > 0 {
            for &move_id in &graph.move_ids[id.edge()] {
                self.crossing_count += self.crossings.change(move_id, sign);
            }
        }
        if graph.needs_twist && graph.edges[id.edge()].is_twisted {
            self.is_twisted = !self.is_twisted;
        }
    }
}
