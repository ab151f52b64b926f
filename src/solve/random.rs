//! Random indices into a list that are the same on every computer.
//!
//! fastrand's `usize`, `choice` and `shuffle` draw numbers as wide as a pointer, so a seed would give
//! another tour on a 32-bit computer. These draw 64 bits everywhere. Stored tours and printed puzzles
//! depend on the exact draws.

use fastrand::Rng;

/// Draws that a seed repeats on every computer.
pub trait PortableRng {
    /// An index into a list of `length` items. The list must not be empty.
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
        for index in 1..items.len() {
            items.swap(index, self.index_below(index + 1));
        }
    }
}

impl PortableRng for Rng {
    #[inline]
    fn index_below(&mut self, length: usize) -> usize {
        self.u64(..length as u64) as usize
    }
}
