//! Cuts and adds squares along a shape's rim, where they hardly show.
//!
//! A loop has as many squares of one colour as of the other. A slanting edge can have all its squares
//! of one colour, and cutting alone would then eat into the shape. So after some cuts, squares of the
//! other colour are added.

use arrayvec::ArrayVec;
use fastrand::Rng;

use super::web::Web;
use crate::board::{Leap, Square};
use crate::solve::PortableRng;

/// One square in this many may be cut before any is added.
const SQUARES_PER_CUT: usize = 200;

/// The cuts that any shape may have, so that a small drawing's holes are not filled in.
const CUTS_ALWAYS_ALLOWED: usize = 8;

/// A smaller component is left to the linker, which is slower but wastes no cut.
const FEWEST_TO_BALANCE: usize = 800;

/// A square with fewer moves cannot spare one without forcing its neighbours.
const FEWEST_MOVES_TO_SPARE_ONE: usize = 4;

pub struct Rim {
    /// The vacant squares in the rim's notches. Each is added at most once.
    notches: Vec<Square>,
    cuts_left: usize,
    pub added: Vec<Square>,
}

impl Rim {
    pub fn of(web: &Web, rng: &mut Rng) -> Self {
        let mut notches: Vec<Square> =
            web.size.squares().filter(|&square| is_in_a_notch(web, square)).collect();
        // What is added then spreads over the whole rim.
        rng.permute(&mut notches);
        let cuts_left = (web.squares().len() / SQUARES_PER_CUT).max(CUTS_ALWAYS_ALLOWED);
        Self { notches, cuts_left, added: Vec::new() }
    }

    pub fn prefers_cutting(&self) -> bool {
        self.cuts_left > 0
    }

    /// Takes a square out, and returns the squares to which it was linked.
    pub fn cut(&mut self, web: &mut Web, square: Square) -> ArrayVec<Square, 2> {
        self.cuts_left = self.cuts_left.saturating_sub(1);
        web.cut(square)
    }

    /// Cuts the squares with fewer than two moves, which no loop can visit.
    pub fn cut_dead_ends(&mut self, web: &mut Web) {
        let mut suspects = web.squares();
        while let Some(square) = suspects.pop() {
            let neighbours = web.neighbours(square);
            if web.contains(square) && neighbours.len() < 2 {
                self.cut(web, square);
                suspects.extend(neighbours);
            }
        }
    }

    /// Evens out the colours of a large component by counting them. The linker would search the
    /// whole component for each square too many.
    pub fn balance(&mut self, web: &mut Web, component: Vec<Square>, rng: &mut Rng) {
        if component.len() < FEWEST_TO_BALANCE {
            return;
        }
        let (light, dark): (Vec<Square>, Vec<Square>) =
            component.into_iter().partition(|&square| web.leaper.side(square));
        let mut surplus = light.len().abs_diff(dark.len());
        let mut too_many = if light.len() > dark.len() { light } else { dark };
        too_many.sort_unstable();

        let mut weakest_first = too_many.clone();
        rng.permute(&mut weakest_first);
        weakest_first.sort_by_cached_key(|&square| web.neighbours(square).len());
        for square in weakest_first {
            if surplus == 0 || !self.prefers_cutting() {
                break;
            }
            let can_spare =
                |&other: &Square| web.neighbours(other).len() >= FEWEST_MOVES_TO_SPARE_ONE;
            if web.neighbours(square).iter().all(can_spare) {
                self.cut(web, square);
                surplus -= 1;
            }
        }
        let needs_partner = |square| too_many.binary_search(&square).is_ok();
        while surplus > 0 && self.add_partner(web, needs_partner).is_some() {
            surplus -= 1;
        }
    }

    /// Adds a square that is a move from at least two squares that need a partner, if there is one.
    pub fn add_partner(
        &mut self,
        web: &mut Web,
        needs_partner: impl Fn(Square) -> bool,
    ) -> Option<Square> {
        let serves_two = |&notch: &Square| {
            web.neighbours(notch).into_iter().filter(|&other| needs_partner(other)).count() >= 2
        };
        let square = self.notches.swap_remove(self.notches.iter().position(serves_two)?);
        web.add(square);
        self.added.push(square);
        Some(square)
    }
}

/// Whether `square` is vacant, and has the shape both beside it and above or below. A hole with the
/// shape all round was meant to be there.
fn is_in_a_notch(web: &Web, square: Square) -> bool {
    if !web.is_vacant(square) {
        return false;
    }
    let has = |down, right| web.contains(square.after(Leap { down, right }));
    let [above, below, left, right] = [has(-1, 0), has(1, 0), has(0, -1), has(0, 1)];
    let is_enclosed = above && below && left && right;
    (above || below) && (left || right) && !is_enclosed
}
