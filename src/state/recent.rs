//! Recent: the list of work that a person made and that was then replaced, so that it can be opened
//! again.

use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use super::{Attempt, BoardWork, Class, Game, ViewName, Work};

/// The most entries of one [`Work::kind`] that Recent keeps.
const MOST_OF_A_KIND: usize = 12;

/// The work of any document.
#[derive(Clone, Debug, PartialEq)]
pub enum RecentItem {
    Board(BoardWork),
    Game(Game),
    Puzzle(Attempt),
    Class(Class),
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
    /// The view that shows it.
    pub fn view(&self) -> ViewName {
        match self {
            Self::Board(BoardWork::Order(_)) => ViewName::Search,
            Self::Board(_) => ViewName::Tour,
            Self::Game(_) => ViewName::Play,
            Self::Puzzle(_) => ViewName::Puzzle,
            Self::Class(_) => ViewName::Marks,
        }
    }
}

impl Work for RecentItem {
    fn includes(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Board(ours), Self::Board(theirs)) => ours.includes(theirs),
            (Self::Game(ours), Self::Game(theirs)) => ours.includes(theirs),
            (Self::Puzzle(ours), Self::Puzzle(theirs)) => ours.includes(theirs),
            (Self::Class(ours), Self::Class(theirs)) => ours.includes(theirs),
            (Self::Board(_) | Self::Game(_) | Self::Puzzle(_) | Self::Class(_), _) => false,
        }
    }

    fn kind(&self) -> &'static str {
        match self {
            Self::Board(work) => work.kind(),
            Self::Game(game) => game.kind(),
            Self::Puzzle(attempt) => attempt.kind(),
            Self::Class(class) => class.kind(),
        }
    }

    fn title(&self) -> String {
        match self {
            Self::Board(work) => work.title(),
            Self::Game(game) => game.title(),
            Self::Puzzle(attempt) => attempt.title(),
            Self::Class(class) => class.title(),
        }
    }

    fn reassurance(&self) -> Option<String> {
        match self {
            Self::Board(work) => work.reassurance(),
            Self::Game(game) => game.reassurance(),
            Self::Puzzle(attempt) => attempt.reassurance(),
            Self::Class(class) => class.reassurance(),
        }
    }
}

impl From<BoardWork> for RecentItem {
    fn from(work: BoardWork) -> Self {
        Self::Board(work)
    }
}

impl From<Game> for RecentItem {
    fn from(game: Game) -> Self {
        Self::Game(game)
    }
}

impl From<Attempt> for RecentItem {
    fn from(attempt: Attempt) -> Self {
        Self::Puzzle(attempt)
    }
}

impl From<Class> for RecentItem {
    fn from(class: Class) -> Self {
        Self::Class(class)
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

    /// Whether a card should offer to bring the item back. Work that is still in its file needs
    /// none.
    pub(super) fn needs_card(&self) -> bool {
        self.file.is_none() && self.item.reassurance().is_some()
    }
}

fn now() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

impl Recent {
    pub fn entries(&self) -> &[RecentEntry] {
        &self.0
    }

    pub fn items(&self) -> impl Iterator<Item = &RecentItem> {
        self.0.iter().map(|entry| &entry.item)
    }

    pub(super) fn attempts(&self) -> impl Iterator<Item = &Attempt> {
        self.items().filter_map(|item| match item {
            RecentItem::Puzzle(attempt) => Some(attempt),
            _ => None,
        })
    }

    pub(super) fn classes(&self) -> impl Iterator<Item = &Class> {
        self.items().filter_map(|item| match item {
            RecentItem::Class(class) => Some(class),
            _ => None,
        })
    }

    pub fn holds(&self, item: &RecentItem) -> bool {
        self.items().any(|listed| listed.includes(item))
    }

    /// Adds `entries`, which have the latest first, above those that are listed.
    pub fn extend(&mut self, entries: Vec<RecentEntry>) {
        for entry in entries.into_iter().rev() {
            self.add(entry);
        }
    }

    /// Lists `latest` first. Drops the entries that it includes, and the oldest of its kind if
    /// there are too many.
    fn add(&mut self, latest: RecentEntry) {
        let kind = latest.item.kind();
        self.0.retain(|older| !latest.item.includes(&older.item));
        self.0.insert(0, latest);

        let mut of_that_kind = 0;
        self.0.retain(|entry| {
            if entry.item.kind() != kind {
                return true;
            }
            of_that_kind += 1;
            of_that_kind <= MOST_OF_A_KIND
        });
    }
}

/// Keeps the entries as they come, with nothing merged or dropped.
impl FromIterator<RecentEntry> for Recent {
    fn from_iter<I: IntoIterator<Item = RecentEntry>>(entries: I) -> Self {
        Self(entries.into_iter().collect())
    }
}
