//! One worm that changes by chance, and rarely for the worse.
//!
//! In each step the walker lists every change that the tail can make, and draws one by its weight.
//! On a full board nearly every change is a bad one, so this is several times as quick as to try
//! one at a time. Whenever the tail is next to the head, there is a cycle that may be the best yet.

use arrayvec::ArrayVec;
use fastrand::Rng;

use super::climate::Climate;
use super::graph::{Cycle, Graph, HalfEdgeId};
use super::order::VertexId;
use super::patch::Patch;
use super::pattern::Pattern;
use super::worm::{Change, Prices, Worm};
use crate::board::Square;

/// The head becomes the tail once in this many steps.
const STEPS_PER_SWAP: u32 = 16;

/// Two rotations for each of a vertex's half-edges.
const MOST_CHOICES: usize = 18;

/// The changes that the tail can make, each with its weight.
type Choices = ArrayVec<(Change, u32), MOST_CHOICES>;

#[derive(Clone)]
pub struct Walker<'a> {
    graph: &'a Graph,
    /// The worm's ends stay within this.
    patch: &'a Patch,
    pattern: &'a Pattern,
    rng: Rng,
    worm: Worm<'a>,
    /// What takes the worm back to where it was last cut, the last change first to be undone.
    undo: Vec<Change>,
    steps_since_cut: u32,
    /// The last cycle that cost less than `to_beat`, which is then its cost.
    pub found: Option<Cycle>,
    pub to_beat: i32,
    /// The sum of the worm's costs from time to time, by which walkers are compared.
    pub cost_sum: i64,
}

impl<'a> Walker<'a> {
    /// `None` if the cycle has no edge in the patch that may be cut.
    pub fn new(
        graph: &'a Graph,
        patch: &'a Patch,
        pattern: &'a Pattern,
        prices: Prices,
        cycle: &[HalfEdgeId],
    ) -> Option<Self> {
        let cut = cycle.iter().copied().rfind(|&id| patch.may_cut(graph, id))?;
        let mut walker = Self {
            graph,
            patch,
            pattern,
            rng: Rng::with_seed(0),
            worm: Worm::new(graph, prices, cycle, cut),
            undo: Vec::new(),
            steps_since_cut: 0,
            found: None,
            to_beat: i32::MAX,
            cost_sum: 0,
        };
        walker.note(cut);
        walker.keep_tail_off_the_hub();
        Some(walker)
    }

    pub fn with_rng(&self, rng: Rng) -> Self {
        Self { rng, ..self.clone() }
    }

    pub fn walk(&mut self, steps: u64, climate: &Climate) {
        self.worm.set_crossing_price(climate.prices.crossing);
        for _ in 0..steps {
            self.steps_since_cut += 1;
            if self.steps_since_cut > climate.patience {
                self.roll_back();
            }
            if self.rng.u32(..).is_multiple_of(STEPS_PER_SWAP) {
                self.cost_sum += i64::from(self.worm.cost());
                if Some(self.worm.head) != self.graph.hub {
                    self.make(Change::SwapEnds);
                }
            }
            let mut choices = Choices::new();
            self.list_choices(climate, &mut choices);
            self.make_one_of(&mut choices);
        }
    }

    /// An end can settle in a hollow far from the other, and then the rest of the path would never
    /// change again. So a worm that has not closed for long goes back to where it was cut.
    fn roll_back(&mut self) {
        while let Some(change) = self.undo.pop() {
            let redo = self.worm.apply(change);
            debug_assert!(redo.is_some());
        }
        self.steps_since_cut = 0;
        self.keep_tail_off_the_hub();
    }

    /// Offers each change that the tail can make, with the rise in cost that it would bring.
    #[inline]
    fn list_choices(&mut self, climate: &Climate, choices: &mut Choices) {
        let graph = self.graph;
        let (head, tail) = (self.worm.head, self.worm.tail);
        let pull = Pull::new(graph, head, tail, climate.distance_price);
        let mut offer = |change, rise: i32| choices.push((change, climate.weight_of(rise)));

        for &id in &graph.vertex(tail).half_edges {
            let half_edge = graph.half_edge(id);
            let to = half_edge.to;
            let mut edge_cost = self.edge_cost(id, climate);
            if Some(to) == graph.hub {
                edge_cost += climate.spoke_price;
            }
            if id == self.worm.held(tail)[0] {
                if self.may_shrink(id) {
                    let rise = self.worm.square_price() - edge_cost + pull.rise_on(to);
                    offer(Change::Shrink(id), rise);
                }
            } else if to == head {
                self.note(id);
                if let Some(dropped) = self.draw_cut() {
                    let turns =
                        self.worm.turn_rise_at_ends(id) + self.worm.turn_rise_at_ends(dropped);
                    let rise = edge_cost - self.edge_cost(dropped, climate) + turns;
                    offer(Change::Recut { added: id, dropped }, rise);
                }
            } else if self.worm.held(to)[0] == HalfEdgeId::NONE {
                if self.patch.holds(to) {
                    let rise = edge_cost - self.worm.square_price() + pull.rise_on(to);
                    offer(Change::Grow(id), rise);
                }
            } else {
                // Only one of the two leads towards the tail, but to learn which would take longer
                // than to offer both.
                for dropped in self.worm.held(to) {
                    let old = graph.half_edge(dropped);
                    if old.is_fixed || old.to == tail || !self.patch.holds(old.to) {
                        continue;
                    }
                    let rise = edge_cost - self.edge_cost(dropped, climate)
                        + self.worm.turn_rise_of_rotation(id, dropped)
                        + pull.rise_on(old.to);
                    offer(Change::Rotate { added: id, dropped }, rise);
                }
            }
        }
    }

