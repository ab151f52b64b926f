//! What makes one path better than another.

use serde::{Deserialize, Serialize};

use crate::board::{Question, Square};

/// What the best path has the most, or the fewest, of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Goal {
    /// The tour with the fewest crossings.
    Crossings,
    /// The tour with the fewest turns.
    Turns,
    /// The longest path, which may leave squares out.
    Length,
    /// The longest path that never crosses itself.
    Uncrossed,
}

/// What the annealer is to improve.
#[derive(Clone)]
pub struct AnnealInput {
    pub question: Question,
    pub goal: Goal,
    pub seed: u64,
    /// The search begins with these paths, which meet the question. There is at least one.
    pub paths: Vec<Vec<Square>>,
    /// No path has a better figure than this, so the search ends if it gets there.
    pub bound: u64,
    pub budget: Budget,
}

/// How much work the annealer may do.
#[derive(Clone, Copy, PartialEq)]
pub enum Budget {
    /// A moment's work.
    Quick,
    /// A fixed amount of work, which grows with the board.
    Usual,
    /// All the time that the limits leave.
    Unlimited,
}

#[doc(hidden)]
impl Goal {
    pub const ALL: [Self; 4] = [Self::Crossings, Self::Turns, Self::Length, Self::Uncrossed];

    /// The name on the command line, in files and among the texts.
    pub fn key(self) -> &'static str {
        match self {
            Self::Crossings => "crossings",
            Self::Turns => "turns",
            Self::Length => "length",
            Self::Uncrossed => "uncrossed",
        }
    }

    /// Whether `figure` is better than `other`. A *figure* is the number that the goal is about:
    /// crossings, turns or squares.
    pub fn prefers(self, figure: u64, other: u64) -> bool {
        if self.needs_tour() { figure < other } else { figure > other }
    }

    /// Whether only a whole tour meets the goal. The other goals seek the path with the most squares.
    pub fn needs_tour(self) -> bool {
        match self {
            Self::Crossings | Self::Turns => true,
            Self::Length | Self::Uncrossed => false,
        }
    }
}
