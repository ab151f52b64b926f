//! The sweep with a fixed number of states, chosen at random (sequential Monte Carlo).
//!
//! Each *walker* makes one choice at each square, and carries a weight for all that it passed
//! over. When the weights have drifted apart, heavy walkers are copied and light ones dropped. The
//! mean weight at the end is right on average.

use arrayvec::ArrayVec;
use fastrand::Rng;

use super::edge_odds::EdgeOdds;
use crate::solve::engines::sweep::SweepOrder;
use crate::solve::{Limits, Stop};

/// A walker has a slot for each half-done vertex, which holds one of these, or else the slot at the
/// other end of its piece of path.
type Slot = u16;
const NO_MOVE: Slot = Slot::MAX;
const TWO_MOVES: Slot = Slot::MAX - 1;

/// Choices between two looks at the limits: a few milliseconds.
const CHOICES_PER_REPORT: usize = 1 << 16;

pub struct Population {
    turns: Vec<Turn>,
    first_walker: Vec<Slot>,
    /// The logarithm of the first walker's weight.
    first_weight: f64,
}

/// What happens as one square is taken. Its weights are indexed by the moves that a vertex still needs.
struct Turn {
    slot: usize,
    own: [f64; 3],
    links: ArrayVec<Link, 10>,
    /// The vertices from this one on, if they are so few that the loop might close here.
    rest: Option<Vec<usize>>,
}

struct Link {
    slot: usize,
    taken: [f64; 3],
    left: [f64; 3],
}

impl Population {
    pub fn new(order: &SweepOrder) -> Self {
        let (squares, odds) = (order.squares.len(), EdgeOdds::new(order));
        let reach = |(vertex, later): (usize, &ArrayVec<u32, 10>)| {
            later
                .iter()
                .map(|&it| it as usize)
                .filter(|&it| it < squares)
                .max()
                .map(|it| it - vertex)
        };
        let ring = order.later.iter().enumerate().filter_map(reach).max().unwrap_or(0) + 1;
        let slot =
            |vertex: usize| vertex.checked_sub(squares).map_or(vertex % ring, |it| ring + it);
        let share = |after: f64, before: f64| if before > 0.0 { after / before } else { 0.0 };

        let turns = order.later.iter().enumerate().map(|(vertex, later)| {
            let links = later.iter().map(|&other| {
                let [before, after] =
                    [vertex, vertex + 1].map(|first| odds.degree_weights(other as usize, first));
                Link {
                    slot: slot(other as usize),
                    taken: [0.0, share(after[0], before[1]), share(after[1], before[2])],
                    left: [0, 1, 2].map(|need| share(after[need], before[need])),
                }
            });
            Turn {
                slot: slot(vertex),
                own: odds.degree_weights(vertex, vertex).map(|before| share(1.0, before)),
                links: links.collect(),
                rest: (squares - vertex <= ring)
                    .then(|| (vertex..order.vertex_count()).map(slot).collect()),
            }
        });
        let anchors = [ring as Slot + 1, ring as Slot].into_iter().filter(|_| order.is_open());
        let need = |vertex| if order.is_anchor(vertex) { 1 } else { 2 };
        let weight = |vertex| odds.degree_weights(vertex, 0)[need(vertex)].ln();
        Self {
            turns: turns.collect(),
            first_walker: std::iter::repeat_n(NO_MOVE, ring).chain(anchors).collect(),
            first_weight: (0..order.vertex_count()).map(weight).sum(),
        }
    }

    /// The bytes that a run holds for each walker.
    pub fn walker_bytes(&self) -> usize {
        2 * size_of_val(&*self.first_walker) + size_of::<f64>()
    }

