//! The views, and the document that each shows.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ViewName {
    #[default]
    Tour,
    Search,
    Compare,
    Count,
    Play,
    Puzzle,
    Marks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DocumentName {
    Board,
    Game,
    Puzzle,
    Marks,
}

impl ViewName {
    /// In the order of the tabs.
    pub const ALL: [Self; 7] = [
        Self::Tour,
        Self::Search,
        Self::Compare,
        Self::Count,
        Self::Play,
        Self::Puzzle,
        Self::Marks,
    ];

    /// The view's name on the command line and in `assets/locales`.
    pub fn key(self) -> &'static str {
        match self {
            Self::Tour => "tour",
            Self::Search => "search",
            Self::Compare => "compare",
            Self::Count => "count",
            Self::Play => "play",
            Self::Puzzle => "puzzle",
            Self::Marks => "marks",
        }
    }

    pub fn document(self) -> DocumentName {
        match self {
            Self::Tour | Self::Search | Self::Compare | Self::Count => DocumentName::Board,
            Self::Play => DocumentName::Game,
            Self::Puzzle => DocumentName::Puzzle,
            Self::Marks => DocumentName::Marks,
        }
    }

    pub fn shows_searches(self) -> bool {
        matches!(self, Self::Search | Self::Compare)
    }
}
