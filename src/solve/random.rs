//! Random places in a list that are the same on every computer.
//!
//! fastrand's `usize`, `choice` and `shuffle` draw numbers as wide as a pointer, so a seed would give
//! another tour on a 32-bit computer. These draw 64 bits everywhere. Stored tours and printed puzzles
//! depend on the exact draws.

use fastrand::Rng;

pub trait PortableRng {
    /// A place in a list of `length` items, which must not be empty.
    fn index_below(&mut self, length: usize) -> usize;

    /// One of `items`, or `None` if there is none.
    fn pick<I>(&mut self, items: I) -> Option<I::Item>
    where
        I: IntoIterator<IntoIter: ExactSizeIterator>,
    {
        let mut items = items.into_iter();
        match items.len() {
            0 => None,
            length => items.nth(self.index_below(length)),
        }
    }

    /// Shuffles `items`, by Fisher and Yates's method.
    fn permute<T>(&mut self, items: &mut [T]) {
        for place in 1..items.len() {
            items.swap(place, self.index_below(place + 1));
        }
    }
}

impl PortableRng for Rng {
    #[inline]
    fn index_below(&mut self, length: usize) -> usize {
        self.u64(..length as u64) as usize
    }
}
