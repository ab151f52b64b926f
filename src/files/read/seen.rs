//! The set of step numbers or squares that a block has had so far.

use fixedbitset::FixedBitSet;

use super::places::{Place, PlaceRect};

/// The size of the largest bit set. Values share a bit only past this, on the longest of thin
/// boards. That can hide where one such tour ends and the next begins, but never changes how one is
/// judged.
const MOST_BITS: u64 = 1 << 28;

/// How far below 0 a coordinate has a bit of its own. A knight that leaves the board lands at most
/// on `(-2, 1)`, which must not count as a repeat of `(2, 1)`.
const MARGIN: i32 = 2;

/// A number in a grid, or a square in a list.
#[derive(Clone, Copy)]
pub enum BlockValue {
    Step(u32),
    Square(Place),
}

#[derive(Default)]
pub struct SeenValues {
    bits: FixedBitSet,
    /// How many different values there have been.
    pub distinct: u64,
    /// The rectangle around all values. Steps lie in one line, from 1 to the highest.
    span: Option<PlaceRect>,
}

impl BlockValue {
    /// The index of the value's bit. A square's comes from a pairing function like Szudzik's, which
    /// keeps the bit set small for a small board without knowing its width.
    fn bit(self) -> usize {
        let index = match self {
            Self::Step(number) => number.into(),
            Self::Square(place) => {
                let [a, b] = place.map(|coordinate| {
                    u64::from(coordinate.saturating_add(MARGIN).unsigned_abs()) % MOST_BITS
                });
                if a >= b { a * a + b } else { b * b + b + 1 + a }
            }
        };
        (index % MOST_BITS) as usize
    }

    fn span(self) -> PlaceRect {
        match self {
            Self::Step(number) => PlaceRect { least: [1, 0], most: [number.cast_signed(), 0] },
            Self::Square(place) => PlaceRect { least: place, most: place },
        }
    }
}

impl SeenValues {
    pub fn add(&mut self, value: BlockValue) {
        let bit = value.bit();
        if bit >= self.bits.len() {
            self.bits.grow((bit + 1).next_power_of_two());
        }
        let was_seen = self.bits.put(bit);
        if !was_seen {
            self.distinct += 1;
        }
        self.span = Some(match self.span {
            Some(span) => span.union(value.span()),
            None => value.span(),
        });
    }

    pub fn has(&self, value: BlockValue) -> bool {
        self.bits.contains(value.bit())
    }

    /// How many values there would be if none were missing.
    pub fn count_if_whole(&self) -> u64 {
        self.span.map_or(0, PlaceRect::area)
    }
}
