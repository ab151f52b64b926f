//! What a user can choose about the way to a tour.

use serde::{Deserialize, Serialize};

use crate::board::{Leap, Leaper};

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
    pub tie_break: TieBreak,
}

impl Method {
    /// The order in which a solver that makes this `choice` tries the moves of `leaper`.
    pub fn order(&self, choice: MoveChoice, leaper: Leaper) -> Vec<Leap> {
        self.move_order.clone().unwrap_or_else(|| choice.usual_order(leaper))
    }
}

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

#[doc(hidden)]
impl Solver {
    pub const ALL: [Self; 5] =
        [Self::Auto, Self::Backtrack, Self::Warnsdorff, Self::Cover, Self::Blocks];

    /// The name on the command line, in files and among the texts.
    pub fn key(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Backtrack => "backtrack",
            Self::Warnsdorff => "warnsdorff",
            Self::Cover => "cover",
            Self::Blocks => "blocks",
        }
    }
}

/// How a depth-first solver picks its next move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveChoice {
    FirstInOrder,
    FewestOnward,
}

impl MoveChoice {
    pub fn usual_order(self, leaper: Leaper) -> Vec<Leap> {
        match self {
            Self::FirstInOrder => leaper.classic_leaps(),
            Self::FewestOnward => leaper.clockwise_leaps(),
        }
    }
}

/// How the first pass of Warnsdorff's rule chooses among squares with equally few onward moves. The
/// ties that are left go to the move order or, with a seed, to chance.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TieBreak {
    /// The square furthest from the centre, in rows plus columns.
    #[default]
    Centre,
    /// The square nearest to an edge, and then as `Centre`.
    Edge,
    /// Straight to the move order, as most students' programs do.
    Order,
}

impl TieBreak {
    pub const ALL: [Self; 3] = [Self::Centre, Self::Edge, Self::Order];

    /// The name on the command line, in files and among the texts.
    pub fn key(self) -> &'static str {
        match self {
            Self::Centre => "centre",
            Self::Edge => "edge",
            Self::Order => "order",
        }
    }
}
