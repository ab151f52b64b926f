use serde::{Deserialize, Serialize};

use crate::solve::Solver;

/// What each square shows in the Count view.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Measure {
    #[default]
    Tours,
    /// Of backtracking.
    Placements,
    /// Of Warnsdorff's rule.
    Backtracks,
}

impl Measure {
    pub const ALL: [Self; 3] = [Self::Tours, Self::Placements, Self::Backtracks];

    /// The name among the texts.
    pub fn key(self) -> &'static str {
        match self {
            Self::Tours => "tours",
            Self::Placements => "placements",
            Self::Backtracks => "backtracks",
        }
    }

    /// The one whose work it measures.
    pub fn solver(self) -> Option<Solver> {
        match self {
            Self::Tours => None,
            Self::Placements => Some(Solver::Backtrack),
            Self::Backtracks => Some(Solver::Warnsdorff),
        }
    }
}
