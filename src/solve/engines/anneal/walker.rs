//! One path that changes by chance, and rarely for the worse.
//!
//! Its tail is joined to a neighbour on the path, and all beyond that neighbour is reversed: one
//! edge comes and one goes. Where it may, the tail also grows and shrinks. When the tail meets the
//! head, the cycle is noted, and cut at another place.

use fastrand::Rng;

use super::crossings::Crossings;
use super::order::{PathOrder, SiteId};
use super::patch::Patch;
use super::terrain::{Cycle, NO_WAY, Terrain, Way, WayId};
use super::weave::Weave;

/// The head becomes the tail once in so many tries.
const TRIES_PER_SWAP: u64 = 32;

/// What a crossing, a turn and a square that is left out cost, and a row or column between the ends.
#[derive(Clone, Copy, Default)]
pub struct Prices {
    pub crossing: i32,
    pub turn: i32,
    pub square: i32,
    pub distance: i32,
    /// A move that goes against the weave. It guides the walker, and is no part of a path's cost.
    pub against_weave: i32,
}

/// For each rise in cost, the part of `u32::MAX` that is the chance of taking it.
pub type Odds = [u32; 1024];

#[derive(Clone)]
pub struct Walker<'a> {
    terrain: &'a Terrain,
    /// Its ends stay here.
    patch: &'a Patch,
    weave: &'a Weave,
    prices: Prices,
    rng: Rng,
    order: PathOrder,
    head: SiteId,
    tail: SiteId,
    /// Each site's ways along the path. An end has only the first, and a site off the path none.
    held: Vec<[WayId; 2]>,
    leaps: Vec<u8>,
    crossings: Crossings,
    crossed: i32,
    /// Of turns and squares.
    other_costs: i32,
    is_twisted: bool,
    /// The last cycle that cost less than `to_beat`, which is then its cost.
    pub found: Option<Cycle>,
    pub to_beat: i32,
    /// The sum of its costs from time to time, by which walkers are compared.
    pub burden: i64,
}

impl<'a> Walker<'a> {
    /// It begins with the cycle of these ways. `None` if they make none that the patch can change.
    pub fn new(
        terrain: &'a Terrain,
        patch: &'a Patch,
        weave: &'a Weave,
        prices: Prices,
        ways: &[WayId],
    ) -> Option<Self> {
        let count = terrain.sites.len();
        let may_go = |&&way: &&WayId| {
            !terrain.way(way).is_fixed
                && [way, way ^ 1].iter().all(|&it| patch.holds(terrain.way(it).to))
        };
        let last = *ways.iter().rfind(may_go).filter(|_| terrain.is_cycle(ways))?;
        let mut new = Self {
            terrain,
            patch,
            weave,
            prices,
            rng: Rng::with_seed(0),
            order: PathOrder::new(&[0], count),
            head: terrain.way(last).to,
            tail: terrain.way(last ^ 1).to,
            held: vec![[NO_WAY; 2]; count],
            leaps: vec![0; count],
            crossings: terrain.crossings.clone(),
            crossed: 0,
            other_costs: 0,
            is_twisted: false,
            found: None,
            to_beat: i32::MAX,
            burden: 0,
        };
        ways.iter().filter(|&&way| way != last).for_each(|&way| new.change(way, true));
        let onward = |&way: &WayId| {
            new.held[usize::from(terrain.way(way).to)]
                .into_iter()
                .find(|&it| it != way ^ 1 && it != NO_WAY)
        };
        let path = Vec::from_iter(
            std::iter::successors(Some(last), onward).map(|way| terrain.way(way).to),
        );
        let squares: usize = path.iter().map(|&site| terrain.site(site).squares.len()).sum();
        new.other_costs -= prices.square * squares as i32;
        new.order = PathOrder::new(&path, count);
        new.note(last);
        Some(new)
    }

    pub fn with_rng(&self, rng: Rng) -> Self {
        Self { rng, ..self.clone() }
    }

    fn cost(&self) -> i32 {
        self.prices.crossing * self.crossed + self.other_costs
    }

