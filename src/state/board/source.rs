//! Where the tour in hand comes from.

use std::sync::Arc;

use super::{BestPath, ImportedTour, Listing};
use crate::board::Square;
use crate::solve::Goal;

/// Where the tour in hand comes from. A *poster* is a tour that is shown finished and as a line.
#[derive(Clone, Debug, PartialEq)]
pub enum TourSource {
    /// The solver finds it from the question.
    Solved { is_poster: bool },
    /// It came from a file or the clipboard, and has a verdict.
    Opened(OpenedTour),
    /// It was made together with its board, from a text or a picture.
    Written(Arc<[Square]>),
    /// A search for the best path is under way.
    Seeking(BestSearch),
    /// A search for the best path has ended with `best`, or a file held its result.
    Sought { best: Arc<BestPath>, is_poster: bool },
}

#[derive(Clone, Debug)]
pub struct OpenedTour {
    pub tour: Arc<ImportedTour>,
    /// All the tours of the text, with `tour` among them.
    pub listing: Listing,
    pub review: Review,
}

/// What the Tour view does with an opened tour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Review {
    Verdict,
    /// The path is carried on to a whole tour.
    Finishing,
    /// A later text could not be read, and this tour's verdict must not be taken for a verdict on
    /// it.
    Outdated,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BestSearch {
    pub goal: Goal,
    /// The number of the search. It is added to the seed, so that *Keep going* tries something new.
    /// With 0, the same question gives the same path each time.
    pub number: u64,
    pub best: Option<Arc<BestPath>>,
}

impl Default for TourSource {
    fn default() -> Self {
        Self::Solved { is_poster: false }
    }
}

impl TourSource {
    /// A best path that came alone is shown as it was saved, and any other tour with its verdict.
    pub(super) fn of_opened(opened: OpenedTour) -> Self {
        if opened.listing.tours().len() == 1
            && let Some(best) = BestPath::of_imported(&opened.tour)
        {
            return Self::Sought { best: Arc::new(best), is_poster: true };
        }
        Self::Opened(opened)
    }

    /// Whether the tour is left to the solver. That does not say that the solver has found one.
    pub fn is_solved(&self) -> bool {
        matches!(self, Self::Solved { .. })
    }

    pub fn is_poster(&self) -> bool {
        match self {
            Self::Solved { is_poster } | Self::Sought { is_poster, .. } => *is_poster,
            Self::Opened(_) | Self::Written(_) | Self::Seeking(_) => false,
        }
    }

    pub fn opened(&self) -> Option<&OpenedTour> {
        match self {
            Self::Opened(opened) => Some(opened),
            _ => None,
        }
    }

    /// The best path that has been found, or that a search has so far.
    pub fn best(&self) -> Option<&Arc<BestPath>> {
        match self {
            Self::Seeking(search) => search.best.as_ref(),
            Self::Sought { best, .. } => Some(best),
            Self::Solved { .. } | Self::Opened(_) | Self::Written(_) => None,
        }
    }

    /// The source as it is once its search, if it has one, is stopped.
    #[must_use]
    pub fn stopped(&self) -> Self {
        match self {
            // A longest path is played like any tour, since its numbers are what it is about.
            Self::Seeking(BestSearch { goal, best: Some(best), .. }) => {
                Self::Sought { best: Arc::clone(best), is_poster: goal.needs_tour() }
            }
            Self::Seeking(BestSearch { best: None, .. }) => Self::default(),
            _ => self.clone(),
        }
    }

    /// Whether both have the same tour, however they show it.
    pub(super) fn has_tour_of(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Solved { .. }, Self::Solved { .. }) => true,
            (Self::Sought { best: ours, .. }, Self::Sought { best: theirs, .. }) => ours == theirs,
            _ => self == other,
        }
    }
}

impl OpenedTour {
    pub fn new(tour: Arc<ImportedTour>, listing: Listing) -> Self {
        Self { tour, listing, review: Review::Verdict }
    }
}

/// Only the tour is stored, and so only that is compared.
impl PartialEq for OpenedTour {
    fn eq(&self, other: &Self) -> bool {
        self.tour == other.tour
    }
}
