//! What the reader is told beside the text.

use serde::{Deserialize, Serialize};

use crate::board::notation::SquareName;
use crate::board::{BadInput, Board, Conditions, Leaper, Puzzle};

#[derive(Clone, Default)]
pub struct Expected {
    pub board: Option<Board>,
    /// Without one, it is the piece that a saved file names, or the knight.
    pub leaper: Option<Leaper>,
    pub start: Option<SquareName>,
    pub end: Option<SquareName>,
    /// What else a tour must meet. The board of these does not count.
    pub conditions: Conditions,
    /// Without it, each sign has its usual meaning.
    pub blanks: Option<Blanks>,
}

/// What the cells of a grid that hold no number are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Blanks {
    Holes,
    Unvisited,
}

impl Blanks {
    pub const ALL: [Self; 2] = [Self::Holes, Self::Unvisited];

    pub fn key(self) -> &'static str {
        match self {
            Self::Holes => "holes",
            Self::Unvisited => "unvisited",
        }
    }
}

impl Expected {
    pub(super) fn leaper(&self) -> Leaper {
        self.leaper.unwrap_or_default()
    }

    /// The puzzle that a tour claims to solve, with all that was asked besides.
    pub(super) fn demanding(&self, claimed: &Puzzle) -> Result<Puzzle, BadInput> {
        let [start, end] = [&self.start, &self.end]
            .map(|name| name.as_ref().map(|name| name.on(claimed.board().size())).transpose());
        let mut conditions = claimed.conditions.clone().and(&self.conditions);
        conditions.end = end?.or(conditions.end);
        Ok(Puzzle { conditions, start: start?.unwrap_or(claimed.start) })
    }
}
