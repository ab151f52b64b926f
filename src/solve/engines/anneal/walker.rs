//! A walker changes one worm at random, and rarely for the worse.
//!
//! In each step the walker lists every change that the tail can make, and draws one by its weight.
//! This is known as rejection-free sampling. On a full board nearly every change is a bad one, so
//! it is several times as quick as to try one at a time. Whenever the tail is next to the head,
//! there is a cycle that may be the best yet.

use arrayvec::ArrayVec;
use fastrand::Rng;

use super::climate::Climate;
use super::graph::{AnnealGraph, Cycle, HalfEdgeId};
use super::order::VertexId;
use super::patch::AnnealPatch;
use super::pattern::Pattern;
use super::worm::{Prices, Worm, WormChange};
use crate::board::Square;

/// The head becomes the tail once in this many steps, on average.
const STEPS_PER_SWAP: u32 = 16;

/// The most changes that a tail can make: two rotations for each of its nine half-edges.
const MOST_CHOICES: usize = 18;

/// The changes that the tail can make, each with its weight.
type WeightedChanges = ArrayVec<(WormChange, u32), MOST_CHOICES>;

#[derive(Clone)]
pub struct Walker<'a> {
    graph: &'a AnnealGraph,
    /// The worm's ends stay within this patch.
    patch: &'a AnnealPatch,
    pattern: &'a Pattern,
    rng: Rng,
    worm: Worm<'a>,
    /// A stack of the changes that take the worm back to where it was last cut.
    undo: Vec<WormChange>,
    steps_since_cut: u32,
    /// The cheapest cycle since the annealer last collected one.
    pub found: Option<Cycle>,
    /// A cycle must cost less than this to be kept in `found`. Keeping one lowers this to its cost.
    pub to_beat: i32,
    /// The sum of the worm's costs at random steps since the walkers were last compared. The lower
    /// it is, the better the walker is doing.
    pub cost_sum: i64,
}

impl<'a> Walker<'a> {
    /// A walker that begins with `cycle`. `None` if that has no edge in `patch` that may be cut.
    pub fn new(
        graph: &'a AnnealGraph,
        patch: &'a AnnealPatch,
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
        walker.keep_if_best(cut);
        walker.keep_tail_off_the_hub();
        Some(walker)
    }

    /// A copy of the walker that draws from `rng`.
    pub fn with_rng(&self, rng: Rng) -> Self {
        Self { rng, ..self.clone() }
    }

    /// Makes `steps` changes.
    pub fn walk(&mut self, steps: u64, climate: &Climate) {
        self.worm.set_crossing_price(climate.prices.crossing);
        for _ in 0..steps {
            self.steps_since_cut += 1;
            if self.steps_since_cut > climate.patience {
                self.roll_back();
            }
            // One draw decides both when the cost is sampled and when the ends are swapped.
            if self.rng.u32(..).is_multiple_of(STEPS_PER_SWAP) {
                self.cost_sum += i64::from(self.worm.cost());
                if Some(self.worm.head) != self.graph.hub {
                    self.make(WormChange::SwapEnds);
                }
            }
            let mut choices = WeightedChanges::new();
            self.list_choices(climate, &mut choices);
            self.make_one_of(&mut choices);
        }
    }

    /// An end can settle in a local minimum far from the other, and then the rest of the path would
    /// never change again. So a worm that has not closed for long goes back to where it was cut.
    fn roll_back(&mut self) {
        while let Some(change) = self.undo.pop() {
            let redo = self.worm.apply(change);
            debug_assert!(redo.is_some());
        }
        self.steps_since_cut = 0;
        self.keep_tail_off_the_hub();
    }

    /// Adds to `choices` each change that the tail can make, weighted by the rise in cost that it
    /// would bring. If the tail can close the cycle, that is also kept if it is the best.
    #[inline]
    fn list_choices(&mut self, climate: &Climate, choices: &mut WeightedChanges) {
        let graph = self.graph;
        let head = self.worm.head;
        let tail = self.worm.tail;
        let pull = HeadPull::new(graph, head, tail, climate.distance_price);
        let mut offer = |change, rise: i32| choices.push((change, climate.weight_of(rise)));

        for &id in &graph.vertex(tail).half_edges {
            let half_edge = graph.half_edge(id);
            let to = half_edge.to;
            let mut edge_cost = self.edge_cost(id, climate);
            if Some(to) == graph.hub {
                edge_cost += climate.spoke_price;
            }
            if id == self.worm.held(tail)[0] {
                // The edge is the one by which the tail came.
                if self.may_shrink(id) {
                    let rise = self.worm.square_price() - edge_cost + pull.rise_on(to);
                    offer(WormChange::Shrink(id), rise);
                }
            } else if to == head {
                // The edge closes the cycle.
                self.keep_if_best(id);
                if let Some(dropped) = self.draw_cut() {
                    let turns =
                        self.worm.turn_rise_at_ends(id) + self.worm.turn_rise_at_ends(dropped);
                    let rise = edge_cost - self.edge_cost(dropped, climate) + turns;
                    offer(WormChange::Recut { added: id, dropped }, rise);
                }
            } else if self.worm.held(to)[0] == HalfEdgeId::NONE {
                // The edge leads to a vertex that is not on the path.
                if self.patch.holds(to) {
                    let rise = edge_cost - self.worm.square_price() + pull.rise_on(to);
                    offer(WormChange::Grow(id), rise);
                }
            } else {
                // The edge leads to the middle of the path. Only one of the two edges there leads
                // towards the tail, but to learn which would take longer than to offer both.
                for dropped in self.worm.held(to) {
                    let old = graph.half_edge(dropped);
                    if old.is_fixed || old.to == tail || !self.patch.holds(old.to) {
                        continue;
                    }
                    let rise = edge_cost - self.edge_cost(dropped, climate)
                        + self.worm.turn_rise_of_rotation(id, dropped)
                        + pull.rise_on(old.to);
                    offer(WormChange::Rotate { added: id, dropped }, rise);
                }
            }
        }
    }

