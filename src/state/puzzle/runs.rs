//! The order of a puzzle's numbers: the runs that are on the board, and the gaps between them.

use std::iter::successors;
use std::ops::RangeInclusive;

use super::{Attempt, Way};
use crate::board::Square;

impl Attempt {
    /// The runs of missing numbers.
    pub fn gaps(&self) -> Vec<RangeInclusive<u64>> {
        let numbers = 1..=self.last_number();
        let missing: Vec<u64> = numbers.filter(|&number| self.is_missing(number)).collect();
        missing.chunk_by(|a, b| a + 1 == *b).map(|run| run[0]..=run[run.len() - 1]).collect()
    }

    /// The missing ones of the two numbers beside that on a square, the next before the previous.
    pub fn missing_beside(&self, square: Square) -> Vec<u64> {
        let Some(number) = self.number_on(square) else { return Vec::new() };
        let beside = Way::BOTH.into_iter().filter_map(|way| self.beside(number, way));
        beside.filter(|&number| self.is_missing(number)).collect()
    }

    /// The square of the number before a gap or, if there is none, of the number after it.
    pub fn way_into(&self, gap: &RangeInclusive<u64>) -> Option<Square> {
        self.first_placed(*gap.start(), Way::Down).or(self.first_placed(*gap.end(), Way::Up))
    }

    /// The square at the other end of the gap that follows a square's number or, if none follows,
    /// of the gap before it.
    pub fn across_the_gap(&self, square: Square) -> Option<Square> {
        let number = self.number_on(square)?;
        let has_gap = |&way: &Way| self.beside(number, way).is_some_and(|n| self.is_missing(n));
        self.first_placed(number, Way::BOTH.into_iter().find(has_gap)?)
    }

    /// Where the work goes on once the number on a square has closed a gap: at the end of its run
    /// in this `way` or, if nothing is missing there, at the other end. `None` if the number has
    /// closed no gap, or clashes.
    pub fn end_of_run(&self, square: Square, way: Way) -> Option<Square> {
        let number = self.number_on(square)?;
        let clashes = self.clashes().iter().any(|clash| clash.squares().contains(&square));
        if clashes || !self.missing_beside(square).is_empty() {
            return None;
        }
        let end = |way| self.counting_from(number, way).map_while(|n| self.square_of(n)).last();
        let mut ends = [way, way.opposite()].into_iter().filter_map(end);
        ends.find(|&end| !self.missing_beside(end).is_empty())
    }

    /// The numbers that come after `number` in this `way`, each once.
    pub(super) fn counting_from(&self, number: u64, way: Way) -> impl Iterator<Item = u64> {
        let numbers = successors(Some(number), move |&number| self.beside(number, way));
        numbers.take(self.last_number() as usize).skip(1)
    }

    fn first_placed(&self, after: u64, way: Way) -> Option<Square> {
        self.counting_from(after, way).find_map(|number| self.square_of(number))
    }
}