    /// The prices of turns and squares must stay as they were.
    pub fn walk(&mut self, tries: u64, prices: Prices, odds: &Odds) {
        self.prices = prices;
        for _ in 0..tries {
            // Its upper half decides whether a change is taken, and the lower which is tried.
            let dice = self.rng.u64(..);
            let is_taken = |rise: i32| {
                odds.get(rise.max(0) as usize).is_some_and(|&it| (dice >> 32) as u32 <= it)
            };
            let ways = &self.terrain.site(self.tail).ways;
            let way = ways[((dice & 0xffff) as usize * ways.len()) >> 16];
            let to = self.terrain.way(way).to;
            if (dice >> 16).is_multiple_of(TRIES_PER_SWAP) {
                self.burden += i64::from(self.cost());
                self.swap_ends();
            } else if way == self.held[usize::from(self.tail)][0] {
                self.shrink(way, is_taken);
            } else if to == self.head {
                self.close(way, is_taken);
            } else if self.held[usize::from(to)][0] == NO_WAY {
                self.grow(way, is_taken);
            } else {
                self.rejoin(way, is_taken);
            }
        }
    }

    /// The hub stays the head where the path's own end is free to wander.
    fn swap_ends(&mut self) {
        if Some(self.head) != self.terrain.hub {
            self.order.reverse();
            std::mem::swap(&mut self.head, &mut self.tail);
        }
    }

    #[inline]
    fn rejoin(&mut self, way: WayId, is_taken: impl Fn(i32) -> bool) {
        let (terrain, site) = (self.terrain, self.terrain.way(way).to);
        let joining = self.rise(self.tail, way) + self.crossing_cost(way) - self.pull(self.tail);
        let leaps = self.leaps[usize::from(site)];
        let is_good = self.held[usize::from(site)].map(|dropped| {
            let (old, new) = (terrain.way(dropped), terrain.way(way ^ 1));
            let here =
                self.turn_cost(site, leaps ^ old.leaps ^ new.leaps) - self.turn_cost(site, leaps);
            let parting =
                self.rise(old.to, dropped ^ 1) - self.crossing_cost(dropped) + self.pull(old.to);
            !old.is_fixed && is_taken(joining + here + parting)
        });
        // Most tries end here, before the order is looked at.
        if is_good == [false; 2] {
            return;
        }
        let (next, stretch) = self.order.after(site);
        let side = usize::from(terrain.way(self.held[usize::from(site)][0]).to != next);
        if is_good[side] && next != self.tail && self.patch.holds(next) {
            self.change(self.held[usize::from(site)][side], false);
            self.change(way, true);
            self.order.reverse_after(site, stretch);
            self.tail = next;
        }
    }

    fn grow(&mut self, way: WayId, is_taken: impl Fn(i32) -> bool) {
        let site = self.terrain.way(way).to;
        let rise =
            self.crossing_cost(way) - self.prices.square + self.pull(site) - self.pull(self.tail);
        if is_taken(rise) && self.patch.holds(site) {
            self.change(way, true);
            self.other_costs -= self.prices.square;
            self.order.push(site);
            self.tail = site;
        }
    }

    fn shrink(&mut self, way: WayId, is_taken: impl Fn(i32) -> bool) {
        let back = self.terrain.way(way);
        let may_go = self.prices.square > 0
            && !self.terrain.site(self.tail).is_required
            && !back.is_fixed
            && back.to != self.head
            && self.patch.holds(back.to);
        if may_go
            && is_taken(
                self.prices.square - self.crossing_cost(way) + self.pull(back.to)
                    - self.pull(self.tail),
            )
        {
            self.change(way, false);
            self.other_costs += self.prices.square;
            self.order.pop();
            self.tail = back.to;
        }
    }

