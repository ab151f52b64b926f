//! Warnsdorff's rule on a folded board. At a dead end the head joins a visited neighbour, and the
//! path beyond that is reversed, which gives it a new head (Pósa's rotation).

use std::collections::VecDeque;

use fastrand::Rng;

use super::fold::Folded;
use crate::solve::engines::graph::{EdgeIndex, EdgeStatus, Link, Rules, VertexIndex};
use crate::solve::{Limits, PortableRng, SearchLog, Stop};

/// Rotations after which the other end of the path gets its turn, beyond the distance to go.
const SPARE_ROTATIONS: u32 = 200;

/// How much further than the head the distances are worked out.
const DETOUR: u32 = 8;

/// A rotation only reverses part of the path, so it counts as one tick for this many vertices.
const VERTICES_PER_TICK: usize = 8;

/// A vertex, and whether the path has reached it by an odd number of twists.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Spot {
    vertex: VertexIndex,
    is_odd: bool,
}

/// A path that grows at its head. It never leaves out a forced edge, nor breaks one.
struct Walk<'a> {
    folded: &'a Folded,
    rules: &'a Rules<'a>,
    /// The path, which is never empty. The last spot is the head.
    spots: Vec<Spot>,
    /// Each edge joins the spot with the same index to the next.
    edges: Vec<EdgeIndex>,
    /// The index in `spots` of each vertex that the path has visited.
    places: Vec<Option<u32>>,
}

/// A way to give a stuck path a new head.
struct PosaRotation {
    /// It leads from the head to the pivot.
    edge: EdgeIndex,
    /// The index of the spot after which the path is reversed.
    pivot: usize,
    /// Whether the reversed part gives way to its image.
    flips: bool,
    new_head: Spot,
}

/// Returns the edges of a cycle that unfolds into a tour, or `None` after about `budget` rotations.
pub fn search(
    folded: &Folded,
    rules: &Rules<'_>,
    mut budget: u64,
    rng: &mut Rng,
    limits: &mut Limits,
    log: &SearchLog,
) -> Result<Option<Vec<EdgeIndex>>, Stop> {
    let vertex_count = folded.graph.vertex_count();
    let undecided: Vec<VertexIndex> =
        folded.graph.vertices().filter(|&vertex| rules.open_edges(vertex) > 0).collect();
    let Some(first) = rng.pick(undecided) else { return Ok(None) };
    let mut walk = Walk::new(folded, rules, first);
    while budget > 0 {
        while let Some(link) = walk.way_on(rng) {
            walk.extend(link);
        }
        if let Some(edge) = walk.closing_edge() {
            walk.edges.push(edge);
            return Ok(Some(walk.edges));
        }
        let mut distances = GoalDistances::new(&walk);
        let mut rotations_left = SPARE_ROTATIONS + 2 * distances.furthest;
        while walk.is_stuck() && rotations_left > 0 {
            let Some(rotation) = walk.best_rotation(&distances, rng) else { break };
            walk.rotate(&rotation);
            distances.discourage(rotation.new_head);
            limits.tick_search(vertex_count / VERTICES_PER_TICK, log)?;
            rotations_left -= 1;
            budget = budget.saturating_sub(1);
        }
        if walk.is_stuck() {
            // The other end of the path becomes the head.
            walk.reverse_from(0, false);
        }
        limits.tick_search(vertex_count, log)?;
        budget = budget.saturating_sub(1);
    }
    Ok(None)
}

impl<'a> Walk<'a> {
    fn new(folded: &'a Folded, rules: &'a Rules<'a>, first: VertexIndex) -> Self {
        let mut places = vec![None; folded.graph.vertex_count()];
        places[first as usize] = Some(0);
        let spots = vec![Spot { vertex: first, is_odd: false }];
        Self { folded, rules, spots, edges: Vec::new(), places }
    }

    fn head(&self) -> Spot {
        self.spots[self.spots.len() - 1]
    }

    /// Whether the path has visited every vertex.
    fn is_whole(&self) -> bool {
        self.spots.len() == self.places.len()
    }

    fn is_stuck(&self) -> bool {
        self.free_links(self.head().vertex).next().is_none() && self.closing_edge().is_none()
    }

    /// The links of `vertex` that are not banned.
    fn links(&self, vertex: VertexIndex) -> impl Iterator<Item = Link> {
        let links = self.folded.graph.links(vertex).iter().copied();
        links.filter(|link| self.rules.status(link.edge) != EdgeStatus::Banned)
    }

    /// The links from `vertex` to unvisited vertices.
    fn free_links(&self, vertex: VertexIndex) -> impl Iterator<Item = Link> {
        self.links(vertex).filter(|link| self.places[link.to as usize].is_none())
    }

    /// Where `link` leads from the spot `from`.
    fn across(&self, from: Spot, link: Link) -> Spot {
        Spot { vertex: link.to, is_odd: from.is_odd != self.folded.is_twisted(link.edge) }
    }