    /// Draws one of `choices` by its weight and makes it. If that is a rotation which cannot be made,
    /// another is drawn.
    #[inline]
    fn make_one_of(&mut self, choices: &mut WeightedChanges) {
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

    /// Makes `change` and notes how to undo it. Returns whether it could be made.
    #[inline]
    fn make(&mut self, change: WormChange) -> bool {
        let Some(undo) = self.worm.apply(change) else { return false };
        if matches!(change, WormChange::Recut { .. }) {
            self.undo.clear();
            self.steps_since_cut = 0;
        } else if self.undo.last() == Some(&change) {
            // The change has undone the one before it.
            self.undo.pop();
        } else {
            self.undo.push(undo);
        }
        true
    }

    /// Swaps the ends if the tail is the hub, which has too many edges to list. As the head, the
    /// hub lets the tail wander freely.
    #[inline]
    fn keep_tail_off_the_hub(&mut self) {
        if Some(self.worm.tail) == self.graph.hub {
            self.make(WormChange::SwapEnds);
        }
    }

    /// Whether the tail may draw back along its half-edge `id`.
    #[inline]
    fn may_shrink(&self, id: HalfEdgeId) -> bool {
        let back = self.graph.half_edge(id);
        self.worm.seeks_length()
            && !self.graph.vertex(self.worm.tail).is_required
            && !back.is_fixed
            && back.to != self.worm.head
            && self.patch.holds(back.to)
    }

    /// Draws an edge at which the cycle could be cut anew. `None` if the draw falls on no edge, or
    /// on one that may not be cut.
    fn draw_cut(&mut self) -> Option<HalfEdgeId> {
        let vertex = match self.graph.hub {
            // The ends of an open path are where it changes most easily.
            Some(hub) if self.rng.bool() => hub,
            _ => self.patch.any_vertex(&mut self.rng),
        };
        let which_of_two = usize::from(self.rng.bool());
        let id = self.worm.held(vertex)[which_of_two];
        let may_cut = id != HalfEdgeId::NONE && self.patch.may_cut(self.graph, id);
        may_cut.then_some(id)
    }

    /// Keeps the cycle that the half-edge `closing` completes, if it is the best so far.
    #[inline]
    fn keep_if_best(&mut self, closing: HalfEdgeId) {
        if let Some((cycle, cost)) = self.worm.cycle_cheaper_than(closing, self.to_beat) {
            self.found = Some(cycle);
            self.to_beat = cost;
        }
    }

    /// What an edge costs by itself, in crossings and against the pattern. Turns depend on two edges.
    #[inline]
    fn edge_cost(&self, id: HalfEdgeId, climate: &Climate) -> i32 {
        // A product, since a branch here would be hard to predict.
        let against_pattern = i32::from(self.pattern.is_against(id));
        self.worm.crossing_cost(id) + climate.pattern_price * against_pattern
    }
}

/// A cost for the distance between the tail and the head, which keeps them meeting.
struct HeadPull<'a> {
    graph: &'a AnnealGraph,
    /// The head and its images. The hub has none, and pulls at nothing.
    heads: &'a [Square],
    price: i32,
    present_distance: i32,
}

impl<'a> HeadPull<'a> {
    #[inline]
    fn new(graph: &'a AnnealGraph, head: VertexId, tail: VertexId, price: i32) -> Self {
        let mut pull =
            Self { graph, heads: &graph.vertex(head).squares, price, present_distance: 0 };
        pull.present_distance = pull.distance_of(tail);
        pull
    }

    /// The rise in cost if the tail goes to the vertex `tail`.
    #[inline]
    fn rise_on(&self, tail: VertexId) -> i32 {
        self.price * (self.distance_of(tail) - self.present_distance)
    }

    /// The rows plus the columns from `tail` to the nearest image of the head. It is 0 if either is
    /// the hub.
    #[inline]
    fn distance_of(&self, tail: VertexId) -> i32 {
        let Some(here) = self.graph.vertex(tail).squares.first() else { return 0 };
        let distance = |head: &Square| head.manhattan_distance(*here);
        let nearest = match self.heads {
            // The usual case is worth its own arm, since this runs a dozen times in each step.
            [head] => distance(head),
            heads => heads.iter().map(distance).min().unwrap_or(0),
        };
        nearest as i32
    }
}
