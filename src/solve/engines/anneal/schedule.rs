//! How much a change costs, and how hot it is, as a round of cooling goes on. The figures were found
//! by trial.

use super::walker::{Odds, Prices};
use crate::solve::engines::Goal;

/// The price of one crossing, turn or square. Others are small parts of it.
pub const UNIT: i32 = 40;

/// A round that begins afresh spends this part melting, which frees it from the last pattern.
const MELTING: f64 = 0.03;

/// On more sites, straight lines would freeze in patches that no later change can join.
const MOST_WITHOUT_A_SLOPE: usize = 1500;

pub struct Schedule {
    pub goal: Goal,
    pub sites: usize,
    /// How many moves each edge stands for, which makes every change so much larger.
    pub images: i32,
}

impl Schedule {
    pub fn walkers(&self) -> usize {
        if self.sites <= 1200 { 8 } else { 4 }
    }

    /// For each walker.
    pub fn tries_in_first_round(&self) -> f64 {
        let sites = self.sites as f64;
        sites * (4.0 * sites).max(if self.goal == Goal::Length { 200.0 } else { 1000.0 })
    }

    /// `part` of the round is done. `slope` is the one that a fresh walker favours.
    pub fn prices(&self, part: f64, slope: Option<usize>) -> Prices {
        // At the end the ends are pulled together harder, so that the last gains are noted.
        let distance = |usual: i32| usual * self.images * if part < 0.9 { 1 } else { 3 };
        let is_drawn = self.sites > MOST_WITHOUT_A_SLOPE && self.images == 1 && part < 0.85;
        let slope =
            std::array::from_fn(|it| 4 * i32::from(is_drawn && slope.is_some_and(|own| own != it)));
        match self.goal {
            Goal::Crossings => {
                Prices { crossing: UNIT, distance: distance(2), ..Prices::default() }
            }
            Goal::Turns => Prices { turn: UNIT, distance: distance(1), slope, ..Prices::default() },
            Goal::Length => Prices { square: UNIT, distance: distance(2), ..Prices::default() },
            Goal::Uncrossed => {
                let crossing = (f64::from(UNIT) * (1.5 + 1.5 * part)) as i32;
                Prices { square: UNIT, crossing, distance: distance(2), ..Prices::default() }
            }
        }
    }

    pub fn odds(&self, part: f64, melts: bool) -> Odds {
        let temperature = match self.goal {
            _ if melts && part < MELTING => 1.0,
            // The pattern forms just under 0.7, so most of the time is spent there.
            Goal::Crossings => 0.68 - 0.38 * part * part * part,
            Goal::Turns => 0.43 - 0.21 * part,
            Goal::Length => 0.6 - 0.4 * part,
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
