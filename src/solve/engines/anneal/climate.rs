//! What a walker goes by during one stage of a round: the prices, and the weight of each rise in
//! cost.

use super::worm::Prices;

/// The price of one crossing, turn or square. Costs are whole numbers, and the prices that only guide
/// a walker are small parts of this.
pub const UNIT: i32 = 40;

/// Any greater rise in cost has the same weight as this.
const GREATEST_RISE: usize = 1023;

/// The weight of a change that costs nothing. The weights of all the changes that a tail can make
/// add up within 32 bits.
const FULL_WEIGHT: f64 = (1 << 27) as f64;

/// The price of a spoke, the edge that joins an end of an open path to the hub, as a multiple of
/// the temperature.
const SPOKE_PRICE: f64 = 2.5;

/// The temperature and the prices of one stage. Only `prices` count towards a path's cost. The other
/// prices guide the walker.
pub struct Climate {
    pub prices: Prices,
    /// The price of each row or column between the worm's ends.
    pub distance_price: i32,
    /// The price of a move that goes against the pattern.
    pub pattern_price: i32,
    /// The price of adding a spoke. Such a change costs nothing else, and without this price the
    /// tail of an open path would do little else.
    pub spoke_price: i32,
    /// The steps after which a worm that has not closed is rolled back.
    pub patience: u32,
    /// For each rise in cost, its Boltzmann weight.
    weights: [u32; GREATEST_RISE + 1],
}

impl Climate {
    /// The climate in which a rise in cost of `temperature` times [`UNIT`] is e times less likely
    /// than none. Only `spoke_price` is set. The other prices are 0 and the patience has no limit,
    /// until the schedule fills them in.
    pub fn at(temperature: f64) -> Self {
        let scaled_temperature = temperature * f64::from(UNIT);
        let factor = exp_neg(1.0 / scaled_temperature);
        let mut weights = [0; GREATEST_RISE + 1];
        let mut exact = FULL_WEIGHT;
        for weight in &mut weights {
            // No change is ever impossible, so that the tail cannot get stuck.
            *weight = (exact as u32).max(1);
            exact *= factor;
        }
        Self {
            prices: Prices::default(),
            distance_price: 0,
            pattern_price: 0,
            spoke_price: (SPOKE_PRICE * scaled_temperature) as i32,
            patience: u32::MAX,
            weights,
        }
    }

    /// The weight of a change that raises the cost by `rise`. As in the Metropolis rule, a fall in
    /// cost weighs no more than no rise.
    #[inline]
    pub fn weight_of(&self, rise: i32) -> u32 {
        self.weights[rise.clamp(0, GREATEST_RISE as i32) as usize]
    }
}

/// e to the minus x, by arithmetic that gives the same on every computer, as `exp` need not.
///
/// It is the limit of (1 − x/n) to the power of n, and n = 1024 is near enough.
fn exp_neg(x: f64) -> f64 {
    const SQUARINGS: u32 = 10;
    let mut power = 1.0 - x / f64::from(1_u32 << SQUARINGS);
    for _ in 0..SQUARINGS {
        power *= power;
    }
    power
}
