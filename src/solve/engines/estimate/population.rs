//! The sweep with a fixed number of states, chosen at random (sequential Monte Carlo).
//!
//! Each *walker* makes one choice at each square, and carries a weight for all that it passed
//! over. When the weights have drifted apart, heavy walkers are copied and light ones dropped. The
//! mean weight at the end is right on average.

use arrayvec::ArrayVec;
use fastrand::Rng;

use super::edge_odds::{DegreeWeights, EdgeOdds};
use crate::solve::engines::sweep::{MOST_LINKS, SweepOrder};
use crate::solve::{Limits, Stop};

/// What a walker knows of one vertex of the frontier: [`NO_MOVE`], [`TWO_MOVES`], or else the index
/// of the slot at the other end of the vertex's piece of path.
type Slot = u16;
const NO_MOVE: Slot = Slot::MAX;
const TWO_MOVES: Slot = Slot::MAX - 1;

/// The slots to which a square takes a move. It takes none, one or two.
type TakenSlots = [Option<usize>; 2];

/// A square can take any two of its links.
const MOST_CHOICES: usize = MOST_LINKS * (MOST_LINKS - 1) / 2;

/// Choices between two looks at the limits: a few milliseconds.
const CHOICES_PER_REPORT: usize = 1 << 16;

/// Above this mean of the squared weights, the walkers are worth only two thirds of their number
/// (the effective sample size), and are resampled.
const MOST_MEAN_SQUARE: f64 = 1.5;

pub struct Population {
    turns: Vec<Turn>,
    first_walker: Vec<Slot>,
    /// The logarithm of the first walker's weight.
    first_weight: f64,
}

/// What happens as one square is taken.
struct Turn {
    slot: usize,
    /// The factor on a walker's weight, by the moves that the square still needs.
    own_factors: DegreeWeights,
    links: ArrayVec<LinkFactors, MOST_LINKS>,
    /// The slots of the vertices from this one on, if they are so few that the loop might close here.
    remaining_slots: Option<Vec<usize>>,
}

/// A move to a later vertex, and the factors on a choice that takes it or leaves it. Both are
/// indexed by the moves that the later vertex still needs.
struct LinkFactors {
    slot: usize,
    if_taken: DegreeWeights,
    if_left: DegreeWeights,
}

/// Which slot a vertex has. The squares reuse a ring of slots, and the anchors' come after it.
#[derive(Clone, Copy)]
struct SlotRing {
    square_count: usize,
    /// One more than the furthest that any move reaches ahead in the order.
    length: usize,
}

impl SlotRing {
    fn new(order: &SweepOrder) -> Self {
        let mut furthest = 0;
        for (vertex, later) in order.later.iter().enumerate() {
            for &other in later {
                if !order.is_anchor(other as usize) {
                    furthest = furthest.max(other as usize - vertex);
                }
            }
        }
        Self { square_count: order.squares.len(), length: furthest + 1 }
    }

    fn slot(self, vertex: usize) -> usize {
        match vertex.checked_sub(self.square_count) {
            Some(anchor) => self.length + anchor,
            None => vertex % self.length,
        }
    }
}

impl Population {
    pub fn new(order: &SweepOrder) -> Self {
        let odds = EdgeOdds::new(order);
        let ring = SlotRing::new(order);
        let turns =
            (0..order.squares.len()).map(|vertex| Turn::new(vertex, order, &odds, ring)).collect();

        let mut first_walker = vec![NO_MOVE; ring.length];
        if order.is_open() {
            // The two anchors begin as the ends of one piece of path.
            let first_anchor = ring.length as Slot;
            first_walker.extend([first_anchor + 1, first_anchor]);
        }
        let weight = |vertex| odds.degree_weights(vertex, 0)[order.moves_needed(vertex)].ln();
        let first_weight = (0..order.vertex_count()).map(weight).sum();
        Self { turns, first_walker, first_weight }
    }

    /// The bytes that a run holds for each walker.
    pub fn walker_bytes(&self) -> usize {
        2 * size_of_val(&*self.first_walker) + size_of::<f64>()
    }

    /// Runs `size` walkers, and returns the logarithm of their estimate of the number of loops.
    pub fn run(&self, size: usize, rng: &mut Rng, limits: &Limits) -> Result<f64, Stop> {
        let _claim = limits.claim(size * self.walker_bytes())?;
        let slots_per_walker = self.first_walker.len();
        let mut walkers = self.first_walker.repeat(size);
        let mut spare_walkers = Vec::new();
        let mut weights = vec![1.0; size];
        let mut logarithm = self.first_weight;
        for (index, turn) in self.turns.iter().enumerate() {
            if index.is_multiple_of(CHOICES_PER_REPORT.div_ceil(size)) {
                limits.proceed()?;
            }
            for (walker, weight) in walkers.chunks_exact_mut(slots_per_walker).zip(&mut weights) {
                if *weight > 0.0 {
                    *weight *= turn.take(walker, rng);
                }
            }
            // The mean moves into the logarithm, so that the weights stay within an `f64`.
            let mean = weights.iter().sum::<f64>() / size as f64;
            logarithm += mean.ln();
            if mean == 0.0 {
                break;
            }
            for weight in &mut weights {
                *weight /= mean;
            }
            let sum_of_squares: f64 = weights.iter().map(|weight| weight * weight).sum();
            if sum_of_squares > MOST_MEAN_SQUARE * size as f64 {
                resample(&walkers, &mut spare_walkers, &weights, rng);
                std::mem::swap(&mut walkers, &mut spare_walkers);
                weights.fill(1.0);
            }
        }
        Ok(logarithm)
    }
}

