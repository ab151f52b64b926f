//! The solvers to choose from, and one description of each.

use serde::{Deserialize, Serialize};

use crate::board::{BadInput, Conditions, Leap, Leaper, MAX_CUSTOM_SQUARES, Size};

/// The most squares that a search may store.
pub const MAX_SEARCH_SQUARES: u64 = 25_000_000;

/// A way to find a tour. Given time, each finds one wherever there is one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Solver {
    /// Picks the method that suits the puzzle. It takes every puzzle, and alone takes a symmetry.
    #[default]
    Auto,
    /// Tries every move in a fixed order, as a textbook does. It can take very long.
    Backtrack,
    /// Goes to the square with the fewest onward moves, on up to 25,000,000 squares.
    Warnsdorff,
    /// Covers the board with loops and joins them. It is fast with holes and other pieces too.
    Cover,
    /// Builds a knight's tour of any full rectangle from a few small ones.
    Blocks,
}

/// All that the rest of the program needs to know of a solver.
pub struct Description {
    /// The name on the command line, in files and among the texts.
    key: &'static str,
    most_squares: u64,
    /// Names every condition, so that a new one must be honoured or refused before this compiles.
    honours: fn(&Conditions) -> Result<(), Refusal>,
    /// Whether another seed can give another tour.
    pub uses_seed: bool,
    /// Whether it tries moves, and so has placements and backtracks to count.
    pub searches: bool,
    /// For a depth-first solver, which takes a move order and can be watched step by step.
    pub move_choice: Option<MoveChoice>,
}

/// How a depth-first solver picks its next move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveChoice {
    FirstInOrder,
    FewestOnward,
}

/// Why a solver does not take a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    TooLarge { solver: Solver, size: Size, limit: u64 },
    NeedsFullRectangle,
    Symmetry,
    MoveOrder(BadInput),
}

#[doc(hidden)]
impl Solver {
    pub const ALL: [Self; 5] =
        [Self::Auto, Self::Backtrack, Self::Warnsdorff, Self::Cover, Self::Blocks];

    pub fn description(self) -> Description {
        match self {
            Self::Auto => Description {
                key: "auto",
                most_squares: u64::MAX,
                honours: |Conditions { board: _, end: _, closed: _, symmetry: _ }| Ok(()),
                uses_seed: true,
                searches: true,
                move_choice: None,
            },
            Self::Backtrack => Description {
                key: "backtrack",
                most_squares: MAX_SEARCH_SQUARES,
                honours: all_but_symmetry,
                uses_seed: false,
                searches: true,
                move_choice: Some(MoveChoice::FirstInOrder),
            },
            Self::Warnsdorff => Description {
                key: "warnsdorff",
                most_squares: MAX_SEARCH_SQUARES,
                honours: all_but_symmetry,
                uses_seed: true,
                searches: true,
                move_choice: Some(MoveChoice::FewestOnward),
            },
            Self::Cover => Description {
                key: "cover",
                most_squares: MAX_CUSTOM_SQUARES,
                honours: all_but_symmetry,
                uses_seed: true,
                searches: true,
                move_choice: None,
            },
            Self::Blocks => Description {
                key: "blocks",
                most_squares: u64::MAX,
                honours: |conditions @ Conditions { board, end, closed: _, symmetry: _ }| {
                    all_but_symmetry(conditions)?;
                    let is_full = board.is_plain() && end.is_none();
                    is_full.then_some(()).ok_or(Refusal::NeedsFullRectangle)
                },
                uses_seed: true,
                searches: false,
                move_choice: None,
            },
        }
    }

    /// The solvers whose every step can be watched.
    pub fn watchable() -> Vec<Self> {
        Self::ALL.into_iter().filter(|solver| solver.description().move_choice.is_some()).collect()
    }

    pub fn key(self) -> &'static str {
        self.description().key
    }

    /// Decided without a look at the squares, so that a refusal allocates nothing.
    pub fn admits(self, conditions: &Conditions) -> Result<(), Refusal> {
        let Description { most_squares: limit, honours, .. } = self.description();
        let size = conditions.board.size();
        if size.area() > limit {
            return Err(Refusal::TooLarge { solver: self, size, limit });
        }
        honours(conditions)
    }
}

fn all_but_symmetry(conditions: &Conditions) -> Result<(), Refusal> {
    let Conditions { board: _, end: _, closed: _, symmetry } = conditions;
    symmetry.map_or(Ok(()), |_| Err(Refusal::Symmetry))
}

impl MoveChoice {
    pub fn usual_order(self, leaper: Leaper) -> Vec<Leap> {
        match self {
            Self::FirstInOrder => leaper.classic_leaps(),
            Self::FewestOnward => leaper.clockwise_leaps(),
        }
    }
}
