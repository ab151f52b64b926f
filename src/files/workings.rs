//! What a player has put on a puzzle.

use std::collections::BTreeSet;

use super::json::{self, JsonWorkings};
use crate::board::{Numbering, Square};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Workings {
    pub written: Numbering,
    /// Moves that are known before their numbers are. The lower square comes first.
    pub links: Vec<[Square; 2]>,
    /// Numbers that may belong on a square.
    pub pencil_marks: BTreeSet<(u64, Square)>,
}

impl Workings {
    pub fn is_empty(&self) -> bool {
        self.written.is_empty() && self.links.is_empty() && self.pencil_marks.is_empty()
    }

    pub(super) fn from_json(saved: &JsonWorkings) -> Self {
        Self {
            written: json::numbered_squares(&saved.written).collect(),
            links: saved.links.iter().map(|link| link.map(json::square)).collect(),
            pencil_marks: json::numbered_squares(&saved.pencil_marks).collect(),
        }
    }

    pub(super) fn to_json(&self) -> JsonWorkings {
        JsonWorkings {
            written: json::numbered_places(self.written.iter()),
            links: self.links.iter().map(|link| link.map(json::place)).collect(),
            pencil_marks: json::numbered_places(self.pencil_marks.iter().copied()),
        }
    }
}
