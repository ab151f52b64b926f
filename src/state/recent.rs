//! What was made and then replaced.

use std::mem::discriminant;
use std::sync::Arc;

use super::Game;
use super::imported::Source;
use crate::board::{Conditions, Leap};

/// Each kind has its own places, so that many restarts of a game push out no drawing.
const MOST_OF_A_KIND: usize = 12;

/// Something that took a person's time.
#[derive(Clone, Debug, PartialEq)]
pub enum RecentItem {
    Drawing(Conditions),
    Game(Game),
    Tour(Arc<Source>),
    Order(Vec<Leap>),
}

/// The latest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Recent(Vec<RecentItem>);

impl RecentItem {
    /// Whether whoever has this has no need of the other.
    pub fn includes(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Drawing(ours), Self::Drawing(theirs)) => ours.has_drawing_of(theirs),
            (Self::Game(ours), Self::Game(theirs)) => {
                ours.puzzle().board() == theirs.puzzle().board()
                    && ours.line().starts_with(theirs.line())
            }
            _ => self == other,
        }
    }
}

impl Recent {
    pub fn list(&self) -> &[RecentItem] {
        &self.0
    }

    pub fn holds(&self, made: &RecentItem) -> bool {
        self.0.iter().any(|listed| listed.includes(made))
    }

    /// `made` has the latest first, too.
    pub fn extend(&mut self, made: Vec<RecentItem>) {
        for latest in made.into_iter().rev() {
            let mut of_its_kind = 1;
            self.0.retain(|older| {
                let is_alike = discriminant(older) == discriminant(&latest);
                let is_needed = !latest.includes(older);
                of_its_kind += usize::from(is_alike && is_needed);
                is_needed && (!is_alike || of_its_kind <= MOST_OF_A_KIND)
            });
            self.0.insert(0, latest);
        }
    }
}

/// As it was listed, with nothing merged or dropped.
impl FromIterator<RecentItem> for Recent {
    fn from_iter<I: IntoIterator<Item = RecentItem>>(made: I) -> Self {
        Self(made.into_iter().collect())
    }
}
