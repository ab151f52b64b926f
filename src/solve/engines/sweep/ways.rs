//! What a state knows of the ways that lead to it.

use fastrand::Rng;
use num_bigint::BigUint;

use crate::solve::Stop;

pub trait Ways: Clone + Eq + Send + Sync {
    /// Whether equal layers come again on a long board, as they do where nothing is counted.
    const REPEATS: bool = false;

    fn one() -> Self;

    /// Fails with [`Stop::Overflow`] if the sum does not fit the type.
    fn add(&mut self, more: &Self) -> Result<(), Stop>;

    fn number(&self) -> BigUint;

    /// The bytes that the value takes beside its own size.
    fn heap_bytes(&self) -> usize {
        0
    }
}

/// Knows only that there is a way, which is enough to find one tour.
impl Ways for () {
    const REPEATS: bool = true;

    fn one() {}

    fn add(&mut self, (): &()) -> Result<(), Stop> {
        Ok(())
    }

    fn number(&self) -> BigUint {
        1_u8.into()
    }
}

impl Ways for u64 {
    fn one() -> Self {
        1
    }

    #[inline]
    fn add(&mut self, more: &Self) -> Result<(), Stop> {
        *self = self.checked_add(*more).ok_or(Stop::Overflow)?;
        Ok(())
    }

    fn number(&self) -> BigUint {
        (*self).into()
    }
}

impl Ways for BigUint {
    fn one() -> Self {
        1_u8.into()
    }

    fn add(&mut self, more: &Self) -> Result<(), Stop> {
        *self += more;
        Ok(())
    }

    fn number(&self) -> BigUint {
        self.clone()
    }

    /// A sum may have room for twice its digits, and the allocator adds some bytes of its own.
    fn heap_bytes(&self) -> usize {
        32 + self.bits() as usize / 4
    }
}

/// A random number below the positive `bound`, each as likely as any other. It draws as many bits as
/// `bound` has, until the number is small enough.
pub fn random_below(bound: &BigUint, rng: &mut Rng) -> BigUint {
    let words = bound.bits().div_ceil(32);
    loop {
        let draw = BigUint::new((0..words).map(|_| rng.u32(..)).collect());
        let draw = draw >> (32 * words - bound.bits());
        if draw < *bound {
            return draw;
        }
    }
}
