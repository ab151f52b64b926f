//! What was made and then replaced.

use std::mem::discriminant;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use super::imported::Source;
use super::{Attempt, Game};
use crate::board::{Conditions, Leap};

/// Each kind has its own places, so that many restarts of a game push out no drawing.
const MOST_OF_A_KIND: usize = 12;

/// Something that took a person's time.
#[derive(Clone, Debug, PartialEq)]
pub enum RecentItem {
    Drawing(Conditions),
    Game(Game),
    Puzzle(Attempt),
    Tour(Arc<Source>),
    Order(Vec<Leap>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct RecentEntry {
    pub item: RecentItem,
    /// The file that it came from unchanged, if there is one.
    pub file: Option<PathBuf>,
    /// When it was replaced, in seconds since 1970. Release 0.1.1 did not store that.
    pub time: Option<u64>,
}

/// The latest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Recent(Vec<RecentEntry>);

impl RecentItem {
    /// Whether whoever has this has no need of the other.
    pub fn includes(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Drawing(ours), Self::Drawing(theirs)) => ours.has_drawing_of(theirs),
            (Self::Game(ours), Self::Game(theirs)) => {
                ours.puzzle().board() == theirs.puzzle().board()
                    && ours.line().starts_with(theirs.line())
            }
            (Self::Puzzle(ours), Self::Puzzle(theirs)) => ours.includes(theirs),
            _ => self == other,
        }
    }
}

impl RecentEntry {
    /// For something that is being replaced now.
    pub fn new(item: RecentItem, file: Option<PathBuf>) -> Self {
        Self { item, file, time: Some(now().as_secs()) }
    }

    pub fn age(&self) -> Option<Duration> {
        self.time.map(|time| now().saturating_sub(Duration::from_secs(time)))
    }
}

fn now() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

impl Recent {
    pub fn entries(&self) -> &[RecentEntry] {
        &self.0
    }

    pub fn items(&self) -> Vec<RecentItem> {
        self.0.iter().map(|entry| entry.item.clone()).collect()
    }

    pub fn holds(&self, made: &RecentItem) -> bool {
        self.0.iter().any(|listed| listed.item.includes(made))
    }

    /// `entries` has the latest first, too.
    pub fn extend(&mut self, entries: Vec<RecentEntry>) {
        for latest in entries.into_iter().rev() {
            let mut of_its_kind = 1;
            self.0.retain(|older| {
                let is_alike = discriminant(&older.item) == discriminant(&latest.item);
                let is_needed = !latest.item.includes(&older.item);
                of_its_kind += usize::from(is_alike && is_needed);
                is_needed && (!is_alike || of_its_kind <= MOST_OF_A_KIND)
            });
            self.0.insert(0, latest);
        }
    }
}

/// As it was listed, with nothing merged or dropped.
impl FromIterator<RecentEntry> for Recent {
    fn from_iter<I: IntoIterator<Item = RecentEntry>>(entries: I) -> Self {
        Self(entries.into_iter().collect())
    }
}
