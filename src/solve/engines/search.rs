//! What engines give back.

use crate::board::{Size, Square};
use crate::solve::{Counters, Stop};
use crate::tour::{Path, Tour};

/// Takes each of many tours as it comes, and fails in order to end the work.
pub type Emit<'a> = &'a mut dyn FnMut(Tour) -> Result<(), Stop>;

#[derive(Default)]
pub struct SearchResult {
    pub ending: Ending,
    /// The tour if one was found, or else the longest path if the engine keeps one.
    pub walk: Option<Tour>,
    pub counters: Counters,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ending {
    Found,
    /// Every possibility was tried, so there is no tour.
    Exhausted,
    /// The limits ended the search first.
    #[default]
    Unfinished,
}

impl SearchResult {
    /// The result of an engine that gives a whole tour or nothing, and keeps no longest path.
    pub(super) fn of(
        found: Result<Option<Vec<Square>>, Stop>,
        size: Size,
        counters: Counters,
    ) -> Self {
        match found {
            Ok(Some(squares)) => {
                Self::found(Path::from_squares(size, squares).into(), counters.backtracks)
            }
            Ok(None) => Self { ending: Ending::Exhausted, walk: None, counters },
            Err(_) => Self { ending: Ending::Unfinished, walk: None, counters },
        }
    }

    pub(super) fn found(tour: Tour, backtracks: u64) -> Self {
        let counters = Counters::of_tour(tour.len(), backtracks);
        Self { ending: Ending::Found, walk: Some(tour), counters }
    }
}
