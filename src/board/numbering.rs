//! Step numbers on some of a board's squares.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Square;

/// A square has one number at most, but a number may stand on several squares. Cheap to clone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Numbering(Arc<NumberIndex>);

/// The same pairs twice, to look up either half quickly.
#[derive(Debug, Default, PartialEq, Eq)]
struct NumberIndex {
    by_square: BTreeMap<Square, u64>,
    by_number: Vec<(u64, Square)>,
}

impl Numbering {
    /// Each number with its square, from the lowest number up.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (u64, Square)> {
        self.0.by_number.iter().copied()
    }

    pub fn len(&self) -> usize {
        self.0.by_number.len()
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.by_number.is_empty()
    }

    pub fn number_on(&self, square: Square) -> Option<u64> {
        self.0.by_square.get(&square).copied()
    }

    pub fn squares_of(&self, number: u64) -> impl Iterator<Item = Square> {
        let first = self.0.by_number.partition_point(|&(other, _)| other < number);
        let from_first = self.0.by_number[first..].iter();
        from_first.take_while(move |&&(other, _)| other == number).map(|&(_, square)| square)
    }

    pub fn square_of(&self, number: u64) -> Option<Square> {
        self.squares_of(number).next()
    }

    #[must_use]
    pub fn with(&self, more: impl IntoIterator<Item = (u64, Square)>) -> Self {
        self.iter().chain(more).collect()
    }

    #[must_use]
    pub fn without(&self, square: Square) -> Self {
        self.iter().filter(|&(_, other)| other != square).collect()
    }
}

/// Of two numbers for one square, the later stays.
impl FromIterator<(u64, Square)> for Numbering {
    fn from_iter<I: IntoIterator<Item = (u64, Square)>>(numbers: I) -> Self {
        let mut by_square = BTreeMap::new();
        for (number, square) in numbers {
            by_square.insert(square, number);
        }
        let mut by_number: Vec<(u64, Square)> =
            by_square.iter().map(|(&square, &number)| (number, square)).collect();
        by_number.sort_unstable();
        Self(Arc::new(NumberIndex { by_square, by_number }))
    }
}
