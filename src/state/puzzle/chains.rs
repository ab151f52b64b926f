//! The numbers that follow from a player's links.

use super::{Attempt, Way};
use crate::board::Square;

impl Attempt {
    /// A number for the empty end of a link, if it is clear which way the link's chain runs.
    pub(super) fn next_in_a_chain(&self) -> Option<(u64, Square)> {
        let mut moves = self.links().iter().flat_map(|&[a, b]| [[a, b], [b, a]]);
        moves.find_map(|[from, to]| {
            let number = self.only_way_on(from).or_else(|| self.way_to_far_end(from, to))?;
            Some((number, to))
        })
    }

    /// The only number that is missing beside a square, if that has only one link.
    fn only_way_on(&self, from: Square) -> Option<u64> {
        match (self.linked_to(from).count(), &self.missing_beside(from)[..]) {
            (1, &[number]) => Some(number),
            _ => None,
        }
    }

    /// The number for `to`, if the chain through it leads from one end of a gap to the other in
    /// just the moves that the gap has.
    fn way_to_far_end(&self, from: Square, to: Square) -> Option<u64> {
        let start = self.number_on(from)?;
        let (end, empty_squares) = self.follow_chain(from, to)?;
        let fits = |&way: &Way| {
            let mut numbers = self.counting_from(start, way);
            let has_room = numbers.by_ref().take(empty_squares).all(|n| self.is_missing(n));
            has_room && numbers.next() == Some(end)
        };
        match Way::BOTH.into_iter().filter(fits).collect::<Vec<_>>()[..] {
            [way] => self.beside(start, way),
            _ => None,
        }
    }

    /// The number that a chain leads to without a fork, and how many empty squares it has.
    fn follow_chain(&self, mut from: Square, mut to: Square) -> Option<(u64, usize)> {
        for empty_squares in 0..self.links().len() {
            if let Some(number) = self.number_on(to) {
                return Some((number, empty_squares));
            }
            let onward: Vec<Square> = self.linked_to(to).filter(|&next| next != from).collect();
            let &[next] = &onward[..] else { return None };
            from = to;
            to = next;
        }
        None
    }

    fn linked_to(&self, square: Square) -> impl Iterator<Item = Square> {
        let links = self.links().iter().filter(move |link| link.contains(&square));
        links.map(move |&[a, b]| if a == square { b } else { a })
    }
}
