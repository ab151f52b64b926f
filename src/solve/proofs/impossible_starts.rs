//! The starts that are known to have no tour.

use std::collections::HashSet;
use std::sync::Arc;

use super::table;
use crate::board::{Conditions, Need, Size, Square};

/// For a rectangle they are read from the table; for any other board, added as they are found.
#[derive(Clone, Default)]
pub struct ImpossibleStarts {
    conditions: Conditions,
    found: Arc<HashSet<Square>>,
    /// Where the chosen start has no tour, or none has: what would give one, once that is known.
    pub remedy: Option<Remedy>,
}

#[derive(Clone, Copy)]
pub enum Remedy {
    Drop(Need),
    Start(Square),
}

impl ImpossibleStarts {
    pub fn new(conditions: Conditions) -> Self {
        Self { conditions, ..Self::default() }
    }

    /// Whether no start has a tour under these conditions, as far as is known.
    pub fn rule_out(&self, conditions: &Conditions) -> bool {
        self.conditions == *conditions && self.is_every_start()
    }

    /// The condition without which there would be a tour.
    pub fn cause(&self) -> Option<Need> {
        if let Remedy::Drop(need) = self.remedy? { Some(need) } else { None }
    }

    pub fn add(&mut self, start: Square) {
        Arc::make_mut(&mut self.found).insert(start);
    }

    pub fn contains(&self, square: Square) -> bool {
        if self.conditions.is_plain() {
            !table::has_tour(self.conditions.board.size(), square, self.conditions.closed)
        } else {
            self.found.contains(&square)
        }
    }

    pub fn is_empty(&self) -> bool {
        self.found.is_empty() && !self.corner().any(|square| self.contains(square))
    }

    pub fn is_every_start(&self) -> bool {
        let (board, end) = (&self.conditions.board, self.conditions.end);
        if self.conditions.is_plain() {
            self.corner().all(|square| self.contains(square))
        } else {
            !self.found.is_empty()
                && self.found.len() as u64 + u64::from(end.is_some()) == board.square_count()
        }
    }

    /// A start other than `present`, and one that may have a tour if there is any.
    pub fn random_other(&self, present: Option<Square>) -> Option<Square> {
        let (board, size) = (&self.conditions.board, self.conditions.board.size());
        let draws =
            (0..2000).map(|_| Square::new(fastrand::u32(..size.rows), fastrand::u32(..size.cols)));
        draws
            .chain(board.squares().take(2))
            .filter(|&square| self.conditions.starting_at(square).is_ok())
            .min_by_key(|&square| (self.contains(square), Some(square) == present))
    }

    /// On a rectangle, every kind of start occurs within the first rows and columns.
    fn corner(&self) -> impl Iterator<Item = Square> {
        let Size { rows, cols } = self.conditions.board.size();
        Size { rows: rows.min(8), cols: cols.min(8) }.squares()
    }
}
