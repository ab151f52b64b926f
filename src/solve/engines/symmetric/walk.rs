//! Warnsdorff's rule on a folded board. At a dead end the head joins a visited neighbour, and the
//! path beyond that is reversed, which gives it a new head (Pósa's rotation).

use std::collections::VecDeque;

use fastrand::Rng;

use super::fold::Folded;
use crate::solve::engines::graph::{Edge, EdgeStatus, Link, Rules, Vertex};
use crate::solve::{Limits, PortableRng, Stop};

/// Rotations after which the other end of the path gets its turn, beyond the distance to go.
const SPARE_ROTATIONS: u32 = 200;

/// How much further than the head the distances are worked out.
const DETOUR: u32 = 8;

/// A vertex, and whether the path has reached it by an odd number of twists.
type Spot = (Vertex, bool);

/// It never leaves out a forced edge, nor breaks one.
struct Walk<'a> {
    folded: &'a Folded,
    rules: &'a Rules<'a>,
    spots: Vec<Spot>,
    /// Each joins the spot in its place to the next.
    edges: Vec<Edge>,
    /// Of each vertex in `spots`.
    places: Vec<Option<u32>>,
}

/// Makes at most about `budget` rotations.
pub fn search(
    folded: &Folded,
    rules: &Rules<'_>,
    mut budget: u64,
    rng: &mut Rng,
    limits: &mut Limits,
) -> Result<Option<Vec<Edge>>, Stop> {
    let count = folded.graph.vertex_count();
    let loose = folded.graph.vertices().filter(|&vertex| rules.open_edges(vertex) > 0);
    let Some(first) = rng.pick(Vec::from_iter(loose)) else { return Ok(None) };
    let mut walk = Walk {
        folded,
        rules,
        spots: vec![(first, false)],
        edges: Vec::new(),
        places: vec![None; count],
    };
    walk.places[first as usize] = Some(0);
    while budget > 0 {
        while let Some(link) = walk.way_on(rng) {
            walk.extend(link);
        }
        if let Some(edge) = walk.closing_edge() {
            walk.edges.push(edge);
            return Ok(Some(walk.edges));
        }
        let mut distances = Distances::new(&walk);
        let mut rotations_left = SPARE_ROTATIONS + 2 * distances.furthest;
        while walk.is_stuck() && rotations_left > 0 && walk.rotate(&mut distances, rng) {
            limits.tick(count / 8)?;
            rotations_left -= 1;
            budget = budget.saturating_sub(1);
        }
        if walk.is_stuck() {
            walk.reverse_from(0, false);
        }
        limits.tick(count)?;
        budget = budget.saturating_sub(1);
    }
    Ok(None)
}

