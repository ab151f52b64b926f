//! How much a change costs, and how hot it is, as a round of cooling goes on. The figures were found
//! by trial.

use super::walker::{Odds, Prices};
use crate::board::Leaper;
use crate::solve::engines::Goal;

/// The price of one crossing, turn or square. Others are small parts of it.
pub const UNIT: i32 = 40;

/// A round that begins afresh spends this part melting, which frees it from the last pattern.
const MELTING: f64 = 0.03;

/// The part of a round in which the weave counts. After it, the edges of the board settle freely.
const WEAVING: f64 = 0.5;

/// On more sites, a round costs so much that fewer walkers make it, and with a weave.
const MOST_ON_A_SMALL_BOARD: usize = 1200;

#[derive(Clone, Copy)]
pub struct Schedule {
    pub goal: Goal,
    pub sites: usize,
    /// How many moves each edge stands for, which makes every change so much larger.
    images: i32,
    leaper: Leaper,
    is_patch: bool,
}

impl Schedule {
    pub fn new(goal: Goal, sites: usize, images: i32, leaper: Leaper) -> Self {
        Self { goal, sites, images, leaper, is_patch: false }
    }

    pub fn walkers(&self) -> usize {
        let is_large = self.sites > MOST_ON_A_SMALL_BOARD;
        if is_large || (self.is_patch && self.goal.needs_tour()) { 4 } else { 8 }
    }

    /// `None` on a board that is hardly larger than a patch, and where patches do not help.
    pub fn for_a_patch(self) -> Option<Self> {
        // About the most that one short round gets right for a knight, and the board that needs it.
        let (patch, board) = match self.goal {
            Goal::Crossings | Goal::Turns => (500, 700),
            Goal::Uncrossed => (100, 200),
            // Squares are gained in pairs, one of each colour, which are seldom near each other.
            Goal::Length => return None,
        };
        // A longer leap needs more room, in step with the square of its length.
        let [short, long] = [self.leaper.short, self.leaper.long].map(f64::from);
        let room = ((short * short + long * long) / 5.0).max(1.0);
        let sites = (f64::from(patch) * room) as usize;
        let is_large = self.sites as f64 > f64::from(board) * room;
        is_large.then_some(Self { sites, is_patch: true, ..self })
    }

    /// The images of a weave would not fit it.
    pub fn has_weave(&self) -> bool {
        let is_large = self.sites > MOST_ON_A_SMALL_BOARD;
        self.goal == Goal::Turns && is_large && !self.is_patch && self.images == 1
    }

    /// Of all walkers together.
    pub fn tries_in_first_round(&self) -> f64 {
        let (sites, walkers) = (self.sites as f64, self.walkers() as f64);
        let least = if self.goal == Goal::Length || self.is_patch { 200.0 } else { 1000.0 };
        // With a weave, no time goes to finding a pattern.
        let usual = sites * if self.has_weave() { 2.0 } else { 4.0 };
        walkers * sites * usual.max(least)
    }

    /// `part` of the round is done.
    pub fn prices(&self, part: f64) -> Prices {
        // At the end the ends are pulled together harder, so that the last gains are noted.
        let distance = |usual: i32| usual * self.images * if part < 0.9 { 1 } else { 3 };
        match self.goal {
            Goal::Crossings => {
                Prices { crossing: UNIT, distance: distance(2), ..Prices::default() }
            }
            Goal::Turns => {
                let against_weave = if part < WEAVING { 4 } else { 0 };
                Prices { turn: UNIT, distance: distance(1), against_weave, ..Prices::default() }
            }
            Goal::Length => Prices { square: UNIT, distance: distance(2), ..Prices::default() },
            Goal::Uncrossed => {
                // A patch that ends with a crossing is lost, so there they are dearer.
                let least = if self.is_patch { 2.7 } else { 1.5 };
                let crossing = (f64::from(UNIT) * least * (1.0 + part)) as i32;
                Prices { square: UNIT, crossing, distance: distance(2), ..Prices::default() }
            }
        }
    }

    pub fn odds(&self, part: f64, melts: bool) -> Odds {
        let temperature = match self.goal {
            _ if melts && part < MELTING => 1.0,
            // The pattern forms just under 0.7, so most of the time is spent there.
            Goal::Crossings => 0.68 - 0.38 * part * part * part,
            Goal::Turns if self.has_weave() => 0.48 - 0.28 * part,
            Goal::Turns => 0.43 - 0.21 * part,
            Goal::Length => 0.6 - 0.4 * part,
            Goal::Uncrossed if self.is_patch => 0.9 - 0.6 * part,
            Goal::Uncrossed => 0.65 - 0.3 * part,
        };
        let each = falling(1.0 / (f64::from(UNIT * self.images) * temperature));
        let mut chance = f64::from(u32::MAX);
        std::array::from_fn(|rise| {
            chance *= if rise == 0 { 1.0 } else { each };
            chance as u32
        })
    }
}

/// e to the minus x, by arithmetic that gives the same on every computer, as `exp` need not.
fn falling(x: f64) -> f64 {
    (0..10).fold(1.0 - x / 1024.0, |power, _| power * power)
}
