//! The numbers or squares that a block has had so far.

use fixedbitset::FixedBitSet;

use super::places::Place;

/// The squares of the smallest knight's tour.
pub const SMALLEST_TOUR: usize = 8;

pub const MOST_TOURS: usize = 100_000;

/// Values share a bit only past this, on the longest of thin boards. That can hide where one such
/// tour ends and the next begins, but never changes how one is judged.
const BITS: u64 = 1 << 28;

/// So many rows and columns off the board are told from those on it.
const MARGIN: i32 = 2;

#[derive(Clone, Copy)]
pub enum Value {
    Step(u32),
    Square(Place),
}

#[derive(Default)]
pub struct Tally {
    seen: FixedBitSet,
    pub distinct: u64,
    /// The least and the greatest on each axis.
    span: Option<[Place; 2]>,
}

impl Value {
    /// Small values get small bits.
    fn bit(self) -> usize {
        let index = match self {
            Self::Step(number) => number.into(),
            Self::Square(place) => {
                let [a, b] = place
                    .map(|number| u64::from(number.saturating_add(MARGIN).unsigned_abs()) % BITS);
                if a >= b { a * a + b } else { b * b + b + 1 + a }
            }
        };
        (index % BITS) as usize
    }
}

impl Tally {
    pub fn add(&mut self, value: Value) {
        let bit = value.bit();
        if bit >= self.seen.len() {
            self.seen.grow((bit + 1).next_power_of_two());
        }
        self.distinct += u64::from(!self.seen.put(bit));
        let (low, high) = match value {
            Value::Step(number) => ([1, 0], [number.cast_signed(), 0]),
            Value::Square(place) => (place, place),
        };
        let [least, most] = self.span.unwrap_or([low, high]);
        self.span = Some([
            [least[0].min(low[0]), least[1].min(low[1])],
            [most[0].max(high[0]), most[1].max(high[1])],
        ]);
    }

    pub fn has(&self, value: Value) -> bool {
        self.seen.contains(value.bit())
    }

    /// How many values there would be if none were missing.
    pub fn room(&self) -> u64 {
        let side = |[least, most]: [Place; 2], axis: usize| {
            u64::from(most[axis].abs_diff(least[axis])) + 1
        };
        self.span.map_or(0, |span| side(span, 0).saturating_mul(side(span, 1)))
    }
}