    fn close(&mut self, way: WayId, is_taken: impl Fn(i32) -> bool) {
        let closing =
            self.rise(self.tail, way) + self.rise(self.head, way ^ 1) + self.crossing_cost(way);
        if self.cost() + closing - self.weave_cost(way) < self.to_beat {
            self.note(way);
        }
        let is_wandering = self.prices.square > 0
            && Some(self.head) == self.terrain.hub
            && self.terrain.site(self.head).ways.len() > 2;
        let site = if is_wandering { self.head } else { self.patch.any_site(&mut self.rng) };
        if site == self.tail || self.held[usize::from(site)][0] == NO_WAY {
            return;
        }
        let (next, stretch) = self.order.after(site);
        let held = self.held[usize::from(site)];
        let cut = held[usize::from(self.terrain.way(held[0]).to != next)];
        let parting = self.rise(site, cut) + self.rise(next, cut ^ 1) - self.crossing_cost(cut);
        if !self.terrain.way(cut).is_fixed && self.patch.holds(next) && is_taken(closing + parting)
        {
            self.change(cut, false);
            self.change(way, true);
            self.order.rotate_after(site, stretch);
            (self.head, self.tail) = (next, site);
            if Some(site) == self.terrain.hub {
                self.swap_ends();
            }
        }
    }

    /// Keeps the cycle that this way closes, if it is sound and the best so far.
    fn note(&mut self, way: WayId) {
        self.change(way, true);
        let is_sound = self.is_twisted == self.terrain.needs_twist
            && (self.prices.square == 0 || self.crossed == 0);
        if is_sound && self.cost() < self.to_beat {
            self.to_beat = self.cost();
            self.found = Some(self.held.clone());
        }
        self.change(way, false);
    }

    /// Adds an edge, or takes it out.
    #[inline]
    fn change(&mut self, way: WayId, is_added: bool) {
        for way in [way, way ^ 1] {
            let site = self.terrain.way(way ^ 1).to;
            self.other_costs += self.rise(site, way);
            self.leaps[usize::from(site)] ^= self.terrain.way(way).leaps;
            let [first, second] = self.held[usize::from(site)];
            self.held[usize::from(site)] = if is_added {
                [way, first]
            } else {
                [if first == way { second } else { first }, NO_WAY]
            };
        }
        let edge = way as usize / 2;
        if self.prices.crossing > 0 {
            for &id in &self.terrain.move_ids[edge] {
                self.crossed += self.crossings.change(id, if is_added { 1 } else { -1 });
            }
        }
        self.is_twisted ^= self.terrain.needs_twist && self.terrain.edges[edge].is_twisted;
    }

    /// In the cost of a site's turn, if a way from it comes or goes.
    #[inline]
    fn rise(&self, site: SiteId, way: WayId) -> i32 {
        let leaps = self.leaps[usize::from(site)];
        self.turn_cost(site, leaps ^ self.terrain.way(way).leaps) - self.turn_cost(site, leaps)
    }

    #[inline]
    fn turn_cost(&self, site: SiteId, leaps: u8) -> i32 {
        i32::from(self.terrain.is_turn[usize::from(leaps)])
            * self.prices.turn
            * self.terrain.site(site).squares.len() as i32
    }

    /// Under a symmetry it leaves out how the edge crosses its own images, and so is only a guide.
    #[inline]
    fn crossing_cost(&self, way: WayId) -> i32 {
        let Way { first_move, moves, .. } = self.terrain.way(way);
        self.prices.crossing * self.crossings.of(first_move) * i32::from(moves)
            + self.weave_cost(way)
    }

    #[inline]
    fn weave_cost(&self, way: WayId) -> i32 {
        self.prices.against_weave * i32::from(self.weave.is_against(way))
    }

    /// The cost of a tail so far from the head. It keeps them meeting.
    #[inline]
    fn pull(&self, tail: SiteId) -> i32 {
        let Some(here) = self.terrain.site(tail).squares.first() else { return 0 };
        let distances = self
            .terrain
            .site(self.head)
            .squares
            .iter()
            .map(|it| it.row.abs_diff(here.row) + it.col.abs_diff(here.col));
        self.prices.distance * distances.min().unwrap_or(0) as i32
    }
}
