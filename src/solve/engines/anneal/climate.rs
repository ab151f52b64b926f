//! What a walker goes by during one stage of a round: the prices, and the weight of each rise in cost.

use super::worm::Prices;

/// The price of one crossing, turn or square. Other prices are small parts of it.
pub const UNIT: i32 = 40;

/// Any greater rise in cost has the same weight as this.
const GREATEST_RISE: usize = 1023;

/// The weight of a change that costs nothing. Those of all a tail's changes add up within 32 bits.
const FULL_WEIGHT: f64 = (1 << 27) as f64;

/// The price of a spoke, as a multiple of the temperature.
const SPOKE_PRICE: f64 = 2.5;

/// Only `prices` count towards a path's cost. The others guide the walker.
pub struct Climate {
    pub prices: Prices,
    /// For each row or column between the worm's ends.
    pub distance_price: i32,
    /// For a move that goes against the pattern.
    pub pattern_price: i32,
    /// For a change that adds a spoke. Such a change costs nothing else, and without this price the
    /// tail of an open path would do little else.
    pub spoke_price: i32,
    /// The steps after which a worm that has not closed is rolled back.
    pub patience: u32,
    weights: [u32; GREATEST_RISE + 1],
}

impl Climate {
    /// A rise of `temperature` units is e times less likely than none.
    pub fn at(temperature: f64) -> Self {
        let in_prices = temperature * f64::from(UNIT);
        let factor = exp_neg(1.0 / in_prices);
        let mut weights = [0; GREATEST_RISE + 1];
        let mut exact = FULL_WEIGHT;
        for weight in &mut weights {
            *weight = (exact as u32).max(1);
            exact *= factor;
        }
        Self {
            prices: Prices::default(),
            distance_price: 0,
            pattern_price: 0,
            spoke_price: (SPOKE_PRICE * in_prices) as i32,
            patience: u32::MAX,
            weights,
        }
    }

    /// As in the Metropolis rule, a fall in cost weighs no more than no rise.
    #[inline]
    pub fn weight_of(&self, rise: i32) -> u32 {
        self.weights[rise.clamp(0, GREATEST_RISE as i32) as usize]
    }
}

/// e to the minus x, by arithmetic that gives the same on every computer, as `exp` need not.
fn exp_neg(x: f64) -> f64 {
    let mut power = 1.0 - x / 1024.0;
    for _ in 0..10 {
        power *= power;
    }
    power
}
