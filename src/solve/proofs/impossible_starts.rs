//! The starts that are known to have no tour.

use std::collections::HashSet;
use std::sync::Arc;

use super::table;
use crate::board::{Conditions, Need, Size, Square};

/// The random squares among which another start is sought. That many all but surely include a good
/// start, unless the board is nearly all holes.
const DRAWS_FOR_A_START: usize = 2000;

/// On a rectangle, every kind of start occurs within this many rows and columns. The table's last
/// special case is 3×8.
const CORNER_SIDE: u32 = 8;

/// The starts without a tour under some conditions. For a plain rectangle they are read from the
/// table. For any other board they are added as they are found.
#[derive(Clone, Default)]
pub struct ImpossibleStarts {
    conditions: Conditions,
    found: Arc<HashSet<Square>>,
    /// Where the chosen start has no tour, or none has: what would give one, once that is known.
    pub remedy: Option<Remedy>,
}

/// A change to the question that gives it a tour.
#[derive(Clone, Copy)]
pub enum Remedy {
    Drop(Need),
    Start(Square),
}

impl ImpossibleStarts {
    pub fn new(conditions: Conditions) -> Self {
        Self { conditions, ..Self::default() }
    }

    /// Whether no start has a tour under `conditions`, as far as is known.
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
        if self.conditions.is_plain() {
            return self.corner().all(|square| self.contains(square));
        }
        // A fixed end is no start, and so is never added.
        let fixed_ends = if self.conditions.end.is_some() { 1 } else { 0 };
        let accounted_for = self.found.len() as u64 + fixed_ends;
        !self.found.is_empty() && accounted_for == self.conditions.board.square_count()
    }

    /// A start other than `present`, and one that may have a tour if there is any.
    pub fn random_other(&self, present: Option<Square>) -> Option<Square> {
        let board = &self.conditions.board;
        let size = board.size();
        let draw = || Square::new(fastrand::u32(..size.rows), fastrand::u32(..size.cols));
        // The first two squares stand by in case every draw is a hole.
        std::iter::repeat_with(draw)
            .take(DRAWS_FOR_A_START)
            .chain(board.squares().take(2))
            .filter(|&square| self.conditions.starting_at(square).is_ok())
            .min_by_key(|&square| (self.contains(square), Some(square) == present))
    }

    /// The squares of the first rows and columns, which on a rectangle stand for all.
    fn corner(&self) -> impl Iterator<Item = Square> {
        let Size { rows, cols } = self.conditions.board.size();
        Size { rows: rows.min(CORNER_SIDE), cols: cols.min(CORNER_SIDE) }.squares()
    }
}