    /// The logarithm of one estimate of the number of loops.
    pub fn run(&self, size: usize, rng: &mut Rng, limits: &Limits) -> Result<f64, Stop> {
        let _claim = limits.claim(size * self.walker_bytes())?;
        let width = self.first_walker.len();
        let (mut walkers, mut spare) = (self.first_walker.repeat(size), Vec::new());
        let (mut weights, mut logarithm) = (vec![1.0; size], self.first_weight);
        for (place, turn) in self.turns.iter().enumerate() {
            if place.is_multiple_of(CHOICES_PER_REPORT.div_ceil(size)) {
                limits.proceed()?;
            }
            for (walker, weight) in walkers.chunks_exact_mut(width).zip(&mut weights) {
                if *weight > 0.0 {
                    *weight *= turn.take(walker, rng);
                }
            }
            let mean = weights.iter().sum::<f64>() / size as f64;
            logarithm += mean.ln();
            if mean == 0.0 {
                break;
            }
            weights.iter_mut().for_each(|weight| *weight /= mean);
            if weights.iter().map(|weight| weight * weight).sum::<f64>() > 1.5 * size as f64 {
                resample(&walkers, &mut spare, &weights, rng);
                std::mem::swap(&mut walkers, &mut spare);
                weights.fill(1.0);
            }
        }
        Ok(logarithm)
    }
}

/// Copies each walker as often as its weight says, rounded at random. The weights average 1.
fn resample(walkers: &[Slot], copies: &mut Vec<Slot>, weights: &[f64], rng: &mut Rng) {
    let width = walkers.len() / weights.len();
    let mut owed = rng.f64();
    copies.clear();
    copies.reserve_exact(walkers.len() + 2 * width);
    for (walker, weight) in walkers.chunks_exact(width).zip(weights) {
        owed += weight;
        (0..owed as usize).for_each(|_| copies.extend_from_slice(walker));
        owed = owed.fract();
    }
    // Rounding may have left it one short, or one over.
    copies.extend_from_within(..width);
    copies.truncate(walkers.len());
}

impl Turn {
    /// Gives the square the moves that it lacks, and returns the factor for the walker's weight.
    fn take(&self, walker: &mut [Slot], rng: &mut Rng) -> f64 {
        let (mut total, mut chosen) = (0.0, [None; 2]);
        let mut choices = ArrayVec::<(f64, [Option<usize>; 2]), 45>::new();
        let mut offer = |links: [Option<usize>; 2]| {
            let weight = self.weight(walker, links);
            if weight > 0.0 && !self.closes_early(walker, links) {
                total += weight;
                choices.push((total, links));
            }
        };
        let slots = || self.links.iter().map(|link| link.slot).enumerate();
        let wanted = need(walker[self.slot]);
        match wanted {
            0 => offer([None; 2]),
            1 => slots().for_each(|(_, only)| offer([Some(only), None])),
            _ => slots().for_each(|(place, first)| {
                slots().take(place).for_each(|(_, second)| offer([Some(first), Some(second)]))
            }),
        }
        let draw = total * rng.f64();
        if let Some(&(_, links)) = choices.iter().find(|&&(passed, _)| draw < passed) {
            chosen = links;
        }
        chosen.into_iter().flatten().for_each(|other| join(walker, self.slot, other));
        walker[self.slot] = NO_MOVE;
        total * self.own[wanted]
    }

    fn weight(&self, walker: &[Slot], links: [Option<usize>; 2]) -> f64 {
        let factor = |link: &Link| {
            let weights = if links.contains(&Some(link.slot)) { &link.taken } else { &link.left };
            weights[need(walker[link.slot])]
        };
        self.links.iter().map(factor).product()
    }

    fn closes_early(&self, walker: &[Slot], links: [Option<usize>; 2]) -> bool {
        let [Some(one), other] = links else { return false };
        let other = other.unwrap_or(self.slot);
        let is_done =
            |&slot: &usize| [self.slot, one, other].contains(&slot) || walker[slot] == TWO_MOVES;
        usize::from(walker[one]) == other
            && !self.rest.as_ref().is_some_and(|rest| rest.iter().all(is_done))
    }
}

fn need(slot: Slot) -> usize {
    1 + usize::from(slot == NO_MOVE) - usize::from(slot == TWO_MOVES)
}

fn join(walker: &mut [Slot], a: usize, b: usize) {
    let [far_a, far_b] =
        [a, b].map(|near| if walker[near] == NO_MOVE { near } else { walker[near].into() });
    walker[a] = TWO_MOVES;
    walker[b] = TWO_MOVES;
    if far_a != b {
        walker[far_a] = far_b as Slot;
        walker[far_b] = far_a as Slot;
    }
}