/// Systematic resampling: puts each walker into `copies` as often as its weight says, rounded at
/// random. The `weights` must average 1.
fn resample(walkers: &[Slot], copies: &mut Vec<Slot>, weights: &[f64], rng: &mut Rng) {
    let slots_per_walker = walkers.len() / weights.len();
    let mut owed = rng.f64();
    copies.clear();
    copies.reserve_exact(walkers.len() + 2 * slots_per_walker);
    for (walker, weight) in walkers.chunks_exact(slots_per_walker).zip(weights) {
        owed += weight;
        for _ in 0..owed as usize {
            copies.extend_from_slice(walker);
        }
        owed = owed.fract();
    }
    // Rounding may have left the copies one short, or one over.
    copies.extend_from_within(..slots_per_walker);
    copies.truncate(walkers.len());
}

impl Turn {
    fn new(vertex: usize, order: &SweepOrder, odds: &EdgeOdds, ring: SlotRing) -> Self {
        let ratio = |after: f64, before: f64| if before > 0.0 { after / before } else { 0.0 };
        let mut links = ArrayVec::new();
        for &other in &order.later[vertex] {
            let before = odds.degree_weights(other as usize, vertex);
            let after = odds.degree_weights(other as usize, vertex + 1);
            links.push(LinkFactors {
                slot: ring.slot(other as usize),
                if_taken: [0.0, ratio(after[0], before[1]), ratio(after[1], before[2])],
                if_left: [0, 1, 2].map(|needed| ratio(after[needed], before[needed])),
            });
        }
        let remaining_slots = if ring.square_count - vertex <= ring.length {
            Some((vertex..order.vertex_count()).map(|other| ring.slot(other)).collect())
        } else {
            None
        };
        let own_factors = odds.degree_weights(vertex, vertex).map(|before| ratio(1.0, before));
        Self { slot: ring.slot(vertex), own_factors, links, remaining_slots }
    }

    /// Gives the square the moves that it lacks in `walker`, at random by their weights. Returns the
    /// factor for the walker's weight, which is 0 if there is no way to do so.
    fn take(&self, walker: &mut [Slot], rng: &mut Rng) -> f64 {
        // Each choice comes with the sum of the weights up to and including its own.
        let mut choices = ArrayVec::<(f64, TakenSlots), MOST_CHOICES>::new();
        let mut total = 0.0;
        let mut offer = |taken: TakenSlots| {
            let weight = self.weight(walker, taken);
            if weight > 0.0 && !self.closes_early(walker, taken) {
                total += weight;
                choices.push((total, taken));
            }
        };
        let needed = moves_needed(walker[self.slot]);
        match needed {
            0 => offer([None, None]),
            1 => {
                for only in &self.links {
                    offer([Some(only.slot), None]);
                }
            }
            _ => {
                for (index, first) in self.links.iter().enumerate() {
                    for second in &self.links[..index] {
                        offer([Some(first.slot), Some(second.slot)]);
                    }
                }
            }
        }
        let draw = total * rng.f64();
        if let Some(&(_, taken)) = choices.iter().find(|&&(sum, _)| draw < sum) {
            for other in taken.into_iter().flatten() {
                join(walker, self.slot, other);
            }
        }
        // The slot passes to a later square.
        walker[self.slot] = NO_MOVE;
        total * self.own_factors[needed]
    }

    fn weight(&self, walker: &[Slot], taken: TakenSlots) -> f64 {
        let factor = |link: &LinkFactors| {
            let is_taken = taken.contains(&Some(link.slot));
            let factors = if is_taken { &link.if_taken } else { &link.if_left };
            factors[moves_needed(walker[link.slot])]
        };
        self.links.iter().map(factor).product()
    }

    /// Whether the `taken` moves would close a loop that leaves vertices out.
    fn closes_early(&self, walker: &[Slot], taken: TakenSlots) -> bool {
        let [Some(one), other] = taken else { return false };
        // With one move, the square itself is the other end that is joined.
        let other = other.unwrap_or(self.slot);
        let closes = usize::from(walker[one]) == other;
        if !closes {
            return false;
        }
        let Some(remaining) = &self.remaining_slots else { return true };
        let is_done =
            |&slot: &usize| [self.slot, one, other].contains(&slot) || walker[slot] == TWO_MOVES;
        !remaining.iter().all(is_done)
    }
}

/// 2 for [`NO_MOVE`], 0 for [`TWO_MOVES`], and else 1. A branch here would be mispredicted.
fn moves_needed(slot: Slot) -> usize {
    1 + usize::from(slot == NO_MOVE) - usize::from(slot == TWO_MOVES)
}

/// Adds the move between the slots `a` and `b`, which makes their pieces of path one.
fn join(walker: &mut [Slot], a: usize, b: usize) {
    let far_end = |near: usize| if walker[near] == NO_MOVE { near } else { walker[near].into() };
    let far_a = far_end(a);
    let far_b = far_end(b);
    // A vertex that had no move is its own far end, and is written again below.
    walker[a] = TWO_MOVES;
    walker[b] = TWO_MOVES;
    if far_a != b {
        walker[far_a] = far_b as Slot;
        walker[far_b] = far_a as Slot;
    }
}