    /// The link by which the head goes on: a forced one, or else the one to the vertex with the
    /// fewest ways on.
    fn way_on(&self, rng: &mut Rng) -> Option<Link> {
        let rank = |link: &Link| {
            let is_optional = self.rules.is_open(link.edge);
            (is_optional, self.free_links(link.to).count(), rng.u8(..))
        };
        self.free_links(self.head().vertex).min_by_key(rank)
    }

    fn extend(&mut self, link: Link) {
        self.places[link.to as usize] = Some(self.spots.len() as u32);
        self.spots.push(self.across(self.head(), link));
        self.edges.push(link.edge);
    }

    /// An edge that closes the whole path into a cycle that unfolds into one tour.
    fn closing_edge(&self) -> Option<EdgeIndex> {
        if !self.is_whole() {
            return None;
        }
        let head = self.head();
        let closes = |&link: &Link| {
            self.edges.last() != Some(&link.edge) && self.would_close(self.across(head, link))
        };
        self.links(head.vertex).find(closes).map(|link| link.edge)
    }

    /// Whether a whole path that went on to `spot` would be a cycle that unfolds into one tour.
    fn would_close(&self, spot: Spot) -> bool {
        let first = self.spots[0];
        spot.vertex == first.vertex && self.folded.unfolds(spot.is_odd != first.is_odd)
    }

    /// The rotation whose new head is nearest to a way on. The path must be stuck.
    fn best_rotation(&self, distances: &GoalDistances, rng: &mut Rng) -> Option<PosaRotation> {
        let head = self.head();
        let rotations = self.links(head.vertex).filter_map(|link| {
            let pivot = self.places[link.to as usize]? as usize;
            let broken = self.edges[pivot];
            if broken == link.edge || !self.rules.is_open(broken) {
                return None;
            }
            let flips = self.across(head, link) != self.spots[pivot];
            let mut new_head = self.spots[pivot + 1];
            new_head.is_odd ^= flips;
            Some(PosaRotation { edge: link.edge, pivot, flips, new_head })
        });
        rotations.min_by_key(|rotation| (distances.of(rotation.new_head), rng.u8(..)))
    }

    fn rotate(&mut self, rotation: &PosaRotation) {
        self.reverse_from(rotation.pivot + 1, rotation.flips);
        self.edges[rotation.pivot] = rotation.edge;
        debug_assert!(self.head() == rotation.new_head);
    }

    /// Reverses the path from the index `first` on. If it `flips`, that part gives way to its image.
    fn reverse_from(&mut self, first: usize, flips: bool) {
        self.spots[first..].reverse();
        self.edges[first..].reverse();
        for (spot, place) in self.spots[first..].iter_mut().zip(first as u32..) {
            spot.is_odd ^= flips;
            self.places[spot.vertex as usize] = Some(place);
        }
    }
}

/// The moves from each spot to an unvisited vertex or, once there is none, to where the cycle
/// closes. Only odd numbers count: a rotation takes the head two moves, and it must end one away.
struct GoalDistances {
    /// For each spot the least even number, and the least odd.
    moves: Vec<[u32; 2]>,
    furthest: u32,
}

impl GoalDistances {
    /// The distance of a spot that the search did not reach. It leaves room to be added to.
    const FAR: u32 = u32::MAX / 2;

    /// Searches breadth first from the goals, until it is [`DETOUR`] moves past the head.
    fn new(walk: &Walk<'_>) -> Self {
        let mut queue = VecDeque::new();
        for vertex in walk.folded.graph.vertices() {
            for is_odd in [false, true] {
                let spot = Spot { vertex, is_odd };
                let is_goal = if walk.is_whole() {
                    walk.would_close(spot)
                } else {
                    walk.places[vertex as usize].is_none()
                };
                if is_goal {
                    queue.push_back((spot, 0));
                }
            }
        }
        let mut distances =
            Self { moves: vec![[Self::FAR; 2]; 2 * walk.places.len()], furthest: 0 };
        while let Some((spot, moves)) = queue.pop_front()
            && moves <= distances.of(walk.head()) + DETOUR
        {
            distances.furthest = moves;
            let next_parity = (moves as usize + 1) % 2;
            for link in walk.links(spot.vertex).filter(|link| walk.rules.is_open(link.edge)) {
                let next = walk.across(spot, link);
                let known = &mut distances.moves[Self::index(next)][next_parity];
                if *known == Self::FAR {
                    *known = moves + 1;
                    queue.push_back((next, moves + 1));
                }
            }
        }
        distances
    }

    /// The least odd number of moves from `spot` to a goal.
    fn of(&self, spot: Spot) -> u32 {
        self.moves[Self::index(spot)][1]
    }

    /// Makes `spot` seem further away each time that the head has been there, so that the head
    /// cannot be trapped.
    fn discourage(&mut self, spot: Spot) {
        self.moves[Self::index(spot)][1] += 2;
    }

    fn index(spot: Spot) -> usize {
        2 * spot.vertex as usize + usize::from(spot.is_odd)
    }
}
