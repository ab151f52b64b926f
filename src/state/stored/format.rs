//! `state.json`. Each document says in its own folder how it is stored. Keys may be added, but one
//! that is renamed or changes its meaning needs a new version, and a step in `migration.rs`.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::salvage::{salvage, valid_preferences};
use crate::state::board::{StoredBoard, StoredBoardWork};
use crate::state::game::StoredGame;
use crate::state::lesson::StoredLesson;
use crate::state::marks::{StoredClass, StoredMarks};
use crate::state::puzzle::{StoredAttempt, StoredPuzzleDocument};
use crate::state::{GameDocument, Preferences, RecentEntry, RecentItem, SavedState, ViewName};

pub const VERSION: u64 = 3;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredState {
    version: u64,
    board: StoredBoard,
    game: Option<StoredGame>,
    puzzle: StoredPuzzleDocument,
    marks: StoredMarks,
    lesson: Option<StoredLesson>,
    tab: ViewName,
    #[serde(deserialize_with = "valid_preferences")]
    preferences: Preferences,
    recent: Vec<StoredEntry>,
}

#[derive(Serialize, Deserialize)]
struct StoredEntry {
    item: StoredItem,
    file: Option<String>,
    time: Option<u64>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StoredItem {
    Board(StoredBoardWork),
    Game(StoredGame),
    Puzzle(StoredAttempt),
    Class(StoredClass),
}

pub fn encode(saved: &SavedState) -> Value {
    let SavedState { board, game, puzzle, marks, lesson, tab, preferences, recent } = saved;
    json!(StoredState {
        version: VERSION,
        board: StoredBoard::of(board),
        game: game.game().map(StoredGame::of),
        puzzle: StoredPuzzleDocument::of(puzzle),
        marks: StoredMarks::of(marks),
        lesson: lesson.as_ref().map(StoredLesson::of),
        tab: *tab,
        preferences: *preferences,
        recent: recent.entries().iter().map(StoredEntry::of).collect(),
    })
}

/// Reads all that it can of the present version.
pub fn decode(value: Value) -> SavedState {
    let StoredState { version: _, board, game, puzzle, marks, lesson, tab, preferences, recent } =
        salvage(value);
    SavedState {
        board: board.restore(),
        game: GameDocument::new(game.and_then(|game| game.restore())),
        puzzle: puzzle.restore(),
        marks: marks.restore(),
        lesson: lesson.and_then(|lesson| lesson.restore()),
        tab,
        preferences,
        recent: recent.iter().filter_map(StoredEntry::restore).collect(),
    }
}

impl StoredEntry {
    fn of(entry: &RecentEntry) -> Self {
        let item = match &entry.item {
            RecentItem::Board(work) => StoredItem::Board(StoredBoardWork::of(work)),
            RecentItem::Game(game) => StoredItem::Game(StoredGame::of(game)),
            RecentItem::Puzzle(attempt) => StoredItem::Puzzle(StoredAttempt::of(attempt)),
            RecentItem::Class(class) => StoredItem::Class(StoredClass::of(class)),
        };
        let file = entry.file.as_ref().map(|file| file.to_string_lossy().into_owned());
        Self { item, file, time: entry.time }
    }

    fn restore(&self) -> Option<RecentEntry> {
        let item = match &self.item {
            StoredItem::Board(work) => work.restore()?.into(),
            StoredItem::Game(game) => game.restore().filter(|game| game.has_moves())?.into(),
            StoredItem::Puzzle(attempt) => attempt.restore()?.into(),
            StoredItem::Class(class) => class.restore().into(),
        };
        Some(RecentEntry { item, file: self.file.as_ref().map(PathBuf::from), time: self.time })
    }
}