    #[inline]
    fn make_one_of(&mut self, choices: &mut Choices) {
        let mut total: u32 = choices.iter().map(|&(_, weight)| weight).sum();
        while total > 0 {
            let mut draw = self.rng.u32(..total);
            let mut place = 0;
            while draw >= choices[place].1 {
                draw -= choices[place].1;
                place += 1;
            }
            let (change, weight) = choices.swap_remove(place);
            if self.make(change) {
                self.keep_tail_off_the_hub();
                return;
            }
            total -= weight;
        }
    }

    /// Returns whether the change could be made.
    #[inline]
    fn make(&mut self, change: Change) -> bool {
        let Some(undo) = self.worm.apply(change) else { return false };
        if matches!(change, Change::Recut { .. }) {
            self.undo.clear();
            self.steps_since_cut = 0;
        } else if self.undo.last() == Some(&change) {
            self.undo.pop();
        } else {
            self.undo.push(undo);
        }
        true
    }

    /// The hub has too many edges to list. As the head, it lets the tail wander freely.
    #[inline]
    fn keep_tail_off_the_hub(&mut self) {
        if Some(self.worm.tail) == self.graph.hub {
            self.make(Change::SwapEnds);
        }
    }

    #[inline]
    fn may_shrink(&self, id: HalfEdgeId) -> bool {
        let back = self.graph.half_edge(id);
        self.worm.seeks_length()
            && !self.graph.vertex(self.worm.tail).is_required
            && !back.is_fixed
            && back.to != self.worm.head
            && self.patch.holds(back.to)
    }

    /// An edge at which the cycle could be cut anew, or `None` if the draw has missed.
    fn draw_cut(&mut self) -> Option<HalfEdgeId> {
        let vertex = match self.graph.hub {
            // The ends of an open path are where it changes most easily.
            Some(hub) if self.rng.bool() => hub,
            _ => self.patch.any_vertex(&mut self.rng),
        };
        let id = self.worm.held(vertex)[usize::from(self.rng.bool())];
        (id != HalfEdgeId::NONE && self.patch.may_cut(self.graph, id)).then_some(id)
    }

    /// Keeps the cycle that this half-edge closes, if it is the best so far.
    #[inline]
    fn note(&mut self, closing: HalfEdgeId) {
        if let Some((cycle, cost)) = self.worm.cycle_below(closing, self.to_beat) {
            self.found = Some(cycle);
            self.to_beat = cost;
        }
    }

    #[inline]
    fn edge_cost(&self, id: HalfEdgeId, climate: &Climate) -> i32 {
        let against_pattern = i32::from(self.pattern.is_against(id));
        self.worm.crossing_cost(id) + climate.pattern_price * against_pattern
    }
}

/// A cost for the distance between the tail and the head, which keeps them meeting.
struct Pull<'a> {
    graph: &'a Graph,
    /// The head and its images. The hub has none, and pulls at nothing.
    heads: &'a [Square],
    price: i32,
    present_distance: i32,
}

impl<'a> Pull<'a> {
    #[inline]
    fn new(graph: &'a Graph, head: VertexId, tail: VertexId, price: i32) -> Self {
        let mut pull =
            Self { graph, heads: &graph.vertex(head).squares, price, present_distance: 0 };
        pull.present_distance = pull.distance_of(tail);
        pull
    }

    /// The rise in cost if the tail goes to this vertex.
    #[inline]
    fn rise_on(&self, tail: VertexId) -> i32 {
        self.price * (self.distance_of(tail) - self.present_distance)
    }

    #[inline]
    fn distance_of(&self, tail: VertexId) -> i32 {
        let Some(here) = self.graph.vertex(tail).squares.first() else { return 0 };
        let distance = |head: &Square| head.row.abs_diff(here.row) + head.col.abs_diff(here.col);
        let nearest = match self.heads {
            // The usual case is worth its own arm, since this runs a dozen times in each step.
            [head] => distance(head),
            heads => heads.iter().map(distance).min().unwrap_or(0),
        };
        nearest as i32
    }
}
