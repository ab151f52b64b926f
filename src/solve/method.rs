//! The solvers to choose from, and what each can take.

use serde::{Deserialize, Serialize};

use crate::board::{BadInput, Board, Leap, Leaper, MAX_CUSTOM_SQUARES, Size, Square};

/// The most squares that a search may store.
pub const MAX_SEARCH_SQUARES: u64 = 25_000_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Solver {
    #[default]
    Auto,
    Backtrack,
    Warnsdorff,
    Cover,
    Blocks,
}

impl Solver {
    pub const ALL: [Self; 5] =
        [Self::Auto, Self::Backtrack, Self::Warnsdorff, Self::Cover, Self::Blocks];

    /// The solvers whose every step can be watched.
    pub const SEARCHING: [Self; 2] = [Self::Backtrack, Self::Warnsdorff];

    pub fn usual_order(self, leaper: Leaper) -> Vec<Leap> {
        if self == Self::Backtrack { leaper.classic_leaps() } else { leaper.clockwise_leaps() }
    }

    /// The name on the command line and in files.
    pub fn key(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Backtrack => "backtrack",
            Self::Warnsdorff => "warnsdorff",
            Self::Cover => "cover",
            Self::Blocks => "blocks",
        }
    }

    /// Decided from the size alone, so that a refusal allocates nothing.
    pub fn admits(self, board: &Board, end: Option<Square>) -> Result<(), Refusal> {
        let limit = match self {
            Self::Blocks if !board.is_plain() || end.is_some() => {
                return Err(Refusal::NeedsFullRectangle);
            }
            Self::Auto | Self::Blocks => return Ok(()),
            Self::Backtrack | Self::Warnsdorff => MAX_SEARCH_SQUARES,
            Self::Cover => MAX_CUSTOM_SQUARES,
        };
        let size = board.size();
        if size.area() > limit {
            Err(Refusal::TooLarge { solver: self, size, limit })
        } else {
            Ok(())
        }
    }

    /// Whether another seed can give another tour.
    pub fn uses_seed(self) -> bool {
        self != Self::Backtrack
    }
}

/// How to solve. The same method on the same puzzle always gives the same answer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Method {
    pub solver: Solver,
    /// 0 follows each solver's rule as written; other seeds break the last ties at random.
    pub seed: u64,
    /// Search even where the answer is known to be no.
    pub search_anyway: bool,
    /// Each of the piece's moves once, in place of the solver's usual order.
    pub move_order: Option<Vec<Leap>>,
}

impl Method {
    pub fn order(&self, leaper: Leaper) -> Vec<Leap> {
        self.move_order.clone().unwrap_or_else(|| self.solver.usual_order(leaper))
    }
}

/// Why a solver does not take a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    TooLarge { solver: Solver, size: Size, limit: u64 },
    NeedsFullRectangle,
    MoveOrder(BadInput),
}
