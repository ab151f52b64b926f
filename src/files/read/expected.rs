//! What the reader is told beside the text.

use serde::{Deserialize, Serialize};

use crate::board::notation::SquareName;
use crate::board::{BadInput, Board, Conditions, Leaper, Puzzle};

/// What the caller knows or demands of a tour, as from `--size` or `--start`.
#[derive(Clone, Default)]
pub struct Expected {
    pub board: Option<Board>,
    /// `None` means the piece that a saved file names, or else the knight.
    pub leaper: Option<Leaper>,
    pub start: Option<SquareName>,
    pub end: Option<SquareName>,
    /// What else a tour must meet. The board in these conditions is ignored.
    pub conditions: Conditions,
    /// `None` gives each sign its usual meaning.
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
        let size = claimed.board().size();
        let mut conditions = claimed.conditions.clone().and(&self.conditions);
        if let Some(end) = &self.end {
            conditions.end = Some(end.on(size)?);
        }
        let start = match &self.start {
            Some(start) => start.on(size)?,
            None => claimed.start,
        };
        Ok(Puzzle { conditions, start })
    }
}