impl Walk<'_> {
    fn head(&self) -> Spot {
        self.spots[self.spots.len() - 1]
    }

    fn is_whole(&self) -> bool {
        self.spots.len() == self.places.len()
    }

    fn is_stuck(&self) -> bool {
        self.free_links(self.head().0).next().is_none() && self.closing_edge().is_none()
    }

    fn links(&self, vertex: Vertex) -> impl Iterator<Item = Link> {
        let links = self.folded.graph.links(vertex).iter().copied();
        links.filter(|link| self.rules.status(link.edge) != EdgeStatus::Banned)
    }

    fn free_links(&self, vertex: Vertex) -> impl Iterator<Item = Link> {
        self.links(vertex).filter(|link| self.places[link.to as usize].is_none())
    }

    /// Where a link leads from a spot.
    fn across(&self, (_, is_odd): Spot, link: Link) -> Spot {
        (link.to, is_odd != self.folded.is_twisted(link.edge))
    }

    /// A forced edge, or else the one to the vertex with the fewest ways on.
    fn way_on(&self, rng: &mut Rng) -> Option<Link> {
        let rank = |link: &Link| {
            (self.rules.is_open(link.edge), self.free_links(link.to).count(), rng.u8(..))
        };
        self.free_links(self.head().0).min_by_key(rank)
    }

    fn extend(&mut self, link: Link) {
        self.places[link.to as usize] = Some(self.spots.len() as u32);
        self.spots.push(self.across(self.head(), link));
        self.edges.push(link.edge);
    }

    fn closing_edge(&self) -> Option<Edge> {
        let (head, (first, is_odd)) = (self.head(), self.spots[0]);
        let closes = |&link: &Link| {
            link.to == first
                && self.edges.last() != Some(&link.edge)
                && self.folded.unfolds(self.across(head, link).1 != is_odd)
        };
        self.is_whole().then(|| self.links(head.0).find(closes))?.map(|link| link.edge)
    }

    /// Makes the rotation whose new head is nearest to a way on, if there is any.
    fn rotate(&mut self, distances: &mut Distances, rng: &mut Rng) -> bool {
        let head = self.head();
        let rotations = self.links(head.0).filter_map(|link| {
            let place = self.places[link.to as usize]? as usize;
            let broken = self.edges[place];
            let flips = self.across(head, link) != self.spots[place];
            let (vertex, is_odd) = self.spots[place + 1];
            let is_allowed = broken != link.edge && self.rules.is_open(broken);
            is_allowed.then_some((link.edge, place, flips, (vertex, is_odd != flips)))
        });
        let nearest = rotations.min_by_key(|&(.., new_head)| (distances.of(new_head), rng.u8(..)));
        let Some((edge, place, flips, new_head)) = nearest else { return false };
        self.reverse_from(place + 1, flips);
        self.edges[place] = edge;
        distances.discourage(new_head);
        true
    }

    /// With `flips`, the reversed part gives way to its image.
    fn reverse_from(&mut self, first: usize, flips: bool) {
        self.spots[first..].reverse();
        self.edges[first..].reverse();
        for (spot, place) in self.spots[first..].iter_mut().zip(first as u32..) {
            spot.1 ^= flips;
            self.places[spot.0 as usize] = Some(place);
        }
    }
}

/// The moves from each spot to an unvisited vertex or, once there is none, to where the cycle
/// closes. Only odd numbers count: a rotation takes the head two moves, and it must end one away.
struct Distances {
    /// For each spot the least even number, and the least odd.
    moves: Vec<[u32; 2]>,
    furthest: u32,
}

impl Distances {
    const FAR: u32 = u32::MAX / 2;

    fn new(walk: &Walk<'_>) -> Self {
        let (first, begins_odd) = walk.spots[0];
        let is_goal = |&(vertex, is_odd): &Spot| match walk.is_whole() {
            true => vertex == first && walk.folded.unfolds(is_odd != begins_odd),
            false => walk.places[vertex as usize].is_none(),
        };
        let spots =
            walk.folded.graph.vertices().flat_map(|vertex| [(vertex, false), (vertex, true)]);
        let mut queue = VecDeque::from_iter(spots.filter(is_goal).map(|spot| (spot, 0)));
        let mut this = Self { moves: vec![[Self::FAR; 2]; 2 * walk.places.len()], furthest: 0 };
        while let Some((spot, moves)) = queue.pop_front()
            && moves <= this.of(walk.head()) + DETOUR
        {
            this.furthest = moves;
            for link in walk.links(spot.0).filter(|link| walk.rules.is_open(link.edge)) {
                let next = walk.across(spot, link);
                let known = &mut this.moves[Self::index(next)][(moves as usize + 1) % 2];
                if *known == Self::FAR {
                    *known = moves + 1;
                    queue.push_back((next, moves + 1));
                }
            }
        }
        this
    }

    fn of(&self, spot: Spot) -> u32 {
        self.moves[Self::index(spot)][1]
    }

    /// A spot seems further away each time that the head has been there, so it cannot be trapped.
    fn discourage(&mut self, spot: Spot) {
        self.moves[Self::index(spot)][1] += 2;
    }

    fn index((vertex, is_odd): Spot) -> usize {
        2 * vertex as usize + usize::from(is_odd)
    }
}
