//! The views, and what each is in the middle of.

use num_bigint::BigUint;

use super::{Import, PuzzleOrder};
use crate::board::{Conditions, Question};
use crate::files::Guess;
use crate::solve::Goal;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ViewName {
    #[default]
    Tour,
    Search,
    Compare,
    Count,
    Play,
    Puzzle,
}

impl ViewName {
    /// In the order of the tabs.
    pub const ALL: [Self; 6] =
        [Self::Tour, Self::Search, Self::Compare, Self::Count, Self::Play, Self::Puzzle];

    /// The name on the command line, in the stored state and among the texts.
    pub fn key(self) -> &'static str {
        match self {
            Self::Tour => "tour",
            Self::Search => "search",
            Self::Compare => "compare",
            Self::Count => "count",
            Self::Play => "play",
            Self::Puzzle => "puzzle",
        }
    }

    pub fn shows_searches(self) -> bool {
        matches!(self, Self::Search | Self::Compare)
    }
}

/// What the Tour view does with an imported tour. It lasts as long as that tour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Review {
    #[default]
    Verdict,
    /// The path is carried on to a whole tour.
    Finishing,
    /// A later text could not be read, and this verdict must not pass for that one's.
    Outdated,
}

/// The tour that the Count view shows in place of its figures. It lasts as long as its question.
#[derive(Clone, Debug)]
pub struct Browsing {
    pub question: Question,
    pub selection: Selection,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Selection {
    /// From 1.
    Number(BigUint),
    /// Where the tours are too many to count, the solver's with this seed.
    Any(u64),
}

impl Browsing {
    /// `None` without a start.
    pub fn first_of(question: &Question) -> Option<Self> {
        let selection = Selection::Number(1_u8.into());
        question.start.map(|_| Self { question: question.clone(), selection })
    }
}

/// What the Puzzle view is in the middle of.
#[derive(Default)]
pub struct Puzzling {
    pub order: Option<PuzzleOrder>,
    /// The puzzle that was opened last, and its text as a tour.
    pub as_tour: Option<(Conditions, Import)>,
    /// The puzzle that was opened last, and the guesses that its reading took.
    pub as_read: Option<(Conditions, Vec<Guess>)>,
}

/// The search for a best path that the Tour view is in the middle of.
#[derive(Default)]
pub struct BestSearch {
    /// It lasts as long as the question and the view.
    pub goal: Option<Goal>,
    pub begun: u64,
}
