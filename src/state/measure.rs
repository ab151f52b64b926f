use serde::{Deserialize, Serialize};

use crate::solve::Solver;

/// What each square shows in the Count view.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Measure {
    #[default]
    Tours,
    /// The placements that backtracking makes.
    Placements,
    /// The backtracks that Warnsdorff's rule makes.
    Backtracks,
}

impl Measure {
    pub const ALL: [Self; 3] = [Self::Tours, Self::Placements, Self::Backtracks];

    /// The measure's name in `assets/locales`.
    pub fn key(self) -> &'static str {
        match self {
            Self::Tours => "tours",
            Self::Placements => "placements",
            Self::Backtracks => "backtracks",
        }
    }

    /// The solver whose work is measured. `None` for the count of tours.
    pub fn solver(self) -> Option<Solver> {
        match self {
            Self::Tours => None,
            Self::Placements => Some(Solver::Backtrack),
            Self::Backtracks => Some(Solver::Warnsdorff),
        }
    }
}
